/** The drafts that this browser keeps. Each has a key of its own, so that saving one never touches another. */
import { signal } from "@preact/signals";
import { MAIN } from "./draft";
import { at, isTable } from "./tree";
import type { Draft, Value } from "./wire";

const FORMAT = 1;
const PREFIX = "hexumpire.draft.";

export interface Kept {
  format: number;
  id: string;
  /** In milliseconds since 1970. It rises with every change. */
  changed: number;
  draft: Draft;
}

function keptIn(text: string | null): Kept | undefined {
  try {
    const kept = JSON.parse(text ?? "") as Value;
    const isWhole = isTable(at(kept, ["draft", "documents", MAIN])) && isTable(at(kept, ["draft", "lists"]));
    return at(kept, ["format"]) === FORMAT && isWhole ? (kept as unknown as Kept) : undefined;
  } catch {
    return undefined;
  }
}

type Store = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export class Shelf {
  /** The latest changed comes first. */
  readonly all = signal<Kept[]>([]);
  /** The ids of those that the store would not take, and that last only as long as the page. */
  readonly unsaved = signal<string[]>([]);
  /** How many the store holds in a form that this page cannot read. They are left as they are. */
  readonly unreadable = signal(0);

  /** A browser may throw as soon as its store is named. */
  constructor(private readonly store: () => Store) {
    this.refresh();
  }

  find(id: string): Kept | undefined {
    return this.all.value.find((kept) => kept.id === id);
  }

  /** Takes in what other tabs have done. */
  refresh(): void {
    const stored = this.keys().map((key) => keptIn(this.store().getItem(key)));
    const isUnsaved = ({ id }: Kept) => this.unsaved.peek().includes(id);
    const same = (kept: Kept) => this.all.peek().find(({ id, changed }) => id === kept.id && changed === kept.changed);
    const saved = stored.flatMap((kept) => (kept && !isUnsaved(kept) ? [same(kept) ?? kept] : []));
    this.all.value = [...this.all.peek().filter(isUnsaved), ...saved].sort((a, b) => b.changed - a.changed);
    this.unreadable.value = stored.filter((kept) => !kept).length;
  }

  add(draft: Draft): string {
    const id = Array.from(crypto.getRandomValues(new Uint8Array(5)), (byte) => byte.toString(16).padStart(2, "0"));
    this.keep({ format: FORMAT, id: id.join(""), changed: Date.now(), draft });
    return id.join("");
  }

  /** Starts from what is stored now, which another tab may have changed. */
  update(id: string, change: (draft: Draft) => Draft): void {
    const known = this.find(id);
    if (!known) return;
    const stored = this.unsaved.peek().includes(id) ? undefined : this.read(id);
    const latest = stored && stored.changed !== known.changed ? stored : known;
    this.keep({ ...latest, changed: Math.max(Date.now(), latest.changed + 1), draft: change(latest.draft) });
  }

  remove(id: string): void {
    if (this.keys().includes(PREFIX + id)) this.store().removeItem(PREFIX + id);
    this.all.value = this.all.peek().filter((kept) => kept.id !== id);
    this.unsaved.value = this.unsaved.peek().filter((other) => other !== id);
    // There may be room for them now.
    for (const other of this.unsaved.peek()) this.update(other, (draft) => draft);
  }

  private keys(): string[] {
    try {
      const store = this.store();
      const keys = Array.from({ length: store.length }, (_, index) => store.key(index) ?? "");
      return keys.filter((key) => key.startsWith(PREFIX));
    } catch {
      return [];
    }
  }

  private read(id: string): Kept | undefined {
    return this.keys().includes(PREFIX + id) ? keptIn(this.store().getItem(PREFIX + id)) : undefined;
  }

  private keep(kept: Kept): void {
    const others = this.unsaved.peek().filter((id) => id !== kept.id);
    try {
      this.store().setItem(PREFIX + kept.id, JSON.stringify(kept));
      this.unsaved.value = others;
    } catch {
      this.unsaved.value = [...others, kept.id];
    }
    this.all.value = [kept, ...this.all.peek().filter(({ id }) => id !== kept.id)];
  }
}

export const shelf = new Shelf(() => localStorage);
