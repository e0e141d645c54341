/** Asking the browser not to clear our storage when it wants room. Only a secure context can ask. */
import { SafeLocalStorage } from "./local";

/** Firefox puts the question to its user, who should not get it at every visit. */
const ASK_AGAIN_MS = 7 * 24 * 3600 * 1000;
const ASKED = "hexumpire.persistence";

const manager = () => (navigator as { storage?: Partial<StorageManager> }).storage;

export function mayAskToPersist(): boolean {
  return manager()?.persist !== undefined;
}

export async function isPersistent(): Promise<boolean> {
  return (
    (await manager()
      ?.persisted?.()
      .catch(() => false)) ?? false
  );
}

export async function askToPersist(): Promise<boolean> {
  return (
    (await manager()
      ?.persist?.()
      .catch(() => false)) ?? false
  );
}

export function askToPersistOnce(): void {
  const local = new SafeLocalStorage(() => localStorage);
  if (!mayAskToPersist() || Math.abs(Date.now() - Number(local.get(ASKED) ?? 0)) < ASK_AGAIN_MS) return;
  local.set(ASKED, Date.now());
  void askToPersist();
}
