/** The layout of the IndexedDB database. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { scoped } from "./scope";

export interface Entry {
  value: unknown;
  /** The serial of each recent page's last change in `value`, so that no change is made twice. */
  applied?: [page: string, serial: number][];
  /** What was last taken in from the same key in localStorage, and when. */
  imported?: { text: string; time: number } | undefined;
}

interface StoredFile {
  /** Not a Blob, which Safari's private windows will not store. */
  bytes: ArrayBuffer;
  added: number;
}

interface Schema extends DBSchema {
  values: { key: string; value: Entry };
  files: { key: string; value: StoredFile; indexes: { added: number } };
}

export type Database = IDBPDatabase<Schema>;

/** The journal forgets a change once it is written, so the write must have reached the disk. */
export const DURABLY = { durability: "strict" } as const;

export class Connection {
  private opening: Promise<Database> | undefined;

  /** Opens it again after a failure: Safari drops the connection of a page that has slept. */
  open(): Promise<Database> {
    return (this.opening ??= this.connect());
  }

  reset(): void {
    void this.opening?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.opening = undefined;
  }

  private async connect(): Promise<Database> {
    return openDB<Schema>(scoped("hexumpire"), 1, {
      upgrade(database) {
        database.createObjectStore("values");
        database.createObjectStore("files").createIndex("added", "added");
      },
      blocking: () => this.reset(),
      terminated: () => this.reset(),
    });
  }
}

/** Waits for the work and for the commit together, since either can be the first to fail. */
export async function committed<Result>(transaction: { done: Promise<void> }, work: Promise<Result>): Promise<Result> {
  return (await Promise.all([work, transaction.done]))[0];
}
