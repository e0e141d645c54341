/** The organiser is whoever started the server, or the one user of a referee that runs in the browser. */
import { signal } from "@preact/signals";
import { isText, parsed } from "../storage/json";
import { SafeLocalStorage } from "../storage/local";
import { call } from "./api";
import { transport } from "./transport";

/** Outside the store, so that "Save everything" does not put it in a file. */
const NAME = "hexumpire.organiser";
const storage = new SafeLocalStorage(() => localStorage);

export const organiserKey = signal("");
/** From the link that the program opens, until it has been exchanged for the key. */
export const organiserTicket = signal("");

/** Takes up a key that an earlier visit, or another tab, has stored. */
export function readOrganiserKey(): void {
  const key = parsed(storage.get(NAME));
  if (isText(key)) organiserKey.value = key;
}

export function keepOrganiserKey(key: string | undefined): void {
  organiserKey.value = key ?? "";
  storage.set(NAME, key);
}

export function isOrganiser(): boolean {
  return transport.inBrowser === true || organiserKey.value !== "";
}

export function callAsOrganiser<Reply>(path: string, body?: object): Promise<Reply> {
  return call<Reply>(path, organiserKey.value, body);
}
