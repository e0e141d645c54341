/** The links, notes and settings that this browser remembers. */
import { isList, isObject, isText, type Fields } from "../storage/json";
import { byField, joinedText, preferOurs, type Merge } from "../storage/merge";
import { store } from "../storage/store";
import { stored } from "../storage/stored";
import type { Invitation } from "../wire";
import { aliasOf } from "./alias";
import { ROUTES, type SeatLink } from "./links";

const LOCKS_KEPT = 20;
const TOKENS_KEPT = 500;

export interface SavedSeat extends SeatLink {
  title: string;
  seat: string | null;
  /** Whose it is, among the links to that seat. */
  member?: string | null;
  /** What the link is called: its seat's name, or its role. */
  name?: string;
  /** When it was last open, in milliseconds since 1970. */
  opened: number;
  /** The last log entry that was shown, if it has been open. */
  seen?: number;
}

/** A link that is made again ends the one before it, so of two the later is the one to keep. */
interface Dated {
  /** When this browser got the token, in milliseconds since 1970. */
  made?: number;
}

export interface HostedGame extends Dated {
  token: string;
  /** By `invitationKey`. */
  invitations: Record<string, Invitation & Dated>;
  /** The players share this browser, so each seat's page has a cover. */
  isPassedRound?: boolean;
  /** When this browser loaded it from a file, in milliseconds since 1970. */
  loaded?: number;
}

/** Goes before the token of notes that came from a saved file. */
export const RESTORED_NOTES = "restored:";

const hasTexts = (item: unknown, ...names: string[]) => isObject(item) && names.every((name) => isText(item[name]));
const isPair = (item: unknown) => isList(item) && isText(item[0]);

function isHosted(game: unknown): boolean {
  if (!isObject(game) || !isText(game.token) || !isObject(game.invitations)) return false;
  return Object.values(game.invitations).every((invitation) => hasTexts(invitation, "token", "url"));
}

const later = <Link extends Dated>(ours: Link, theirs: Link) => ((theirs.made ?? 0) > (ours.made ?? 0) ? theirs : ours);

const mergeHosted: Merge<HostedGame> = (base, ours, theirs) => {
  const mergeInvitations = byField((_, our, their) => later(our as Dated, their as Dated));
  const invitations = mergeInvitations(base?.invitations, ours.invitations, theirs.invitations);
  const { token, made } = later(ours, theirs);
  return { ...(byField(preferOurs)(base, ours, theirs) as Fields), token, made, invitations } as HostedGame;
};

/** Unsent notes replace the referee's, so those from a file, which may be older, are marked. */
function restoreNotes(ours: unknown, saved: unknown = {}): unknown {
  const notes = { ...(ours as Record<string, string> | undefined) };
  for (const [name, text] of Object.entries(saved as Record<string, string>)) {
    const key = name.startsWith(RESTORED_NOTES) ? name : RESTORED_NOTES + name;
    if (notes[name] !== text) notes[key] = joinedText(notes[key] ?? "", text);
  }
  return Object.keys(notes).length > 0 ? notes : ours;
}

export const savedSeats = stored<SavedSeat[]>("seats", [], {
  isItem: (seat) => hasTexts(seat, "id", "token", "title"),
  keyOf: ({ token }) => token,
  isWork: true,
});
export const hostedGames = stored<Record<string, HostedGame>>(
  "hosted",
  {},
  { isItem: isHosted, mergeItem: mergeHosted, isWork: true },
);
/** The keys of those two. */
export const GAME_LINK_KEYS = ["seats", "hosted"];
/** By the link's token. */
export const unsentNotes = stored<Record<string, string>>(
  "notes",
  {},
  {
    isItem: isText,
    mergeItem: (_, ours, theirs) => joinedText(ours, theirs),
    restore: restoreNotes,
    isWork: true,
  },
);
/** The last log entry that was shown in each of the latest battles, by its link. */
export const seenInBattles = stored<[link: string, seen: number][]>("battles", [], {
  isItem: isPair,
  keyOf: ([link]) => link,
});
/** The last announcement that was dismissed, by game and seat. */
export const dismissed = stored<Record<string, number>>("dismissed", {});
/** The latest tokens that this browser was asked to lock. Opening one repeats its lock, in case the reply was lost. */
export const lockedTokens = stored<string[]>("locking", []);
/** The latest tokens that an address was opened with, so that its alias opens again. */
const openedTokens = stored<{ id: string; token: string }[]>("opened", [], {
  isItem: (link) => hasTexts(link, "id", "token"),
});
/** The aliases of the latest tokens that were forgotten. A tab's history still has those tokens, and Back must not use them. */
export const forgottenAliases = stored<string[]>("forgotten", [], { restore: (ours) => ours });
export const creationKey = stored("key", "");

