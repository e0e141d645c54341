import { effect } from "@preact/signals";
import { organiserKey, organiserTicket, readOrganiserKey } from "../net/organiser";
import { refreshServerState } from "../net/server";
import { poll } from "../ui/hooks";

/** The computer may change networks, and another tab may change the server. */
const POLL_MS = 5000;

export function watchServer(): void {
  readOrganiserKey();
  addEventListener("storage", readOrganiserKey);
  addEventListener("focus", () => void refreshServerState());
  effect(() => {
    const keepsAsking = [organiserKey.value, organiserTicket.value].some(Boolean);
    return poll(() => refreshServerState().then(() => (keepsAsking ? POLL_MS : undefined)));
  });
}
