/** Shows a reel's frames on a session that has no referee behind it. */
import { signal } from "@preact/signals";
import { immutableJSONPatch } from "immutable-json-patch";
import { Session } from "../net/session";
import type { LogEntry, Picture } from "../wire";
import type { Reel } from "./wire";

export class Projector {
  readonly session: Session;
  readonly frame = signal(0);
  readonly last: number;
  /** Each shares with the one before whatever did not change. */
  private readonly views: unknown[] = [];

  constructor(
    readonly reel: Reel,
    private readonly players: Record<string, string>,
  ) {
    for (const { change } of reel.frames) this.views.push(immutableJSONPatch(this.views.at(-1) ?? {}, change));
    this.last = reel.frames.length - 1;
    this.session = Session.replaying({ id: "", token: "", battle: reel.battle || undefined }, this.picture(0));
    this.seek(0);
  }

  /** The next frame is played out, and any other is leapt to. */
  seek(wanted: number): void {
    const frame = Math.min(this.last, Math.max(0, wanted));
    const log = this.reel.frames.slice(0, frame + 1).flatMap((each) => each.log);
    this.session.show(this.picture(frame), log, frame !== this.frame.peek() + 1);
    this.frame.value = frame;
  }

  private picture(frame: number): Picture<unknown, LogEntry> {
    const { scenario, frames, winners } = this.reel;
    const over = frame === frames.length - 1;
    return {
      id: "",
      game: scenario.game,
      title: scenario.title,
      role: "umpire",
      seat: null,
      umpired: false,
      players: this.players,
      revision: frame,
      phase: frames[frame]?.phase ?? "",
      your_turn: false,
      over,
      winners: over ? winners : [],
      view: this.views[frame],
      log: [],
      can_undo: false,
      automatic: false,
      paused: false,
      practice: false,
      seed_hash: "",
      clock: { timers: [] },
    };
  }
}
