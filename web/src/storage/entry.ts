/** Applies a key's backlog, of journaled changes and an earlier version's value, to its entry. */
import type { Entry } from "./database";
import type { Change } from "./journal";
import { hashOf, parsed, typeOf } from "./json";
import { merged } from "./merge";

const PAGES_REMEMBERED = 32;

/** Stores something under another key, unless that key is taken. */
export type Keep = (key: string, value: unknown) => void;

/** Decides between two new values of one key. */
export type Resolve = (base: unknown, ours: unknown, theirs: unknown, keep: Keep) => unknown;

export const DAMAGED = "damaged.";

/** What cannot be read is never thrown away: a later version, or a person, may make something of it. */
export function setAside(key: string, value: unknown, keep: Keep): void {
  keep(`${DAMAGED}${key}.${hashOf(JSON.stringify(value)).slice(0, 10)}`, value);
}

export interface Backlog {
  key: string;
  /** The key's text in localStorage, as `Local.get` gives it. */
  text: string | null | undefined;
  changes: Change[];
  resolve: Resolve;
  keep: Keep;
}

export function isApplied({ applied = [] }: Entry, { page, serial }: Change): boolean {
  return applied.some(([other, last]) => other === page && last >= serial);
}

/** Merges what an earlier version has written to localStorage. The base is the text that was imported before. */
function withImport(entry: Entry, { key, text, resolve, keep }: Backlog): Entry {
  if (text === undefined || text === (entry.imported?.text ?? null)) return entry;
  if (text === null) return { ...entry, imported: undefined };
  const [base, value, imported] = [parsed(entry.imported?.text), parsed(text), { text, time: Date.now() }];
  const isMisfit =
    [value, entry.value].every((each) => each !== null && each !== undefined) && typeOf(value) !== typeOf(entry.value);
  if (value === undefined || (isMisfit && base !== undefined)) {
    setAside(key, value ?? text, keep);
    return { ...entry, imported };
  }
  // With no base, the database's value wins a conflict.
  const [ours, theirs] = base === undefined ? [entry.value, value] : [value, entry.value];
  return { ...entry, imported, value: merged(base, ours, theirs, (...sides) => resolve(...sides, keep)) };
}

function withChange(entry: Entry, change: Change, { resolve, keep }: Backlog): Entry {
  if (isApplied(entry, change)) return entry;
  const others = (entry.applied ?? []).filter(([page]) => page !== change.page).slice(0, PAGES_REMEMBERED);
  return {
    ...entry,
    applied: [[change.page, change.serial], ...others],
    value: merged(change.base, change.value, entry.value, (...sides) => resolve(...sides, keep)),
  };
}

/** The same object, if nothing was waiting. */
export function withBacklog(entry: Entry, backlog: Backlog): Entry {
  return backlog.changes.reduce((sofar, change) => withChange(sofar, change, backlog), withImport(entry, backlog));
}
