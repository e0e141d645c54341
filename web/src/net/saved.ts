/** What this browser remembers. Without storage (a private window, a full disk) it lasts as long as the page. */
import { signal } from "@preact/signals";
import type { Invitation } from "../wire";
import type { LabLink, SeatLink } from "./links";

const LOCKS_KEPT = 20;
const TOKENS_KEPT = 500;

export function stored<Value>(name: string, initial: Value) {
  const key = `hexumpire.1.${name}`;
  const read = (fallback: Value): Value => {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? "null") as Value | null) ?? fallback;
    } catch {
      return fallback;
    }
  };
  const current = signal(read(initial));
  const isKept = signal(true);
  return {
    get value() {
      return current.value;
    },
    /** False while the latest change is only in this page. */
    get isKept() {
      return isKept.value;
    },
    /** Takes up what another tab has stored. */
    refresh() {
      if (isKept.peek()) current.value = read(current.peek());
    },
    /** Starts from what is stored now, which another tab may have changed, unless this page is ahead of the store. */
    update(change: (old: Value) => Value) {
      current.value = change(isKept.peek() ? read(current.peek()) : current.peek());
      try {
        localStorage.setItem(key, JSON.stringify(current.peek()));
        isKept.value = true;
      } catch {
        // The signal still holds it.
        isKept.value = false;
      }
    },
  };
}

export interface SavedSeat extends SeatLink {
  title: string;
  seat: string | null;
  /** What the link is called: its seat's name, or its role. */
  name?: string;
  /** When it was last open, in milliseconds since 1970. */
  opened: number;
  /** The last log entry that was shown. */
  seen: number;
}

export interface Hosted {
  token: string;
  /** By `invitationKey`. */
  invitations: Record<string, Invitation>;
  /** The players share this browser, so each seat's page has a cover. */
  isPassedRound?: boolean;
}

export const PACES = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
export type Pace = keyof typeof PACES;

export const savedSeats = stored<SavedSeat[]>("seats", []);
export const hosted = stored<Record<string, Hosted>>("hosted", {});
/** By the link's token. */
export const unsentNotes = stored<Record<string, string>>("notes", {});
/** The last log entry that was shown in each of the latest battles, by its link. */
export const seenInBattles = stored<[link: string, seen: number][]>("battles", []);
/** The last announcement that was dismissed, by game and seat. */
export const dismissed = stored<Record<string, number>>("dismissed", {});
/** The latest tokens that this browser was asked to lock. Opening one repeats its lock, in case the reply was lost. */
export const locking = stored<string[]>("locking", []);
/** The latest tokens that an address was opened with, so that its alias opens again. */
const openedTokens = stored<string[]>("tokens", []);
export const creationKey = stored("key", "");
/** The lab runs one study at a time, and only its link can stop it. */
export const latestStudy = stored<LabLink | null>("study", null);
/** The latest studies of drafts, each with when its draft had last changed. */
export const studiedDrafts = stored<[study: string, changed: number][]>("studied", []);
export const sound = stored("sound", true);
export const pace = stored<Pace>("pace", "normal");

/** A seat is the same under a new link. The host, the umpire and the projector have no seat to tell them by. */
export function isSameChair(one: SavedSeat, other: Pick<SavedSeat, "id" | "seat" | "token">): boolean {
  return one.id === other.id && (one.seat === null ? one.token === other.token : one.seat === other.seat);
}

export function remember(seat: SavedSeat): void {
  savedSeats.update((seats) => [seat, ...seats.filter((old) => !isSameChair(old, seat))]);
}

export function rememberToken(token: string): void {
  if (openedTokens.value[0] === token) return;
  openedTokens.update((tokens) => [token, ...tokens.filter((old) => old !== token)].slice(0, TOKENS_KEPT));
}

export function heldTokens(): string[] {
  const given = Object.values(hosted.value).flatMap((game) => [game, ...Object.values(game.invitations)]);
  return [...openedTokens.value, ...[...savedSeats.value, ...given].map(({ token }) => token)];
}

/** The referee calls a seat's first link "Player 1". */
export function invitationKey(holder: string, member = "Player 1"): string {
  return member === "Player 1" ? holder : `${holder}/${member}`;
}

export function beginLock({ token }: SeatLink): void {
  locking.update((tokens) => [token, ...tokens].slice(0, LOCKS_KEPT));
}

export function forget(links: SeatLink[]): void {
  const isKept = (token: string) => !links.some((link) => link.token === token);
  savedSeats.update((seats) => seats.filter(({ token }) => isKept(token)));
  openedTokens.update((tokens) => tokens.filter(isKept));
}

export function rememberHost(id: string, token: string, invitations: Record<string, Invitation>): void {
  hosted.update((all) => ({
    ...all,
    [id]: { ...all[id], token, invitations: { ...all[id]?.invitations, ...invitations } },
  }));
}
