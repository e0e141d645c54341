/**
 * All that this browser keeps, as JSON values by key. They are read from memory, and a change shows at once.
 * It then goes through the journal to the database, where it is merged with whatever other pages have written.
 */
import { batch, signal, type Signal } from "@preact/signals";
import { committed, Connection, DURABLY, type Database, type Entry } from "./database";
import { withBacklog, isApplied, type Keep, type Resolve, type Backlog } from "./entry";
import { Journal, journalKey, type Change } from "./journal";
import { isObject, isSame, randomId, reusing } from "./json";
import { GRACE_MS, legacyKey, legacyName } from "./legacy";
import { SafeLocalStorage, type Items } from "./local";
import { byItem, deeply, preferOurs } from "./merge";

export interface MergePolicy {
  resolve: Resolve;
  /** Takes in a value from a saved file, where `resolve` with no base would not do. */
  restore?: ((ours: unknown, saved: unknown, keep: Keep) => unknown) | undefined;
  /** The user made it, and it exists nowhere else. */
  isWork?: boolean;
}

const [ITEMS, FIELDS] = [byItem((item) => item, preferOurs), deeply(preferOurs)];
export const DEFAULT_POLICY: MergePolicy = {
  resolve: (base, ours, theirs) => (isObject(ours) ? FIELDS : ITEMS)(base, ours, theirs),
};

const NOTHING: Entry = { value: undefined };

function entryOf(record: unknown): Entry {
  if (record === undefined) return NOTHING;
  return isObject(record) && "value" in record ? (record as unknown as Entry) : { value: record };
}

export class Store {
  readonly connection = new Connection();
  /** Those that have a value. */
  readonly keys = signal<string[]>([]);
  /** Keys whose latest write the database has refused. */
  readonly refused = signal<string[]>([]);
  /** Keys with a change that would not outlast the page. */
  readonly unsaved = signal<string[]>([]);
  /** False while the database has not opened, so that localStorage stands in for it. */
  readonly hasDatabase = signal(true);
  /** Called with the keys that this page has written. */
  onWritten: (keys: string[]) => void = () => undefined;

  private readonly local: SafeLocalStorage;
  private readonly journal: Journal;
  private readonly page = randomId();
  private readonly policies = new Map<string, MergePolicy>();
  private readonly values = new Map<string, Signal<unknown>>();
  /** As the database last had them. */
  private readonly entries = new Map<string, Entry>();
  /** This page's changes that are not known to be committed, and those of them for which the journal had no room. */
  private pending: Change[] = [];
  private readonly unjournaled = new WeakSet<Change>();
  private latest = { serial: 0, time: 0 };
  private readonly due = new Set<string>();
  private queue = Promise.resolve();
  private hasOpened = false;

  constructor(items: () => Items) {
    this.local = new SafeLocalStorage(items);
    this.journal = new Journal(this.local);
  }

  /** A name that ends in a full stop stands for all the keys that begin with it. */
  define(name: string, policy: MergePolicy): void {
    this.policies.set(name, policy);
  }

  policyOf(key: string): MergePolicy {
    return this.policies.get(key) ?? this.policies.get(key.slice(0, key.indexOf(".") + 1)) ?? DEFAULT_POLICY;
  }

  get(key: string): unknown {
    return this.signalOf(key).value;
  }

  peek(key: string): unknown {
    return this.signalOf(key).peek();
  }

  /** Without a value, the key is deleted. */
  set(key: string, value: unknown): void {
    const base = this.peek(key);
    if (!isSame(base, value)) this.write(key, base, value);
    this.show(key, value);
  }

  /** For a by-product, such as the other version of a conflict. */
  readonly keep: Keep = (key, value) => {
    if (this.peek(key) === undefined) this.set(key, value);
  };

  /** Writes what is waiting for these keys, and reads them again. It ends when all earlier work has, too. */
  sync(keys: string[] = []): Promise<void> {
    for (const key of keys) this.due.add(key);
    return this.enqueue(async () => {
      const due = [...this.due];
      this.due.clear();
      if (due.length > 0) await this.flush(await this.open(), due);
    });
  }

