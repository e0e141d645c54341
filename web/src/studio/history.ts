/** Undo and redo for one draft. */
import { signal } from "@preact/signals";
import type { DraftStore } from "../drafts/draftStore";
import type { Draft } from "../drafts/wire";

const MOST_STEPS = 200;

interface Step {
  /** What was done, to follow the word "Undo". */
  what: string;
  draft: Draft;
}

export class History {
  readonly past = signal<Step[]>([]);
  readonly future = signal<Step[]>([]);
  /** What this page last made of the draft. If it is anything else, another tab has been at it. */
  private latest: Draft | undefined;
  private run: string | undefined;

  constructor(
    private readonly draftStore: DraftStore,
    private readonly id: string,
  ) {}

  /** Edits of one `run`, such as the letters typed into a field, are undone together. */
  edit(what: string, change: (draft: Draft) => Draft, run?: string): void {
    this.draftStore.update(this.id, (draft) => {
      this.notice(draft);
      if (run === undefined || run !== this.run)
        this.past.value = [...this.past.peek(), { what, draft }].slice(-MOST_STEPS);
      this.future.value = [];
      this.run = run;
      return (this.latest = change(draft));
    });
  }

  endRun(): void {
    this.run = undefined;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** To go back from another tab's work would destroy it. */
  notice(draft: Draft): void {
    if (draft === this.latest) return;
    [this.past.value, this.future.value] = [[], []];
    [this.latest, this.run] = [draft, undefined];
  }

  private travel(from: History["past"], to: History["past"]): void {
    this.draftStore.update(this.id, (draft) => {
      this.notice(draft);
      const step = from.peek().at(-1);
      if (!step) return draft;
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { what: step.what, draft }];
      this.run = undefined;
      return (this.latest = step.draft);
    });
  }
}
