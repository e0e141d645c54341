/** What a page on the serving computer knows of the server. Elsewhere it asks nothing. */
import { signal } from "@preact/signals";
import type { Redeemed, ServerState } from "../organiser/wire";
import { asRefusal, call } from "./api";
import { isLocalLink } from "./links";
import { callAsOrganiser, keepOrganiserKey, organiserKey, organiserTicket } from "./organiser";
import { creationKey } from "./saved";

/** The last that was heard. */
export const serverState = signal<ServerState | null>(null);
export const isServerSilent = signal(false);

/** A link to this server, at the address that other devices can reach now, whatever that was when it was made. */
export function reachable(url: string): string {
  const origin = serverState.value?.link_origin;
  return origin ? url.replace(/^https?:\/\/[^/]+/, origin) : url;
}

async function redeemTicket(): Promise<void> {
  try {
    keepOrganiserKey((await call<Redeemed>("/server/organiser", organiserTicket.peek(), {})).key);
  } catch (error) {
    // If another tab has used it, that one shares the key.
    if (asRefusal(error).isTransient) throw error;
  }
  organiserTicket.value = "";
}

async function ask(): Promise<void> {
  if (organiserTicket.peek()) await redeemTicket();
  const key = organiserKey.peek();
  if (!key && !isLocalLink(location.href)) return;
  const state = await callAsOrganiser<ServerState>("/server");
  const { organiser } = (serverState.value = state);
  if (!organiser && key === organiserKey.peek()) organiserKey.value = "";
  if (organiser?.phones.state === "fixed" && creationKey.value !== organiser.key)
    creationKey.update(() => organiser.key);
}

let latest = Promise.resolve();

/** One at a time, so that an older answer never replaces a newer. It never rejects. */
export function refreshServerState(): Promise<void> {
  latest = latest.then(ask).then(
    () => void (isServerSilent.value = false),
    () => void (isServerSilent.value = true),
  );
  return latest;
}
