/**
 * The engine's file in IndexedDB. Every later release must open this layout (docs/browser-engine.md).
 * Each write checks and replaces a stamp, so an engine that another has overtaken can store nothing.
 */
import { deleteDB, openDB, type DBSchema, type IDBPDatabase } from "idb";
import { committed, DURABLY } from "../storage/database";
import { randomName, type Reply } from "./messages";
import type { FileChanges } from "./sparseFile";

const FORMAT = 1;
/** Deleting a game is a write too, so this much is held back, and given up once storage is full. */
const RESERVE_BYTES = 512 * 1024;
/** Enough for any one move. */
const PROBE_BYTES = 256 * 1024;
/** Safari's may never answer. */
const OPENING_TIMEOUT_MS = 15_000;

/** The reply to a request that changed something. It is given again if the request is repeated after a restart. */
export interface Receipt {
  reply: Reply;
  time: number;
}

interface Schema extends DBSchema {
  head: { key: "head"; value: { stamp: string; size: number } };
  blocks: { key: number; value: Uint8Array };
  receipts: { key: string; value: Receipt };
  padding: { key: "reserve" | "probe"; value: Uint8Array };
}

export interface StoredGames {
  size: number;
  blocks: Map<number, Uint8Array>;
  receipts: Map<string, Receipt>;
}

export interface Commit extends FileChanges {
  /** One that is undefined is dropped. */
  receipts: Map<string, Receipt | undefined>;
  mayUseReserve: boolean;
}

/** Random, since browsers compress what they store. */
function padding(length: number): Uint8Array {
  const [bytes, mostAtOnce] = [new Uint8Array(length), 65_536];
  for (let at = 0; at < length; at += mostAtOnce) crypto.getRandomValues(bytes.subarray(at, at + mostAtOnce));
  return bytes;
}

const zipped = <Key, Value>(keys: Key[], values: Value[]) =>
  new Map(values.map((value, at) => [keys[at] as Key, value]));

export class GameDatabase {
  hasReserve = false;
  private stamp: string | undefined;
  private opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name: string) {}

  async load(): Promise<StoredGames> {
    const [head, reserve, numbers, bytes] = await this.using((database) => {
      const reading = database.transaction(["head", "blocks", "padding"]);
      const reads = Promise.all([
        reading.objectStore("head").get("head"),
        reading.objectStore("padding").getKey("reserve"),
        reading.objectStore("blocks").getAllKeys(),
        reading.objectStore("blocks").getAll(),
      ]);
      return committed(reading, reads);
    });
    [this.stamp, this.hasReserve] = [head?.stamp, reserve !== undefined];
    return { size: head?.size ?? 0, blocks: zipped(numbers, bytes), receipts: await this.loadReceipts() };
  }

  /** One by one, since a browser keeps a large value in a file of its own, whose loss must not cost the games. */
  private async loadReceipts(): Promise<Map<string, Receipt>> {
    const receipts = new Map<string, Receipt>();
    const read = async (database: IDBPDatabase<Schema>, key: string) => {
      const found: Partial<Receipt> | undefined = await database.get("receipts", key).catch(() => undefined);
      if (found?.reply && found.time) receipts.set(key, { reply: found.reply, time: found.time });
      else await database.delete("receipts", key).catch(() => undefined);
    };
    await this.using(async (database) => {
      await Promise.all((await database.getAllKeys("receipts")).map((key) => read(database, key)));
    });
    return receipts;
  }

  /** Whether nobody else has written since this was loaded. */
  isCurrent(): Promise<boolean> {
    return this.using(async (database) => (await database.get("head", "head"))?.stamp === this.stamp);
  }

  /** All of it or nothing, on disk when this resolves. False, with nothing written, unless it is current. */
  commit({ size, blocks, receipts, mayUseReserve }: Commit): Promise<boolean> {
    return this.using(async (database) => {
      const writing = database.transaction(["head", "blocks", "receipts", "padding"], "readwrite", DURABLY);
      const [stamp, addsReserve] = [randomName(), !this.hasReserve && !mayUseReserve];
      const write = async () => {
        if ((await writing.objectStore("head").get("head"))?.stamp !== this.stamp) return false;
        const [blockStore, receiptStore] = [writing.objectStore("blocks"), writing.objectStore("receipts")];
        const requests: Promise<unknown>[] = [];
        try {
          for (const [key, block] of blocks) requests.push(block ? blockStore.put(block, key) : blockStore.delete(key));
          for (const [key, kept] of receipts)
            requests.push(kept ? receiptStore.put(kept, key) : receiptStore.delete(key));
          if (addsReserve) requests.push(writing.objectStore("padding").put(padding(RESERVE_BYTES), "reserve"));
          requests.push(writing.objectStore("head").put({ stamp, size }, "head"));
        } catch (error) {
          // Or the part that was put would be committed.
          writing.abort();
          void Promise.allSettled(requests);
          throw error;
        }
        await Promise.all(requests);
        return true;
      };
      // When a transaction fails, its requests say only that they were aborted.
      const [written, done] = await Promise.allSettled([write(), writing.done]);
      if (written.status === "rejected") throw writing.error ?? written.reason;
      if (done.status === "rejected") throw done.reason;
      if (!written.value) return false;
      this.stamp = stamp;
      this.hasReserve ||= addsReserve;
      return true;
    });
  }

  /** Gives up the reserve, and has the browser free what was overwritten or deleted. */
  async makeRoom(): Promise<void> {
    // Chromium counts its log of old values until it compacts that, as it does when a database is deleted.
    const scratch = `${this.name}-scratch`;
    await openDB(scratch)
      .then((database) => database.close())
      .then(() => deleteDB(scratch))
      .catch(() => undefined);
    // Any write has it measure again.
    await this.using((database) => database.clear("padding"));
    this.hasReserve = false;
  }

  /** Rejects unless a move could be stored, and the reserve with it. */
  async tryWriting(): Promise<void> {
    await this.makeRoom();
    await this.using(async (database) => {
      await database.put("padding", padding(PROBE_BYTES + RESERVE_BYTES), "probe");
      await database.delete("padding", "probe");
    });
  }

  /** A connection that has failed is not used again. */
  private async using<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      return await work(await (this.opening ??= this.open()));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  private close(): void {
    void this.opening?.then(
      (database) => database.close(),
      () => undefined,
    );
    this.opening = undefined;
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("IndexedDB does not answer")), OPENING_TIMEOUT_MS);
      openDB<Schema>(this.name, FORMAT, {
        upgrade(database) {
          for (const store of ["head", "blocks", "receipts", "padding"] as const) database.createObjectStore(store);
        },
        blocking: () => this.close(),
        terminated: () => this.close(),
      }).then(resolve, reject);
    });
  }
}