/** A member of a seat is the same under a new link. The host, the umpire and the projector have no seat to tell them by. */
export function isSameHolder(one: SavedSeat, other: Pick<SavedSeat, "id" | "seat" | "member" | "token">): boolean {
  const isSameMember = one.seat !== null && one.seat === other.seat && one.member === other.member;
  return one.id === other.id && (one.token === other.token || isSameMember);
}

export function rememberSeat(seat: SavedSeat): void {
  savedSeats.update((seats) => [seat, ...seats.filter((old) => !isSameHolder(old, seat))]);
}

/** `id` is its game's or its study's. */
export function rememberToken({ id, token }: SeatLink): void {
  if (openedTokens.value[0]?.token === token) return;
  openedTokens.update((links) => [{ id, token }, ...links.filter((old) => old.token !== token)].slice(0, TOKENS_KEPT));
}

/** Of one game, or all of them. */
export function heldTokens(game?: string): string[] {
  const given = Object.entries(hostedGames.value).flatMap(([id, host]) =>
    [host, ...Object.values(host.invitations)].map(({ token }) => ({ id, token })),
  );
  const links = [...openedTokens.value, ...savedSeats.value, ...given];
  return links.filter(({ id }) => game === undefined || id === game).map(({ token }) => token);
}

/** The referee calls a seat's first link "Player 1". */
export function invitationKey(holder: string, member = "Player 1"): string {
  return member === "Player 1" ? holder : `${holder}/${member}`;
}

export function beginLock({ token }: SeatLink): void {
  lockedTokens.update((tokens) => [token, ...tokens].slice(0, LOCKS_KEPT));
}

/** As soon as the referee has answered, since the new token exists nowhere else. */
export function finishLock({ token: old }: SeatLink, token: string): void {
  savedSeats.update((seats) => seats.map((seat) => (seat.token === old ? { ...seat, token } : seat)));
  unsentNotes.update((all) =>
    Object.fromEntries(Object.entries(all).map(([key, text]) => [key.replace(old, token), text])),
  );
}

const isNoteOf = (tokens: string[], key: string) => tokens.includes(key.replace(RESTORED_NOTES, ""));

export function hasUnsentNotes(game: string): boolean {
  return Object.keys(unsentNotes.value).some((key) => isNoteOf(heldTokens(game), key));
}

/** Leaves none of its tokens in storage. */
export function forgetGame(game: string): void {
  const tokens = [...new Set(heldTokens(game))];
  const without = <Value>(all: Record<string, Value>, isGone: (key: string) => boolean) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => !isGone(key)));
  savedSeats.update((seats) => seats.filter(({ id }) => id !== game));
  openedTokens.update((links) => links.filter(({ id }) => id !== game));
  hostedGames.update((all) => without(all, (id) => id === game));
  unsentNotes.update((all) => without(all, (key) => isNoteOf(tokens, key)));
  seenInBattles.update((all) => all.filter(([link]) => ROUTES.game.read(link)?.id !== game));
  lockedTokens.update((all) => all.filter((token) => !tokens.includes(token)));
  forgottenAliases.update((all) => [...new Set([...tokens.map(aliasOf), ...all])].slice(0, TOKENS_KEPT));
  store.dropOldCopies(tokens);
}

export function markLoaded(id: string): void {
  hostedGames.update((all) => (all[id] ? { ...all, [id]: { ...all[id], loaded: Date.now() } } : all));
}

export function rememberHost(id: string, token: string, invitations: Record<string, Invitation>): void {
  const made = Date.now();
  const dated = Object.entries(invitations).map(([key, invitation]) => [key, { ...invitation, made }] as const);
  hostedGames.update((all) => {
    const old = all[id];
    const held = { ...old?.invitations, ...Object.fromEntries(dated) };
    return { ...all, [id]: { ...old, token, made: old?.token === token ? old.made : made, invitations: held } };
  });
}
