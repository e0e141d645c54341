/** What a tap, a drag or a key on the map means. */
import { distance, nearest, type Point } from "../../art/plane";
import { ARROWS, type DragHandler } from "../../board/Viewport";
import type { UiController } from "./controller";
import { reachOf } from "./routes";
import type { Placed } from "./stacks";
import type { Hex } from "./wire";

/** From the middle of a counter of full size. */
const TOUCH = 15;

export class Gestures {
  constructor(private readonly ui: UiController) {}

  point(at: Point | null): void {
    this.ui.pointed.value = at && this.hexAt(at);
  }

  pick(at: Point): void {
    const { ui } = this;
    if (ui.playback.playing.value) return;
    const hex = this.hexAt(at);
    const choice = ui.hexChoices.value.find(({ to }) => to === hex);
    if (choice) return void ui.choose(choice);
    const [marcher, counter] = [ui.marcher, this.counterNear(at)];
    if (marcher && hex && this.isGoal(hex, at, counter)) return void ui.march(hex);
    const again = counter ? counter.id === ui.selected.value : hex === ui.inspected.value;
    ui.select(counter ? (again ? this.under(counter) : counter.id) : null);
    if (counter ? !ui.selected.value && this.hasMoreToSay(hex) : !again) ui.inspected.value = hex;
  }

  dragFrom(from: Point): DragHandler | undefined {
    const { ui } = this;
    const counter = this.counterNear(from);
    if (!ui.isPlotting || !counter || !isOn(counter, from)) return undefined;
    return {
      drag: (to) => {
        if (ui.selected.value !== counter.id || ui.drawing.value) ui.select(counter.id);
        this.point(to);
      },
      drop: (at) => {
        const hex = at && this.hexAt(at);
        ui.pointed.value = null;
        if (hex && hex !== counter.hex) void ui.march(hex);
      },
    };
  }

  press(key: string): boolean {
    const { ui } = this;
    const [arrow, cursor, marcher] = [ARROWS[key], ui.pointed.value, ui.marcher];
    if (arrow) this.moveCursor(...arrow);
    else if (key === "Escape" && ui.playback.playing.value) ui.playback.skip();
    else if (key === "Escape") ui.select(null);
    else if ((key === "Enter" || key === " ") && cursor)
      this.pick(this.counterNear(ui.centre(cursor)) ?? ui.centre(cursor));
    else if (key.toLowerCase() === "n") ui.selectNext();
    else if (key.toLowerCase() === "h" && marcher) void ui.hold(marcher);
    else return false;
    return true;
  }

  /** A hex with another of my groups is a goal for the first order in reach; after that, its counter is selected. */
  private isGoal(hex: Hex, at: Point, counter: Placed | undefined): boolean {
    const { marcher, drawing } = this.ui;
    if (!marcher || !counter) return true;
    if (!reachOf(marcher).includes(hex)) return false;
    return drawing.value ? !isOn(counter, at) : hex !== marcher.hex;
  }

  /** Than its counters show. Its note then follows the last of them. */
  private hasMoreToSay(hex: Hex | null): boolean {
    const { geometry, view } = this.ui;
    const notes = [...view.marks, ...view.affairs.flatMap(({ rows }) => rows)];
    return geometry.noun === "place" || notes.some((note) => note.hex === hex);
  }

  private hexAt(at: Point): Hex | null {
    return this.ui.geometry.placeAt(at);
  }

  /** The counters in that hex whose troops the viewer knows. */
  private stackAt(at: Point): Placed[] {
    const hex = this.hexAt(at);
    const liesIn = (counter: Placed) => (counter.at_sea ? this.hexAt(counter) : counter.hex);
    return this.ui.counters.value.filter((each) => this.ui.isKnown(each.id) && liesIn(each) === hex);
  }

  private counterNear(at: Point): Placed | undefined {
    return nearest(at, this.stackAt(at));
  }

  /** The next in its stack, for a finger or a key that cannot tell them apart; after the last, none. */
  private under(counter: Placed): string | null {
    const stack = this.stackAt(counter);
    return stack[stack.indexOf(counter) + 1]?.id ?? null;
  }

  private moveCursor(right: number, down: number): void {
    const { pointed, group, own, geometry, camera } = this.ui;
    const from = pointed.value ?? group?.hex ?? own?.groups[0]?.hex ?? geometry.places()[0] ?? "";
    pointed.value = geometry.step(from, right, down);
    camera.show([geometry.centre(pointed.value)]);
  }
}

function isOn(counter: Placed, at: Point): boolean {
  return distance(counter, at) <= TOUCH * counter.scale;
}
