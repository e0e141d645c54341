/** Bytes that are too many to hold in memory, such as photos. A stored value refers to them by their hash. */
import { signal } from "@preact/signals";
import { committed, DURABLY } from "./database";
import { hashOf } from "./json";
import { store, type Store } from "./store";

/** A file is stored before anything refers to it, perhaps in another tab, so a new one is not swept away. */
const UNCLAIMED_MS = 24 * 3600 * 1000;

export function fileId(bytes: ArrayBuffer): string {
  return `file-${hashOf(new Uint8Array(bytes))}`;
}

export function filesIn(values: unknown): string[] {
  return [...new Set(JSON.stringify([values]).match(/file-[0-9a-f]{32}/g))];
}

export class Files {
  /** Those that last only as long as the page. */
  readonly unsaved = signal<ReadonlyMap<string, ArrayBuffer>>(new Map());

  constructor(private readonly store: Store) {}

  /** Gives its id. One that the database refuses is held in memory. */
  async add(bytes: ArrayBuffer): Promise<string> {
    const id = fileId(bytes);
    await this.addAll(new Map([[id, bytes]])).catch(
      () => (this.unsaved.value = new Map([...this.unsaved.peek(), [id, bytes]])),
    );
    return id;
  }

  /** All of them, or it throws and has added none. */
  async addAll(files: ReadonlyMap<string, ArrayBuffer>): Promise<void> {
    if (files.size === 0) return;
    const transaction = (await this.store.connection.open()).transaction("files", "readwrite", DURABLY);
    const write = async () => {
      for (const [id, bytes] of files)
        if (!(await transaction.store.getKey(id))) await transaction.store.put({ bytes, added: Date.now() }, id);
    };
    await committed(transaction, write());
    this.forget([...files.keys()]);
  }

  /** Nothing, if this browser does not have it. It throws if that cannot be told. */
  async get(id: string): Promise<ArrayBuffer | undefined> {
    const held = this.unsaved.peek().get(id);
    if (held || !this.store.hasDatabase.peek()) return held;
    return (await (await this.store.connection.open()).get("files", id))?.bytes;
  }

  /** Deletes the old files that nothing refers to, and these new ones too. Then there may be room for the unsaved. */
  async sweep(released: string[] = []): Promise<void> {
    await this.store.sync();
    const inPage = () => this.store.keys.peek().map((key) => this.store.peek(key));
    if (released.length > 0) this.forget(released.filter((id) => !filesIn(inPage()).includes(id)));
    try {
      const database = await this.store.connection.open();
      const old = await database.getAllKeysFromIndex(
        "files",
        "added",
        IDBKeyRange.upperBound(Date.now() - UNCLAIMED_MS),
      );
      const suspects = [...old, ...released];
      // Another tab's values may be newer than this page's.
      const used = suspects.length > 0 ? filesIn([await database.getAll("values"), inPage()]) : [];
      for (const id of suspects) if (!used.includes(id)) await database.delete("files", id);
      await this.store.sync(this.store.refused.peek());
      await this.addAll(this.unsaved.peek());
    } catch {
      // The next sweep tries again.
    }
  }

  private forget(ids: string[]): void {
    const unsaved = [...this.unsaved.peek()];
    if (unsaved.some(([id]) => ids.includes(id)))
      this.unsaved.value = new Map(unsaved.filter(([id]) => !ids.includes(id)));
  }
}

export const files = new Files(store);
