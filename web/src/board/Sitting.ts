/** What a player at any table is shown: the game as far as its log has been played out. */
import { computed } from "@preact/signals";
import { pace, PACES } from "../net/saved";
import type { Session } from "../net/session";
import type { LogEntry } from "../wire";
import { Playback, type Staging } from "./playback";

export class Sitting<View, Entry extends LogEntry> {
  readonly playback: Playback<View, Entry>;
  /** The log's length when the page was opened: older dice are not thrown again. */
  arrivedAt: number;

  /** My turn, and the board has caught up. */
  readonly due = computed(() => this.session.picture.value.your_turn && !this.playback.playing.value);

  /** The latest entry played out during this visit. */
  readonly latest = computed(() => {
    const shown = this.playback.shown.value;
    return shown > this.arrivedAt ? this.session.log.peek()[shown - 1] : undefined;
  });

  constructor(
    readonly session: Session<View, Entry>,
    staging: Staging<View, Entry>,
  ) {
    this.playback = new Playback(session, {
      after: (view, entry) => staging.after(view, entry),
      dwell: (entry) => (document.hidden ? 0 : staging.dwell(entry) * PACES[pace.value]),
    });
    this.arrivedAt = session.isReplay ? 0 : session.log.peek().length;
  }

  get view(): View {
    return this.playback.view.value;
  }

  /** The entries played out during this visit. */
  get witnessed(): Entry[] {
    return this.session.log.value.slice(this.arrivedAt, this.playback.shown.value);
  }
}
