/**
 * Changes on their way to the database. A write to IndexedDB dies with its page, and one to localStorage does not,
 * so each change waits there until it is committed. Any page may finish another's.
 */
import { isObject, parsed } from "./json";
import type { SafeLocalStorage } from "./local";

export interface Change {
  key: string;
  /** The page that made it, and its number there. */
  page: string;
  serial: number;
  time: number;
  /** What that page saw before it. */
  base: unknown;
  value: unknown;
}

const NAME = /^hexumpire\.journal\.\w+\.\d+\.(.*)$/s;
const nameOf = ({ page, serial, key }: Change) => `hexumpire.journal.${page}.${serial}.${key}`;

/** The key that an item of localStorage changes, if it is in the journal. */
export function journalKey(name: string): string | undefined {
  return NAME.exec(name)?.[1];
}

export class Journal {
  constructor(private readonly local: SafeLocalStorage) {}

  /** Says whether there was room. */
  add(change: Change): boolean {
    return this.local.set(nameOf(change), change);
  }

  remove(changes: Change[]): void {
    for (const change of changes) this.local.set(nameOf(change), undefined);
  }

  read(key: string): Change[] {
    return this.local.names().flatMap((name) => {
      const item = journalKey(name) === key ? parsed(this.local.get(name)) : undefined;
      const change = isObject(item) ? (item as unknown as Change) : undefined;
      return change && nameOf(change) === name ? [change] : [];
    });
  }
}