  /** Reads everything, and takes in what closed pages and earlier versions have left. */
  load(): Promise<void> {
    return this.enqueue(async () => {
      const database = await this.open();
      if (database) await this.readAll(database).catch(() => this.lose());
      this.retireLegacy(({ time }) => time < Date.now() - GRACE_MS);
      const keys = this.knownKeys();
      const waiting = keys.filter((key) => this.isWaiting(key));
      batch(() => keys.forEach((key) => this.refresh(key)));
      await this.flush(database, waiting);
    });
  }

  /** Shows what can be known without the database, for when that keeps the page waiting. */
  loadLocally(): void {
    if (!this.hasOpened) this.hasDatabase.value = false;
    batch(() => this.knownKeys().forEach((key) => this.refresh(key)));
  }

  /** Another page has changed this item of localStorage. */
  notice(name: string): void {
    const key = journalKey(name) ?? legacyKey(name);
    if (key !== undefined) void this.sync([key]);
  }

  /** Removes at once each copy that an earlier version left, if it has one of these secrets. */
  dropOldCopies(secrets: string[]): void {
    void this.sync(this.retireLegacy(({ text }) => secrets.some((secret) => text.includes(secret))));
  }

  private write(key: string, base: unknown, value: unknown): void {
    this.latest = { serial: this.latest.serial + 1, time: Math.max(Date.now(), this.latest.time) };
    const change = { key, page: this.page, ...this.latest, base, value };
    const isLocal = !this.hasOpened && !this.hasDatabase.peek();
    // Another page must never commit a change without the ones before it.
    if (isLocal || this.isUnjournaled(key) || !this.record(change)) this.unjournaled.add(change);
    this.pending.push(change);
    if (isLocal) this.commitLocally(key);
    // A deletion may make room for what was refused.
    void this.sync([key, ...this.refused.peek()]);
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(work, work));
  }

  private async open(): Promise<Database | undefined> {
    try {
      const database = await this.connection.open();
      this.hasOpened = this.hasDatabase.value = true;
      return database;
    } catch {
      this.lose();
      return undefined;
    }
  }

  private lose(): void {
    this.connection.reset();
    if (this.entries.size === 0) this.hasDatabase.value = false;
  }

  private async readAll(database: Database): Promise<void> {
    const transaction = database.transaction("values");
    const reading = Promise.all([transaction.store.getAllKeys(), transaction.store.getAll()]);
    const [keys, records] = await committed(transaction, reading);
    this.entries.clear();
    keys.forEach((key, index) => this.entries.set(key, entryOf(records[index])));
  }

  private knownKeys(): string[] {
    const local = this.local.names().flatMap((name) => journalKey(name) ?? legacyKey(name) ?? []);
    return [...new Set([...this.entries.keys(), ...this.values.keys(), ...local])];
  }

  private isWaiting(key: string): boolean {
    const [entry, text] = [this.entryAt(key), this.local.get(legacyName(key))];
    return this.changesOf(key).length > 0 || (text !== undefined && text !== (entry.imported?.text ?? null));
  }

  /** Each key has a transaction of its own, so that one which does not fit holds up no other. */
  private async flush(database: Database | undefined, keys: string[]): Promise<void> {
    const write = async (key: string) => {
      if (database) return this.commit(database, key).catch(() => this.recommit(key));
      if (this.hasOpened) return this.refuse(key);
      return this.commitLocally(key);
    };
    const written = (await Promise.all(keys.map(write))).flat();
    batch(() => [...keys, ...written].forEach((key) => this.refresh(key)));
    if (written.length > 0) this.onWritten(written);
  }

  /** Gives the keys that it wrote. */
  private async commit(database: Database, key: string): Promise<string[]> {
    const transaction = database.transaction("values", "readwrite", DURABLY);
    const write = async () => {
      const before = entryOf(await transaction.store.get(key));
      this.entries.set(key, before);
      const kept = new Map<string, unknown>();
      const waiting = this.waitingFor(key, (other, value) => kept.set(other, value));
      const after = withBacklog(before, waiting);
      const entries = new Map(after === before ? [] : [[key, after]]);
      for (const [other, value] of kept) {
        const taken = entryOf(await transaction.store.get(other));
        if (taken.value === undefined) entries.set(other, { ...taken, value });
      }
      for (const [name, entry] of entries) {
        const isGone = entry.value === undefined && !entry.imported;
        await (isGone ? transaction.store.delete(name) : transaction.store.put(entry, name));
      }
      return { entries, changes: waiting.changes };
    };
    const { entries, changes } = await committed(transaction, write());
    for (const [name, entry] of entries) this.entries.set(name, entry);
    this.settle(key, changes);
    return [...entries.keys()];
  }

  /** If the connection has died without an event, it tries once more on a new one. */
  private async recommit(key: string): Promise<string[]> {
    try {
      const database = await this.connection.open();
      try {
        database.transaction("values");
        return this.refuse(key);
      } catch {
        this.connection.reset();
      }
      return await this.commit(await this.connection.open(), key);
    } catch {
      return this.refuse(key);
    }
  }

  /** Writes as an earlier version would, which a database that opens later then takes in. */
  private commitLocally(key: string): string[] {
    const waiting = this.waitingFor(key, this.keep);
    if (waiting.changes.length === 0) return [];
    const { value } = withBacklog(NOTHING, waiting);
    if (!this.local.set(legacyName(key), value)) return this.refuse(key);
    this.settle(key, waiting.changes);
    return [key];
  }

  private settle(key: string, changes: Change[]): void {
    this.journal.remove(changes);
    this.pending = this.pending.filter((change) => !changes.includes(change));
    mark(this.refused, key, false);
  }

  /** The key's changes become one, or typing would soon fill the journal too. */
  private refuse(key: string): string[] {
    mark(this.refused, key, this.isWaiting(key));
    const own = this.pending.filter((change) => change.key === key);
    const [first, last] = [own.find((change) => !isApplied(this.entryAt(key), change)), own[own.length - 1]];
    const whole = first && last && { ...last, base: first.base };
    if (whole && this.record(whole)) {
      this.journal.remove(own.slice(0, -1));
      this.pending = [...this.pending.filter((change) => change.key !== key), whole];
    }
    return [];
  }

  private record(change: Change): boolean {
    if (this.journal.add(change)) return true;
    const retired = this.retireLegacy(() => true);
    void this.sync(retired);
    return retired.length > 0 && this.journal.add(change);
  }

  /** Removes those of the old copies that the database has taken in, and gives their keys. */
  private retireLegacy(isDue: (imported: NonNullable<Entry["imported"]>) => boolean): string[] {
    return [...this.entries].flatMap(([key, { imported }]) => {
      const isRetired = imported && isDue(imported) && this.local.get(legacyName(key)) === imported.text;
      return isRetired && this.local.set(legacyName(key), undefined) ? [key] : [];
    });
  }

  private entryAt(key: string): Entry {
    return this.entries.get(key) ?? NOTHING;
  }

  private changesOf(key: string): Change[] {
    const others = this.journal.read(key).filter(({ page }) => page !== this.page);
    const own = this.pending.filter((change) => change.key === key);
    return [...others, ...own].sort((a, b) => a.time - b.time || a.serial - b.serial);
  }

  private waitingFor(key: string, keep: Keep): Backlog {
    const text = this.local.get(legacyName(key));
    return { key, text, changes: this.changesOf(key), resolve: this.policyOf(key).resolve, keep };
  }

  private isUnjournaled(key: string): boolean {
    return this.pending.some((change) => change.key === key && this.unjournaled.has(change));
  }

  private refresh(key: string): void {
    const waiting = this.waitingFor(key, () => undefined);
    this.show(key, reusing(this.peek(key), withBacklog(this.entryAt(key), waiting).value));
  }

  private show(key: string, value: unknown): void {
    batch(() => {
      this.signalOf(key).value = value;
      mark(this.keys, key, value !== undefined);
      mark(this.unsaved, key, this.isUnjournaled(key));
    });
  }

  private signalOf(key: string): Signal<unknown> {
    const value = this.values.get(key) ?? signal<unknown>(undefined);
    this.values.set(key, value);
    return value;
  }
}

function mark(list: Signal<string[]>, key: string, isIn: boolean): void {
  if (list.peek().includes(key) === isIn) return;
  list.value = isIn ? [...list.peek(), key] : list.peek().filter((other) => other !== key);
}

export const store = new Store(() => localStorage);
