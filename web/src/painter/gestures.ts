/** What a drag, a tap and a key do with the tool in hand. */
import type { Point } from "../art/plane";
import { ARROWS, type DragHandler } from "../board/Viewport";
import { centre, coordinates, hexAt, hexName, neighbour, type Direction } from "../hex/geometry";
import { painted, unusedName, type Brush } from "./brush";
import type { Easel } from "./Easel";
import { isLand, isOn, pairOf, type Plot } from "./plot";
import { middleOf } from "./trail";

/** The six keys lie as the six sides do. */
const SIDES: Record<string, Direction> = { q: "NW", w: "N", e: "NE", a: "SW", s: "S", d: "SE" };
/** In the units of the board. */
export const NUDGE = 2;

function stroke(easel: Easel, brush: Brush, from: Point): DragHandler {
  const points = [from];
  const isOnce = "tip" in brush ? typeof brush.tip !== "number" : "round" in brush && brush.round;
  const drag = (to: Point) => {
    points.push(to);
    easel.pointer.value = to;
    const [dry, wet] = [easel.plot.peek(), easel.wet.peek()];
    if (isOnce) easel.wet.value = wet ?? painted(dry, brush, [from]);
    // A line or a road can be taken up by going back, so it is worked out from its start.
    else if (!("tip" in brush) && !brush.rub) easel.wet.value = painted(dry, brush, points);
    else easel.wet.value = painted(wet ?? dry, brush, points.slice(-2));
  };
  const drop = (at: Point | null, byTouch: boolean) => {
    easel.commit((at && easel.wet.peek()) ?? easel.plot.peek());
    easel.chosen.value = null;
    if (byTouch) easel.pointer.value = null;
  };
  return { drag, drop };
}

const siteAt = (plot: Plot, hex: string) => plot.site.find((site) => site.hex === hex);

function withSiteMoved(plot: Plot, from: string, hex: string): Plot {
  if (!isOn(plot, hex) || siteAt(plot, hex)) return plot;
  const moving = siteAt(plot, from);
  return { ...plot, site: plot.site.map((site) => (site === moving ? { ...site, hex } : site)) };
}

function moveSite(easel: Easel, from: string, to: string): void {
  const before = easel.plot.peek();
  easel.isNaming = false;
  easel.commit(withSiteMoved(before, from, to));
  easel.chosen.value = easel.plot.peek() === before ? from : to;
}

export function grip(easel: Easel, at: Point): DragHandler | undefined {
  const [brush, hex] = [easel.brush.peek(), hexAt(at)];
  if (brush) return stroke(easel, brush, at);
  if (easel.tool.peek() !== "Sites" || !siteAt(easel.plot.peek(), hex)) return undefined;
  return {
    drag: (to) => (easel.wet.value = withSiteMoved(easel.plot.peek(), hex, hexAt(to))),
    drop: (to) => moveSite(easel, hex, to ? hexAt(to) : hex),
  };
}

/** The first tap says where a road starts, and the second where it ends. */
function tapRoad(easel: Easel, brush: Brush, hex: string): void {
  const start = easel.chosen.peek();
  easel.chosen.value = start ? null : hex;
  if (start) easel.edit((plot) => painted(plot, brush, [centre(start), centre(hex)]));
}

function tapSite(easel: Easel, hex: string): void {
  easel.isNaming = !siteAt(easel.plot.peek(), hex);
  easel.edit((plot) => {
    if (plot.game !== "campaign" || siteAt(plot, hex)) return plot;
    const names = plot.site.map(({ name }) => name);
    return { ...plot, site: [...plot.site, { name: unusedName("Site", names), hex, points: 1 }] };
  });
  easel.chosen.value = hex;
}

export function pick(easel: Easel, at: Point): void {
  const [brush, hex] = [easel.brush.peek(), hexAt(at)];
  if (!isOn(easel.plot.peek(), hex)) return;
  easel.cursor.hex = hex;
  if (brush?.paints === "roads" && !brush.rub) tapRoad(easel, brush, hex);
  else if (brush) easel.edit((plot) => painted(plot, brush, [at]));
  else if (easel.tool.peek() === "Sites" && isLand(easel.plot.peek(), hex)) tapSite(easel, hex);
}

/** For lines, a point just inside the cursor's side. */
function cursorPoint({ cursor: { hex, side }, tool }: Easel): Point {
  const [from, to] = [centre(hex), middleOf(pairOf(hex, neighbour(hex, side)))];
  return tool.peek() === "Lines" ? { x: (from.x + 3 * to.x) / 4, y: (from.y + 3 * to.y) / 4 } : from;
}

function step(easel: Easel, to: string, drawing: boolean): void {
  const [from, brush] = [easel.cursor.hex, easel.brush.peek()];
  if (!isOn(easel.plot.peek(), to)) return;
  easel.cursor.hex = to;
  if (!drawing || brush?.paints === "lines") return;
  if (brush) easel.edit((plot) => painted(plot, brush, [centre(from), centre(to)]));
  else if (easel.tool.peek() === "Sites" && siteAt(easel.plot.peek(), from)) moveSite(easel, from, to);
}

/** Says whether it used the key. */
export function press(easel: Easel, key: string, shift: boolean): boolean {
  const { cursor, tracing } = easel;
  const [arrow, side] = [ARROWS[key], SIDES[key.toLowerCase()]];
  if (!isOn(easel.plot.peek(), cursor.hex)) cursor.hex = "0101";
  const [column, row] = coordinates(cursor.hex);
  if (arrow && easel.tool.peek() === "Photo" && tracing.photo.peek()) {
    tracing.move({ x: NUDGE * arrow[0], y: NUDGE * arrow[1] });
    return true;
  }
  if (arrow) step(easel, hexName(column + arrow[0], row + arrow[1]), shift);
  else if (side && easel.tool.peek() === "Lines") {
    cursor.side = side;
    pick(easel, cursorPoint(easel));
  } else if (side) step(easel, neighbour(cursor.hex, side), shift);
  else if (key === " " || key === "Enter") pick(easel, cursorPoint(easel));
  else if (key === "Escape") easel.chosen.value = null;
  else return false;
  easel.pointer.value = cursorPoint(easel);
  easel.camera.peek().show([centre(cursor.hex)]);
  return true;
}
