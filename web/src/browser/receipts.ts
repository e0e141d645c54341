import type { Receipt } from "./gameDatabase";
import { keyOf, type Reply, type RequestCall } from "./messages";

/** For those of a tab that has gone, and so never says that it has its reply. */
const KEPT_MS = 24 * 3600 * 1000;

/** Replies that are stored with their changes, so that a request which is sent again is not done again. */
export class Receipts {
  private changes = new Map<string, Receipt | undefined>();

  constructor(private readonly kept: Map<string, Receipt>) {}

  /** Also drops those that are no longer needed. */
  find(request: RequestCall): Reply | undefined {
    const found = this.kept.get(keyOf(request));
    for (const [key, { reply, time }] of this.kept) {
      const isReceived = reply.tab === request.tab && reply.id < request.waitingSince;
      if (!isReceived && Date.now() - time < KEPT_MS) continue;
      this.kept.delete(key);
      this.changes.set(key, undefined);
    }
    return found?.reply;
  }

  add(reply: Reply): void {
    const receipt = { reply, time: Date.now() };
    this.kept.set(keyOf(reply), receipt);
    this.changes.set(keyOf(reply), receipt);
  }

  /** Since the last call. */
  takeChanges(): Map<string, Receipt | undefined> {
    const { changes } = this;
    this.changes = new Map();
    return changes;
  }
}
