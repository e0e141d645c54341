/** The line that each link is drawn along. */
import { distance, headingOf, middle, toSegment, towards, type Point } from "../../../art/plane";
import { noise } from "../../../art/scenery";
import type { Link, PlaceMap } from "../wire";
import type { Layout, Node } from "./layout";
import type { Raster } from "./raster";

export interface Course {
  link: Link;
  from: Node;
  to: Node;
  isSea: boolean;
  /** From the one place to the other. */
  points: Point[];
}

/** A link keeps this far from a place that is not one of its ends, if it can. */
const CLEARANCE = 30;
const TWIN_GAP = 17;
const SEGMENTS = 8;

function bowed(from: Point, to: Point, bow: number, wave: number): Point[] {
  return Array.from({ length: SEGMENTS + 1 }, (_, n) => {
    const part = n / SEGMENTS;
    const along = { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    const aside = bow * Math.sin(Math.PI * part) + wave * Math.sin(2 * Math.PI * part);
    return towards(along, headingOf(from, to) + 90, aside);
  });
}

/** Nearly straight, but round any place in the way, and apart from `twins` earlier links between the same two. */
function lineOf(from: Node, to: Node, nodes: Node[], twins: number, isSea: boolean): Point[] {
  if (from.index > to.index) return lineOf(to, from, nodes, twins, isSea).reverse();
  const [length, seed] = [distance(from, to), middle([from, to])];
  const whim = (salt: number) => Math.min(length, 200) * (noise(seed, salt) - 0.5);
  const own = twins > 0 ? TWIN_GAP * Math.ceil(twins / 2) * (twins % 2 > 0 ? 1.4 : -1.4) : 0;
  const bow = own + (isSea ? length * 0.08 : 0.1 * whim(1));
  const near = nodes.filter((node) => node !== from && node !== to && toSegment(node, from, to) < 4 * CLEARANCE);
  const lines = [0, 1, -1, 2, -2].map((tried) => bowed(from, to, bow + 1.2 * CLEARANCE * tried, 0.06 * whim(2)));
  const isClear = (line: Point[]) =>
    near.every((node) => line.every((point, n) => toSegment(node, point, line[n + 1] ?? point) > CLEARANCE * 0.8));
  return lines.find(isClear) ?? lines[0] ?? [];
}

export function coursesOf({ links, kinds }: PlaceMap, { nodes, nodeOf }: Layout): Course[] {
  const joined = new Map<string, number>();
  return links.flatMap((link) => {
    const [from, to] = link.between.map((end) => nodeOf.get(end));
    if (!from || !to || from === to) return [];
    const pair = link.between.slice().sort().join(" ");
    const [twins, isSea] = [joined.get(pair) ?? 0, kinds.some(({ id, sea }) => sea && id === link.kind)];
    joined.set(pair, twins + 1);
    return [{ link, from, to, isSea, points: lineOf(from, to, nodes, twins, isSea) }];
  });
}

/** The cheapest way over the mesh. `effort.left` counts cells down, and at none there is no answer. */
export function cheapestWay(
  raster: Raster,
  ends: [Point, Point],
  costs: Float32Array,
  effort: { left: number },
): Point[] | undefined {
  const [start, goal] = [raster.cellAt(ends[0]), raster.cellAt(ends[1])];
  const reached = new Map([[start, { cost: 0, from: -1, isDone: false }]]);
  // By whole estimated cost, which is order enough for a drawing.
  const queue: (number[] | undefined)[] = [[start]];
  for (let rank = 0; rank < queue.length && !reached.has(goal);) {
    const cell = queue[rank]?.pop();
    const here = reached.get(cell ?? -1);
    if (cell === undefined) rank++;
    if (cell === undefined || !here || here.isDone) continue;
    if (--effort.left < 0) return undefined;
    here.isDone = true;
    for (let side = 0; side < 8; side++) {
      const straight = raster.beside(cell, side % 4);
      const next = side < 4 || straight < 0 ? straight : raster.beside(straight, (side + 1) % 4);
      const cost = here.cost + (costs[next] ?? Infinity) * (side < 4 ? 1 : Math.SQRT2);
      if (cost >= (reached.get(next)?.cost ?? Infinity)) continue;
      reached.set(next, { cost, from: cell, isDone: false });
      const estimate = Math.floor(cost + distance(raster.pointOf(next), ends[1]) / raster.step);
      (queue[Math.max(rank, estimate)] ??= []).push(next);
    }
  }
  const way: Point[] = [];
  for (let cell = reached.get(goal)?.from ?? -1; cell >= 0 && cell !== start; cell = reached.get(cell)?.from ?? -1)
    way.unshift(raster.pointOf(cell));
  return eased([ends[0], ...way, ends[1]], 14).filter((_, n, all) => n % 2 === 0 || n === all.length - 1);
}

/** Smoothed, with its ends where they were. */
export function eased(line: Point[], passes: number): Point[] {
  const once = line.map((point, n) => (n > 0 && n < line.length - 1 ? middle(line.slice(n - 1, n + 2)) : point));
  return passes > 1 ? eased(once, passes - 1) : once;
}

/** The point so far along a line, with the heading there. */
export function pointAlong(line: Point[], far: number): Point & { heading: number } {
  const [from = { x: 0, y: 0 }, to = from, ...rest] = line;
  const [length, heading] = [distance(from, to), headingOf(from, to)];
  if (far > length && rest.length > 0) return pointAlong([to, ...rest], far - length);
  return { ...towards(from, heading, Math.min(far, length)), heading };
}

export function lengthOf(line: Point[]): number {
  return line.reduce((sum, point, n) => sum + distance(point, line[n + 1] ?? point), 0);
}
