/**
 * The page's address, which never keeps a token: a browser prints the address on every sheet, and a projector shows it.
 * A token that arrives is stored, and its alias takes its place.
 */
import { effect, signal, untracked } from "@preact/signals";
import { aliasOf, tokenOf } from "./alias";
import { readKey } from "./links";
import { creationKey, forgottenAliases, heldTokens, rememberToken } from "./saved";

/** The routes that have a token, up to it; the game's or study's id within that; and then the token or its alias. */
const TOKEN = /(#\/(?:game|replay|print|lab\/[\w-]+)\/([\w-]+)\/)(~?[\w-]+)/;

/** The hash that the page was led to, with its token put back. */
export const route = signal("");
/** The address's alias, if this browser does not hold its token. */
export const unknownAlias = signal<string | null>(null);

const withAlias = (hash: string, token: string) => hash.replace(TOKEN, `$1${aliasOf(token)}`);

function find(alias: string): string | undefined {
  const isMeant = (token: string | undefined) => token !== undefined && aliasOf(token) === alias;
  // The history entry has a copy, for a reload where nothing can be stored.
  const own = (history.state as { token?: string } | null)?.token;
  const inPage = forgottenAliases.value.includes(alias) ? [] : [tokenOf(alias), own];
  return inPage.find(isMeant) ?? heldTokens().find(isMeant);
}

/** Stores the token of a link from any address, even with words around it, and gives the hash that opens it here. */
export function takeLink(text: string): string | undefined {
  const [hash = ""] = /#\/[\w/-]+/.exec(text) ?? [];
  const [, , id, token] = TOKEN.exec(hash) ?? [];
  if (!id || !token) return undefined;
  rememberToken({ id, token });
  return withAlias(hash, token);
}

export function withToken(hash: string): string {
  return hash.replace(TOKEN, (_, before: string, _id, given: string) => before + (tokenOf(given) ?? given));
}

/** Reads the address as it is now, and takes any token or key out of it. */
function follow(): void {
  const key = readKey(location.hash);
  if (key) {
    creationKey.update(() => key);
    history.replaceState(null, "", location.pathname);
  }
  const { hash } = location;
  const [, , id = "", given] = TOKEN.exec(hash) ?? [];
  const token = given?.startsWith("~") ? find(given) : given;
  if (token) {
    history.replaceState({ ...history.state, token }, "", withAlias(hash, token));
    rememberToken({ id, token });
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
