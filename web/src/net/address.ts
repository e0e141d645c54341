/**
 * The page's address, which never keeps a token: a browser prints the address on every sheet, and a projector shows it.
 * A token that arrives is stored, and its alias takes its place.
 */
import { effect, signal, untracked } from "@preact/signals";
import { aliasOf, tokenOf } from "./alias";
import { readKey, readTicket, tokenIn } from "./links";
import { organiserTicket } from "./organiser";
import { creationKey, forgottenAliases, heldTokens, rememberToken } from "./saved";

/** The hash that the page was led to, with its token put back. */
export const currentHash = signal("");
/** The address's alias, if this browser does not hold its token. */
export const unknownAlias = signal<string | null>(null);

function replaceToken(hash: string, replacement: (old: string) => string): string {
  const link = tokenIn(hash);
  return link ? hash.replace(`/${link.id}/${link.token}`, `/${link.id}/${replacement(link.token)}`) : hash;
}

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
  const link = tokenIn(hash);
  if (link) rememberToken(link);
  return link && replaceToken(hash, aliasOf);
}

export function withToken(hash: string): string {
  return replaceToken(hash, (given) => tokenOf(given) ?? given);
}

/** Reads the address as it is now, and takes any token or key out of it. */
function follow(): void {
  const [key, ticket] = [readKey(location.hash), readTicket(location.hash)];
  if (key) creationKey.update(() => key);
  if (ticket) organiserTicket.value = ticket;
  if (key ?? ticket) history.replaceState(null, "", location.pathname);
  const { hash } = location;
  const { id = "", token: given } = tokenIn(hash) ?? {};
  const token = given?.startsWith("~") ? find(given) : given;
  if (token) {
    history.replaceState(
      { ...history.state, token },
      "",
      replaceToken(hash, () => aliasOf(token)),
    );
    rememberToken({ id, token });
  }
  unknownAlias.value = given && !token ? given : null;
  currentHash.value = withToken(hash);
}

export function watchAddress(): void {
  follow();
  addEventListener("hashchange", follow);
  // The tab that opened this one may still be storing the token.
  effect(() => {
    if (unknownAlias.value && find(unknownAlias.value)) untracked(follow);
  });
}
