/** What a player at any table is shown: the game as far as its log has been played out. */
import { computed } from "@preact/signals";
import { gameHash } from "../net/links";
import { pace, PACES } from "../net/saved";
import type { Session } from "../net/session";
import { isPassedRound } from "../seats/sharing";
import type { LogEntry } from "../wire";
import { Playback, type Staging } from "./playback";

/** By link, on a device that is passed round: how things stood when it left that player's hands. */
const lastLooks = new Map<string, { view: unknown; shown: number }>();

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

  /** Follows the game until the function that it returns is called. First it plays out what others did with the device. */
  protected watch(): () => void {
    const [page, stop] = [gameHash(this.session.link), this.playback.start()];
    const left = lastLooks.get(page);
    lastLooks.delete(page);
    if (left) {
      this.arrivedAt = left.shown;
      this.playback.replay(left.view as View, left.shown);
    }
    return () => {
      stop();
      if (isPassedRound(this.session.picture.peek()))
        lastLooks.set(page, { view: this.playback.view.peek(), shown: this.playback.shown.peek() });
    };
  }

  get view(): View {
    return this.playback.view.value;
  }

  /** The entries played out during this visit. */
  get witnessed(): Entry[] {
    return this.session.log.value.slice(this.arrivedAt, this.playback.shown.value);
  }
}
