/** What a tap, a drag or a key on the map means. */
import { distance, type Point } from "../../art/plane";
import { ARROWS, type Grip } from "../../board/Viewport";
import { centre, coordinates, hexAt, hexName } from "../../hex/geometry";
import { terrainAt } from "./Country";
import type { Orders } from "./orders";
import { reachOf } from "./routes";
import type { Placed } from "./stacks";
import type { Hex } from "./wire";

/** From the middle of a counter of full size. */
const TOUCH = 15;

export class Gestures {
  constructor(private readonly orders: Orders) {}

  point(at: Point | null): void {
    this.orders.pointed.value = at && this.hexAt(at);
  }

  pick(at: Point): void {
    const { orders } = this;
    if (orders.playback.playing.value) return;
    const hex = this.hexAt(at);
    const choice = orders.hexChoices.value.find(({ to }) => to === hex);
    if (choice) return void orders.choose(choice);
    const [marcher, counter] = [orders.marcher, this.counterNear(at)];
    if (marcher && hex && this.isGoal(hex, at, counter)) return void orders.march(hex);
    const again = counter ? counter.id === orders.selected.value : hex === orders.inspected.value;
    orders.take(counter ? (again ? this.under(counter) : counter.id) : null);
    if (!counter && !again) orders.inspected.value = hex;
  }

  grip(from: Point): Grip | undefined {
    const { orders } = this;
    const counter = this.counterNear(from);
    if (!orders.isPlotting || !counter || !isOn(counter, from)) return undefined;
    return {
      drag: (to) => {
        if (orders.selected.value !== counter.id || orders.drawing.value) orders.take(counter.id);
        this.point(to);
      },
      drop: (at) => {
        const hex = at && this.hexAt(at);
        orders.pointed.value = null;
        if (hex && hex !== counter.hex) void orders.march(hex);
      },
    };
  }

  press(key: string): boolean {
    const { orders } = this;
    const [arrow, cursor, marcher] = [ARROWS[key], orders.pointed.value, orders.marcher];
    if (arrow) this.moveCursor(...arrow);
    else if (key === "Escape" && orders.playback.playing.value) orders.playback.skip();
    else if (key === "Escape") orders.take(null);
    else if ((key === "Enter" || key === " ") && cursor) this.pick(this.counterNear(centre(cursor)) ?? centre(cursor));
    else if (key.toLowerCase() === "n") orders.next();
    else if (key.toLowerCase() === "h" && marcher) void orders.hold(marcher);
    else return false;
    return true;
  }

  /** A hex with another of my groups is a goal for the first order in reach; after that, its counter is taken up. */
  private isGoal(hex: Hex, at: Point, counter: Placed | undefined): boolean {
    const { marcher, drawing } = this.orders;
    if (!marcher || !counter) return true;
    if (!reachOf(marcher).includes(hex)) return false;
    return drawing.value ? !isOn(counter, at) : hex !== marcher.hex;
  }

  private hexAt(at: Point): Hex | null {
    return terrainAt(this.orders.scenario.map, hexAt(at)) ? hexAt(at) : null;
  }

  /** The counters in that hex whose troops the viewer knows. */
  private stackAt(at: Point): Placed[] {
    return this.orders.counters.value.filter((each) => hexAt(each) === hexAt(at) && this.orders.isKnown(each.id));
  }

  private counterNear(at: Point): Placed | undefined {
    return this.stackAt(at).sort((a, b) => distance(a, at) - distance(b, at))[0];
  }

  /** The next in its stack, for a finger or a key that cannot tell them apart; after the last, none. */
  private under(counter: Placed): string | null {
    const stack = this.stackAt(counter);
    return stack[stack.indexOf(counter) + 1]?.id ?? null;
  }

  private moveCursor(right: number, down: number): void {
    const { pointed, group, own, scenario, camera } = this.orders;
    const [column, row] = coordinates(pointed.value ?? group?.hex ?? own?.groups[0]?.hex ?? hexName(1, 1));
    const within = (value: number, last: number) => Math.min(Math.max(value, 1), last);
    pointed.value = hexName(within(column + right, scenario.map.columns), within(row + down, scenario.map.rows));
    camera.show([centre(pointed.value)]);
  }
}

function isOn(counter: Placed, at: Point): boolean {
  return distance(counter, at) <= TOUCH * counter.scale;
}
