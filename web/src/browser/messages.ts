/** What passes between a tab and the engine's worker, which may be another tab's. */
import type { LabStart } from "./labLink";

/** A tab numbers its own requests and subscriptions. */
export interface Sender {
  tab: string;
  id: number;
}

export interface RequestCall extends Sender {
  type: "request";
  path: string;
  token: string;
  /** With one it is a POST. */
  body: string | Uint8Array | undefined;
  /** The tab has had its reply to every request before this id. */
  waitingSince: number;
}

export type Call =
  RequestCall | (Sender & { type: "subscribe"; path: string; token: string }) | (Sender & { type: "cancel" });

export interface Reply extends Sender {
  type: "reply";
  status: number;
  text: string;
  retryAfter?: number;
}

export type Answer = Reply | (Sender & { type: "push"; text: string }) | (Sender & { type: "closed" });

/** Why nothing can be stored for now. */
export type StorageFault = "full" | "unavailable";

/** What a worker takes over from the one that it replaces. */
export interface Handover {
  fault?: StorageFault | undefined;
  /** After a crash, bots and timers wait so long, so that one which crashes every time leaves room for requests. */
  restMs?: number;
}

/** A worker's first message. Calls follow. */
export interface Start extends Handover {
  module: WebAssembly.Module;
  lab: LabStart;
  databaseName: string;
  pageUrl: string;
}

export type WorkerMessage =
  | Answer
  | { type: "serving"; trouble: string | null }
  /** It could not start, for a reason that the player is told. */
  | { type: "failed"; trouble: string }
  /** Its memory no longer matches what is stored, so it must be replaced. */
  | { type: "stopped"; hasCrashed: boolean; fault: StorageFault | undefined };

export const keyOf = ({ tab, id }: Sender) => `${tab}/${id}`;

/** As the API refuses a request that may succeed later. */
export function refusalOf({ tab, id }: Sender, code: string, message: string): Reply {
  return { type: "reply", tab, id, status: 503, text: JSON.stringify({ error: { code, message } }) };
}

/** `crypto.randomUUID` needs a secure context. */
export const randomName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
