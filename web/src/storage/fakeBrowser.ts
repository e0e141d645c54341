/** For unit tests: one browser's storage, which can be filled or switched off, and tabs that share it. */
import "fake-indexeddb/auto";
import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import { vi } from "vitest";
import { Files } from "./files";
import { Store } from "./store";

class LocalStorage {
  readonly items = new Map<string, string>();
  /** In characters. */
  room = Infinity;
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, text: string) {
    if ([...new Map([...this.items, [key, text]]).values()].join("").length > this.room) throw new Error("full");
    this.items.set(key, text);
  }
}

export class FakeBrowser {
  readonly local = new LocalStorage();
  private readonly factory = new IDBFactory();

  constructor() {
    vi.restoreAllMocks();
    this.switchDatabase(true);
  }

  /** For the tabs that have not opened it yet. */
  switchDatabase(isOn: boolean): void {
    vi.stubGlobal("indexedDB", isOn ? this.factory : undefined);
  }

  /** Returns a function that makes room again. */
  fillDatabase(): () => void {
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
      throw new DOMException("full", "QuotaExceededError");
    });
    return () => full.mockRestore();
  }

  /** A tab sees no other's changes until it loads again, as if it were frozen. */
  async open<Kept>(define: (store: Store, files: Files) => Kept) {
    const store = new Store(() => this.local);
    const files = new Files(store);
    const kept = define(store, files);
    await store.load();
    /** It dies before any more of its writes reach the database. */
    const crash = () => vi.spyOn(store.connection, "open").mockReturnValue(new Promise(() => undefined));
    return { ...kept, store, files, crash };
  }
}
