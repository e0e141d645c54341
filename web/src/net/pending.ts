import { signal } from "@preact/signals";

/** How many requests that a player's tap made have yet to be answered and shown. */
export const pendingRequests = signal(0);

export function whilePending<Result>(request: Promise<Result>): Promise<Result> {
  pendingRequests.value++;
  return request.finally(() => pendingRequests.value--);
}
