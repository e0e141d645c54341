/** A position in a replay's track. It shows that frame on a session that makes no requests. */
import { batch, signal } from "@preact/signals";
import { immutableJSONPatch } from "immutable-json-patch";
import { Session } from "../net/session";
import type { GameClient } from "../shell/game";
import type { LogEntry, Picture } from "../wire";
import type { ReplayTrack } from "./wire";

export class ReplayCursor<Shown extends ReplayTrack = ReplayTrack> {
  readonly session: Session;
  readonly frame = signal(0);
  /** The point in the record. It may lie between this viewer's frames, if it was found on another's. */
  readonly entry = signal(0);
  /** The board has played the frame out. */
  readonly isCaughtUp = signal(true);
  readonly last: number;
  /** The frame that begins each round. */
  readonly rounds: { round: number; frame: number }[] = [];
  /** By frame, as far as they have been needed. Each shares with the one before whatever did not change. */
  private readonly views: unknown[] = [];
  private readonly log: LogEntry[] = [];
  /** By frame, the log's length. */
  private readonly logLengths: number[] = [];

  constructor(
    readonly track: Shown,
    readonly client: GameClient,
    private readonly players: Record<string, string>,
  ) {
    for (const [frame, { round, log }] of track.frames.entries()) {
      this.logLengths.push(this.log.push(...log));
      if (round > (this.rounds.at(-1)?.round ?? 0)) this.rounds.push({ round, frame });
    }
    this.last = track.frames.length - 1;
    this.session = Session.replaying({ id: "", token: "", battle: track.battle || undefined }, this.picture(0));
    this.seek(0);
  }

  get isAtTheEnd(): boolean {
    return this.frame.value === this.last;
  }

  /** The next frame is played out, unless the board is still busy with this one. Any other is jumped to. */
  seek(wanted: number): void {
    const frame = Math.min(this.last, Math.max(0, wanted));
    this.show(frame, this.entryOf(frame), frame !== this.frame.peek() + 1 || !this.isCaughtUp.peek());
  }

  /** To how things stood for this viewer after that entry of the record. */
  seekEntry(wanted: number): void {
    const entry = Math.min(this.entryOf(this.last), Math.max(this.entryOf(0), wanted));
    this.show(this.frameAt(entry), entry, true);
  }

  /** To the start of the next round, or back to the nearest start. */
  seekRound(way: -1 | 1): void {
    const now = this.frame.peek();
    const starts = [0, ...this.rounds.map(({ frame }) => frame), this.last];
    this.seek((way > 0 ? starts.find((frame) => frame > now) : starts.findLast((frame) => frame < now)) ?? now);
  }

  frameAt(entry: number): number {
    return Math.max(
      0,
      this.track.frames.findLastIndex((_, frame) => this.entryOf(frame) <= entry),
    );
  }

  /** The last line of the log at that frame. */
  lineAt(frame: number): string {
    return this.log[(this.logLengths[frame] ?? 0) - 1]?.text ?? "";
  }

  private entryOf(frame: number): number {
    return this.track.frames[frame]?.entry ?? frame;
  }

  private show(frame: number, entry: number, isJump: boolean): void {
    batch(() => {
      this.session.show(this.picture(frame), this.log.slice(0, this.logLengths[frame]), isJump);
      this.frame.value = frame;
      this.entry.value = entry;
    });
  }

  private viewAt(frame: number): unknown {
    for (const { change } of this.track.frames.slice(this.views.length, frame + 1))
      this.views.push(immutableJSONPatch(this.views.at(-1) ?? {}, change));
    return this.views[frame];
  }

  private picture(frame: number): Picture {
    const { scenario, frames, winners, seat = null, battle_seat, over: hasEnded = true } = this.track;
    const over = hasEnded && frame === frames.length - 1;
    return {
      id: "",
      game: scenario.game,
      title: scenario.title,
      role: seat ? "seat" : "umpire",
      seat,
      battle_seat,
      umpired: false,
      players: this.players,
      revision: frame,
      phase: frames[frame]?.phase ?? "",
      your_turn: false,
      over,
      winners: over ? winners : [],
      view: this.client.withoutChoices(this.viewAt(frame)),
      log: [],
      can_undo: false,
      automatic: false,
      paused: false,
      practice: false,
      sandbox: false,
      seed_hash: "",
      clock: { timers: [] },
    };
  }
}
