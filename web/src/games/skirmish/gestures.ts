/** Clicks, taps and keys on the board. */
import type { Point } from "../../art/plane";
import { isOnHandle } from "../../board/Marks";
import { ARROWS } from "../../board/Viewport";
import { bearing, centre, hexAt, hexName, stepWithin } from "../../hex/geometry";
import type { UiController } from "./controller";
import { hexesOf } from "./pieces";
import type { Choice } from "./wire";

export class Gestures {
  constructor(private readonly ui: UiController) {}

  point(at: Point | null): void {
    this.ui.pointed.value = at && !this.handleAt(at) ? hexAt(at) : null;
  }

  async pick(at: Point, byTouch: boolean): Promise<void> {
    // A handle is too small for a finger, which taps the hex beyond it instead.
    const handle = byTouch ? undefined : this.handleAt(at);
    if (this.ui.playback.playing.peek()) this.ui.playback.skip();
    else if (handle) await this.ui.choose(handle);
    else await this.ui.pickHex(hexAt(at), byTouch);
  }

  press(key: string): boolean {
    const pointed = this.ui.pointed.peek();
    const arrow = ARROWS[key];
    if (arrow) this.moveCursor(...arrow);
    else if ((key === "Enter" || key === " ") && pointed) void this.pick(centre(pointed), false);
    else if (key === "Escape") this.escape();
    else if (key === "u") void this.ui.undo();
    else if (key === "n") {
      this.ui.selectNext();
      this.ui.pointed.value = hexesOf(this.ui.view, this.ui.selected.peek())[0] ?? pointed;
    } else return false;
    return true;
  }

  private escape(): void {
    this.ui.playback.skip();
    this.ui.session.refusal.value = null;
    if (this.ui.pending.peek()) this.ui.cancel();
    this.ui.select(null);
  }

  private moveCursor(right: number, down: number): void {
    const { columns, rows } = this.ui.scenario.map;
    const pointed = this.ui.pointed.peek();
    const offered = this.ui.choices.peek().find((choice) => choice.hexes)?.hexes ?? [];
    const start =
      [...hexesOf(this.ui.view, this.ui.selected.peek()), ...offered][0] ?? hexName(columns >> 1, rows >> 1);
    const hex = pointed ? stepWithin(this.ui.scenario.map, pointed, right, down) : start;
    this.ui.pointed.value = hex;
    this.ui.follow([hex]);
  }

  private handleAt(at: Point): Choice | undefined {
    return this.ui.facings.peek().find(({ piece, facing }) => {
      const [hex] = hexesOf(this.ui.view, piece);
      return hex && facing && isOnHandle(at, centre(hex), bearing(facing));
    });
  }
}
