/** Asking the browser not to clear our storage when it wants room. Only a secure context can ask. */
import { SafeLocalStorage } from "./local";

/** Firefox puts the question to its user, who should not get it at every visit. */
const ASK_AGAIN_MS = 7 * 24 * 3600 * 1000;
const ASKED = "hexumpire.persistence";

const manager = () => (navigator as { storage?: Partial<StorageManager> }).storage;

export function mayAskToPersist(): boolean {
  return manager()?.persist !== undefined;
}

async function answerTo(question: Promise<boolean> | undefined): Promise<boolean> {
  return (await question?.catch(() => false)) ?? false;
}

export const isPersistent = () => answerTo(manager()?.persisted?.());
export const askToPersist = () => answerTo(manager()?.persist?.());

export function askToPersistOnce(): void {
  const local = new SafeLocalStorage(() => localStorage);
  if (!mayAskToPersist() || Math.abs(Date.now() - Number(local.get(ASKED) ?? 0)) < ASK_AGAIN_MS) return;
  local.set(ASKED, Date.now());
  void askToPersist();
}
