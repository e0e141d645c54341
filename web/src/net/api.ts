import type { ApiError, Push } from "../wire";
import type { SeatLink } from "./links";
import { transport, type ApiReply, type ApiRequest } from "./transport";

const MOST_RETRIES = 2;
const LONGEST_WAIT_S = 5;
const UNREACHABLE = "The referee cannot be reached. Check the connection, then try again.";
const STOPPED = "The referee in this browser is not answering. Try again, or reload the page.";
const GONE =
  "There is no such game in this browser: it was deleted, or the browser has erased it. If you saved it to a file, load that from the front page.";
const BUSY = "The referee is busy. Nothing is lost: try again in a moment.";

const isBusy = (status: number) => status === 429 || status === 503;

/** An error reply from the server, or no reply at all (status 0). */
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

  /** The server is up, but cannot take this now. */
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

/** A GET, or a POST if there is a body. A request that is told to wait has changed nothing, and is made again. */
export async function send(request: ApiRequest): Promise<ApiReply> {
  for (let retries = 0; ; retries++) {
    const reply = await transport.request(request).catch(() => {
      throw new Refusal(0, { message: transport.inBrowser ? STOPPED : UNREACHABLE });
    });
    const { status, retryAfter = Infinity } = reply;
    if (status < 300 && reply.body) return reply;
    if (retries < MOST_RETRIES && retryAfter <= LONGEST_WAIT_S) {
      await new Promise((resolve) => setTimeout(resolve, retryAfter * 1000));
      continue;
    }
    // A proxy's error page has no JSON.
    const message = isBusy(status) ? BUSY : `The referee's reply (${status}) cannot be read.`;
    const { error } = (reply.body ?? {}) as Push;
    if (transport.inBrowser && error?.code === "unknown_game") throw new Refusal(status, { ...error, message: GONE });
    throw new Refusal(status, error ?? { message });
  }
}

/** The same, for the reply's JSON. */
export async function call<Reply>(path: string, token?: string, body?: object): Promise<Reply> {
  return (await send({ path, token, body })).body as Reply;
}

/** The path of a route below the game. It always names the battle (0 for none), or the server would choose one. */
export function gamePath({ id, battle = 0, as }: SeatLink, route = ""): string {
  return `/games/${id}${route}${route.includes("?") ? "&" : "?"}battle=${battle}${as ? `&as=${as}` : ""}`;
}
