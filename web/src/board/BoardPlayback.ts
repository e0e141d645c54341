/** What a player at any table is shown: the game as far as its log has been played out. */
import { computed } from "@preact/signals";
import { gameHash } from "../net/links";
import type { Session } from "../net/session";
import { isPassedRound } from "../seats/passAndPlay";
import { pace, PACES } from "../storage/preferences";
import type { LogEntry } from "../wire";
import { Playback, type LogAnimation } from "./playback";

/** By link, on a device that is passed round: what that player last saw. */
const lastShown = new Map<string, { view: unknown; shown: number }>();

export class BoardPlayback<View, Entry extends LogEntry> {
  readonly playback: Playback<View, Entry>;
  /** The log's length when the page was opened: older dice are not thrown again. */
  firstNewEntry: number;

  /** My turn, and the board has caught up. */
  readonly isMyTurn = computed(() => this.session.picture.value.your_turn && !this.playback.playing.value);

  /** The latest entry played out during this visit. */
  readonly latest = computed(() => {
    const shown = this.playback.shown.value;
    return shown > this.firstNewEntry ? this.session.log.peek()[shown - 1] : undefined;
  });

  constructor(
    readonly session: Session<View, Entry>,
    animation: LogAnimation<View, Entry>,
  ) {
    this.playback = new Playback(session, {
      after: (view, entry) => animation.after(view, entry),
      dwell: (entry) => (document.hidden ? 0 : animation.dwell(entry) * PACES[pace.value]),
    });
    this.firstNewEntry = session.isReplay ? 0 : session.log.peek().length;
  }

  /** Follows the game until the function that it returns is called. First it plays out what others did with the device. */
  protected watch(): () => void {
    const [page, stop] = [gameHash(this.session.link), this.playback.start()];
    const left = lastShown.get(page);
    lastShown.delete(page);
    if (left) {
      this.firstNewEntry = left.shown;
      this.playback.replay(left.view as View, left.shown);
    }
    return () => {
      stop();
      if (isPassedRound(this.session.picture.peek()))
        lastShown.set(page, { view: this.playback.view.peek(), shown: this.playback.shown.peek() });
    };
  }

  get view(): View {
    return this.playback.view.value;
  }

  /** The entries played out during this visit. */
  get playedEntries(): Entry[] {
    return this.session.log.value.slice(this.firstNewEntry, this.playback.shown.value);
  }
}
