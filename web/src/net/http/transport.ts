/** Requests over HTTP and pushes over a WebSocket, to the server that served the page. */
import { parsed } from "../../storage/json";
import type { ApiReply, ApiRequest, Transport } from "../transport";
import { LiveSocket } from "./liveSocket";

const API = "/api/v1";
/** For silence only: a reply may take as long as it likes while it keeps coming. */
const TIMEOUT_MS = 20_000;
/** Work on a whole game may be queued before its first byte. */
const LONG_TIMEOUT_MS = 300_000;

const isLongWork = (path: string, body?: object) =>
  /\/(records?|export|replay|advice|backup|upload\/check)(\?|$)/.test(path) || (body !== undefined && "from" in body);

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

async function request({ path, token, body, asText }: ApiRequest): Promise<ApiReply> {
  const aborter = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const restartTimeout = (ms = TIMEOUT_MS) => {
    clearTimeout(timer);
    timer = setTimeout(() => aborter.abort(), ms);
  };
  try {
    restartTimeout(isLongWork(path, body) ? LONG_TIMEOUT_MS : TIMEOUT_MS);
    const response = await fetch(API + path, {
      method: body ? "POST" : "GET",
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": body instanceof Uint8Array ? "application/octet-stream" : "application/json" }),
      },
      body: body instanceof Uint8Array ? (body as Uint8Array<ArrayBuffer>) : body && JSON.stringify(body),
      signal: aborter.signal,
    });
    const summary = response.headers.get("Summary");
    if (summary) {
      restartTimeout(LONG_TIMEOUT_MS);
      return { status: response.status, body: parsed(summary), file: await response.blob() };
    }
    restartTimeout();
    const retryAfter = response.headers.has("Retry-After") ? Number(response.headers.get("Retry-After")) : undefined;
    const text = await textOf(response, restartTimeout);
    return { status: response.status, body: asText && response.ok ? text : parsed(text), retryAfter };
  } finally {
    clearTimeout(timer);
  }
}

export const httpTransport: Transport = {
  request,
  subscribe: (path, token, subscriber) =>
    new LiveSocket(location.origin.replace(/^http/, "ws") + API + path, JSON.stringify({ token }), subscriber),
};
