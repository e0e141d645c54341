import type { ApiError } from "../wire";
import type { SeatLink } from "./links";

const isBusy = (status: number) => status === 429 || status === 503;

/** The referee's "no", or its silence (status 0). */
export class Refusal extends Error {
  readonly rule: string | undefined;
  readonly code: string | undefined;

  constructor(
    readonly status: number,
    error: Omit<ApiError, "code"> & { code?: string },
  ) {
    super(error.message);
    this.rule = error.rule;
    this.code = error.code;
  }

  /** The referee is there, but cannot take this now. */
  get isBusy(): boolean {
    return isBusy(this.status);
  }

  /** Whether the same request could succeed later. */
  get isTransient(): boolean {
    return this.status === 0 || this.status >= 500 || this.isBusy;
  }
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal(0, { message: String(error) });
}

/** For silence only: a reply may take as long as it likes while it keeps coming. */
const PATIENCE_MS = 20_000;
/** Work on a whole game may have to wait its turn before the first byte. */
const LONG_PATIENCE_MS = 300_000;
const MOST_REPEATS = 2;
const LONGEST_WAIT_S = 5;
const BUSY = "The referee is busy. Nothing is lost: try again in a moment.";

interface Answer {
  response: Response;
  /** Null if it is not JSON. */
  reply: unknown;
}

const isLongWork = (path: string, body?: object) =>
  /\/(record|replay|advice)(\?|$)/.test(path) || (body !== undefined && "from" in body);

async function textOf(response: Response, onProgress: () => void): Promise<string> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    onProgress();
    text += decoder.decode(piece.value, { stream: true });
  }
  return text;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

async function request(path: string, token?: string, body?: object): Promise<Answer> {
  const aborter = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (ms = PATIENCE_MS) => {
    clearTimeout(timer);
    timer = setTimeout(() => aborter.abort(), ms);
  };
  try {
    wait(isLongWork(path, body) ? LONG_PATIENCE_MS : PATIENCE_MS);
    const response = await fetch(`/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      signal: aborter.signal,
    });
    wait();
    return { response, reply: parsed(await textOf(response, wait)) };
  } catch {
    throw new Refusal(0, { message: "The referee cannot be reached. Check the connection, then try again." });
  } finally {
    clearTimeout(timer);
  }
}

/** A GET, or a POST if there is a body. A request that is told to wait has changed nothing, and is made again. */
export async function call<Reply>(path: string, token?: string, body?: object): Promise<Reply> {
  let { response, reply } = await request(path, token, body);
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    const seconds = Number(response.headers.get("Retry-After") ?? NaN);
    if (response.ok || !(seconds <= LONGEST_WAIT_S)) break;
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    ({ response, reply } = await request(path, token, body));
  }
  if (response.ok && reply !== null) return reply as Reply;
  const error = (reply as { error?: ApiError } | null)?.error;
  // A proxy refuses in words of its own.
  const message = isBusy(response.status) ? BUSY : `The referee's reply (${response.status}) cannot be read.`;
  throw new Refusal(response.status, error ?? { message });
}

/** The path of a route below the game. It always names the battle (0 for none), or the server would choose one. */
export function gamePath({ id, battle = 0, as }: SeatLink, route = ""): string {
  return `/games/${id}${route}${route.includes("?") ? "&" : "?"}battle=${battle}${as ? `&as=${as}` : ""}`;
}
