/**
 * The client's one way to the server. Requests, replies and pushes are plain data, so that a transport may as well post
 * them to a worker. Paths lie below /api/v1, and are not addresses that the browser can open.
 */

export interface ApiRequest {
  path: string;
  token?: string;
  /** With one it is a POST, and otherwise a GET. A `Uint8Array` goes as it is, and anything else as JSON. */
  body?: object;
  /** The body of a good reply stays text, as for a file. */
  asText?: boolean;
}

export interface ApiReply {
  status: number;
  /** The parsed JSON, if it is any. */
  body: unknown;
  /** A download. `body` is then its summary. */
  file?: Blob;
  /** In seconds, if the server asks for the request again later. */
  retryAfter?: number;
}

export interface Subscriber {
  onOpen(): void;
  /** If it rejects, the subscription drops and opens again. */
  onPush(push: unknown): Promise<void>;
  onDrop(): void;
}

/** It opens again by itself after each drop, until it is closed. */
export interface Subscription {
  /** Finds out at once whether it is alive, as after the device has slept. */
  check(): void;
  close(): void;
}

export interface Transport {
  /** The referee runs in this browser, so no other device can reach its games. */
  inBrowser?: boolean;
  /** Rejects only if no reply came. */
  request(request: ApiRequest): Promise<ApiReply>;
  subscribe(path: string, token: string, subscriber: Subscriber): Subscription;
}

export let transport: Transport;

/** Once, at start-up. */
export function setTransport(chosen: Transport): void {
  transport = chosen;
}
