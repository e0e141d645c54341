import type { ApiError } from "../wire";

/** The referee's "no", or its silence (status 0). */
export class Refused extends Error {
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
}

export function asRefused(error: unknown): Refused {
  return error instanceof Refused ? error : new Refused(0, { message: String(error) });
}

const PATIENCE_MS = 20_000;

/** A GET, or a POST if there is a body. */
export async function call<Reply>(path: string, token?: string, body?: object): Promise<Reply> {
  const response = await fetch(`/api/v1${path}`, {
    method: body ? "POST" : "GET",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Refused(0, { message: "The referee cannot be reached. Check the connection, then try again." });
  });
  const reply: unknown = await response.json().catch(() => null);
  if (response.ok && reply !== null) return reply as Reply;
  const error = (reply as { error?: ApiError } | null)?.error;
  throw new Refused(response.status, error ?? { message: `The referee's reply (${response.status}) cannot be read.` });
}
