/**
 * The page's address, which never keeps a token: a browser prints the address on every sheet, and a projector shows it.
 * A token that arrives is stored, and its alias takes its place.
 */
import { effect, signal, untracked } from "@preact/signals";
import { aliasOf, tokenOf } from "./alias";
import { readKey } from "./links";
import { creationKey, heldTokens, rememberToken } from "./saved";

/** The routes that have a token, up to it; and then the token or its alias. */
const TOKEN = /(#\/(?:game|replay|print|lab\/[\w-]+)\/[\w-]+\/)(~?[\w-]+)/;

/** The hash that the page was led to, with its token put back. */
export const route = signal("");
/** The address's alias, if this browser does not hold its token. */
export const unknownAlias = signal<string | null>(null);

function find(alias: string): string | undefined {
  // The history entry has a copy, for a reload where nothing can be stored.
  const own = (history.state as { token?: string } | null)?.token;
  const isMeant = (token: string | undefined) => token !== undefined && aliasOf(token) === alias;
  return tokenOf(alias) ?? [own, ...heldTokens()].find(isMeant);
}

export function withToken(hash: string): string {
  return hash.replace(TOKEN, (_, before: string, given: string) => before + (tokenOf(given) ?? given));
}

/** Reads the address as it is now, and takes any token or key out of it. */
function follow(): void {
  const key = readKey(location.hash);
  if (key) {
    creationKey.update(() => key);
    history.replaceState(null, "", location.pathname);
  }
  const { hash } = location;
  const [, , given] = TOKEN.exec(hash) ?? [];
  const token = given?.startsWith("~") ? find(given) : given;
  if (token) {
    history.replaceState({ ...history.state, token }, "", hash.replace(TOKEN, `$1${aliasOf(token)}`));
    rememberToken(token);
  }
  unknownAlias.value = given && !token ? given : null;
  route.value = withToken(hash);
}

export function watchAddress(): void {
  follow();
  addEventListener("hashchange", follow);
  // The tab that opened this one may still be storing the token.
  effect(() => {
    if (unknownAlias.value && find(unknownAlias.value)) untracked(follow);
  });
}
