/** The browser's own notice that a game waits. It names the game and nothing in it, since a locked screen shows it. */
/* eslint-disable oldBrowsers/script -- mayNotify() says whether there are any. */
import { stored } from "../storage/stored";

const wanted = stored("notify", false);

/** Plain http has none, and Android's Chrome has the class but will not construct it. */
export function mayNotify(): boolean {
  if (!isSecureContext || !("Notification" in window) || Notification.permission === "denied") return false;
  if (Notification.permission === "granted") return !/Android/.test(navigator.userAgent);
  try {
    // Without permission this shows nothing.
    new Notification("");
    return true;
  } catch {
    return false;
  }
}

export function isNotifying(): boolean {
  return wanted.value && "Notification" in window && Notification.permission === "granted";
}

/** False if the browser, or its user, refuses. */
export async function setNotifying(on: boolean): Promise<boolean> {
  const isAllowed = !on || (await Notification.requestPermission()) === "granted";
  wanted.update(() => on && isAllowed);
  return isAllowed;
}

/** Only while the player is looking elsewhere. */
export function notify(game: string, title: string, text: string): void {
  if (!isNotifying() || !mayNotify() || document.hasFocus()) return;
  const notice = new Notification(text, { body: title, tag: game });
  notice.onclick = () => focus();
  addEventListener("focus", () => notice.close(), { once: true });
}
