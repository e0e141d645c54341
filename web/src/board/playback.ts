/** Plays new log entries out one by one, and only then shows the view that they led to. */
import { batch, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { LogEntry } from "../wire";

export interface LogAnimation<View, Entry> {
  /** The view as it looks after this entry. */
  after(view: View, entry: Entry): View;
  /** How long to show it, in milliseconds. */
  dwell(entry: Entry): number;
}

interface Source<View, Entry> {
  picture: ReadonlySignal<{ view: View }>;
  log: ReadonlySignal<Entry[]>;
  /** The latest picture does not follow from the one before. */
  hasJumped?: boolean;
}

export class Playback<View, Entry extends LogEntry> {
  readonly view: Signal<View>;
  /** The view before the latest entry, which still has what that entry took away. */
  before: View;
  /** How many log entries have been shown. */
  readonly shown: Signal<number>;
  readonly playing = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly source: Source<View, Entry>,
    private readonly animation: LogAnimation<View, Entry>,
  ) {
    this.view = signal(source.picture.peek().view);
    this.before = this.view.peek();
    this.shown = signal(source.log.peek().length);
  }

  /** Follows the source until the function that it returns is called. */
  start(): () => void {
    const stop = this.source.picture.subscribe(() => {
      if (this.source.hasJumped) this.skip();
      else if (!this.playing.peek()) this.advance();
    });
    return () => {
      stop();
      clearTimeout(this.timer);
    };
  }

  skip(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.view.value = this.source.picture.peek().view;
      this.shown.value = this.source.log.peek().length;
      this.playing.value = false;
    });
  }

  /** Plays it out again from `view`, which is how things stood after `shown` entries. */
  replay(view: View, shown: number): void {
    clearTimeout(this.timer);
    batch(() => {
      this.view.value = view;
      this.shown.value = shown;
      this.advance();
    });
  }

  /** Nothing waits on the last entry, so a player's own move never holds up the next. */
  private advance(): void {
    batch(() => {
      for (const entry of this.source.log.peek().slice(this.shown.peek(), -1)) {
        this.before = this.view.peek();
        this.view.value = this.animation.after(this.before, entry);
        this.shown.value = entry.n;
        const dwell = this.animation.dwell(entry);
        if (dwell > 0) {
          this.playing.value = true;
          this.timer = setTimeout(() => this.advance(), dwell);
          return;
        }
      }
      this.skip();
    });
  }
}
