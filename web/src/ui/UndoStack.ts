/** Undo and redo, for the army builder, the studio and the painter. */
import { signal } from "@preact/signals";
import { useListener } from "./hooks";

const MOST_STEPS = 200;

interface Step<State> {
  /** What was done, to follow the word "Undo". */
  what: string;
  state: State;
}

export class UndoStack<State> {
  readonly past = signal<Step<State>[]>([]);
  readonly future = signal<Step<State>[]>([]);
  private lastWritten: State | undefined;
  private group: string | undefined;

  /** `read` must give the very object that was written, until something else changes the state. */
  constructor(private readonly target: { read(): State | undefined; write(state: State): void }) {}

  /** Edits in a row with the same `group`, such as the letters typed into a field, are undone together. */
  edit(what: string, change: (state: State) => State, group?: string): void {
    const state = this.sync();
    if (state === undefined) return;
    if (group === undefined || group !== this.group)
      this.past.value = [...this.past.peek(), { what, state }].slice(-MOST_STEPS);
    this.future.value = [];
    this.group = group;
    this.target.write((this.lastWritten = change(state)));
  }

  endGroup(): void {
    this.group = undefined;
  }

  undo(): void {
    this.moveStep(this.past, this.future);
  }

  redo(): void {
    this.moveStep(this.future, this.past);
  }

  /** Gives the state. If it was changed elsewhere, as in another tab, the steps go: each would destroy that change. */
  sync(): State | undefined {
    const state = this.target.read();
    if (state !== this.lastWritten)
      [this.past.value, this.future.value, this.lastWritten, this.group] = [[], [], state, undefined];
    return state;
  }

  private moveStep(from: typeof this.past, to: typeof this.past): void {
    const [state, step] = [this.sync(), from.peek().at(-1)];
    if (state === undefined || !step) return;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), { what: step.what, state }];
    this.group = undefined;
    this.target.write((this.lastWritten = step.state));
  }
}

/** Ctrl+Z and its like, except within the elements that the selector `ignored` matches. */
export function useUndoKeys(stack: { undo(): void; redo(): void }, ignored: string): void {
  useListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isIgnored = event.target instanceof Element && event.target.closest(ignored);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isIgnored || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) stack.redo();
    else stack.undo();
  });
}
