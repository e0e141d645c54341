/** What a pointer passed over: hexes, steps from hex to hex, or sides. */
import { distance, middle, type Point } from "../art/plane";
import { centre, corners, directionTo, hexAt, neighbour, RADIUS } from "../hex/geometry";
import { endsOf, pairOf, type Pair } from "./editableMap";

const STRIDE = RADIUS / 6;
/** How near a drag must come to a centre or a corner to snap to it. */
const SNAP = { centre: 0.8 * RADIUS, corner: 0.55 * RADIUS };

/** A quick drag is reported in long jumps. */
function filledIn(points: Point[]): Point[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = Math.max(1, Math.ceil(distance(from, to) / STRIDE));
    const along = (axis: keyof Point, step: number) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    return Array.from({ length: steps }, (_, step) => ({ x: along("x", step + 1), y: along("y", step + 1) }));
  });
}

export function hexesUnder(points: Point[]): string[] {
  return [...new Set(filledIn(points).map(hexAt))];
}

export function sideNear(at: Point): Pair {
  const hex = hexAt(at);
  return pairOf(hex, neighbour(hex, directionTo(centre(hex), at)));
}

export function middleOf(pair: Pair): Point {
  return middle(endsOf(pair).map(centre));
}

const isSame = (a: Point, b: Point | undefined) => b !== undefined && distance(a, b) < 1;

function nearest(places: Point[], to: Point): Point {
  return places.reduce((best, place) => (distance(place, to) < distance(best, to) - 1e-6 ? place : best));
}

interface Lattice {
  snap: number;
  nodeNear: (at: Point) => Point;
  next: (from: Point, to: Point) => Point;
}

const CENTRES: Lattice = {
  snap: SNAP.centre,
  nodeNear: (at) => centre(hexAt(at)),
  next: (from, to) => centre(neighbour(hexAt(from), directionTo(from, to))),
};

const CORNERS: Lattice = {
  snap: SNAP.corner,
  nodeNear: (at) => nearest(corners(hexAt(at)), at),
  next: (from, to) => {
    const touching = [-1, 1].flatMap((x) => [-2, 2].map((y) => hexAt({ x: from.x + x * 2, y: from.y + y })));
    const all = touching.flatMap((hex) => corners(hex));
    return nearest(
      all.filter((corner) => Math.abs(distance(corner, from) - RADIUS) < 1),
      to,
    );
  },
};

/** The steps from node to node. Going back along the path removes them again. */
function stepsOn({ snap, nodeNear, next }: Lattice, points: Point[]): [Point, Point][] {
  const path = points.slice(0, 1).map(nodeNear);
  const dense = filledIn(points);
  dense.forEach((at, index) => {
    const goal = nodeNear(at);
    if (distance(at, goal) > snap && index < dense.length - 1) return;
    for (let here = path.at(-1); here && !isSame(goal, here); here = path.at(-1)) {
      const step = next(here, goal);
      if (isSame(step, path.at(-2))) path.pop();
      else path.push(step);
    }
  });
  return path.slice(1).map((to, index) => [path[index] ?? to, to]);
}

export function stretchesAlong(points: Point[]): Pair[] {
  return stepsOn(CENTRES, points).map(([from, to]) => pairOf(hexAt(from), hexAt(to)));
}

/** A tap, or a drag that reaches no second corner, means the nearest side. */
export function sidesAlong(points: Point[]): Pair[] {
  const steps = stepsOn(CORNERS, points);
  return steps.length > 0 ? steps.map((ends) => sideNear(middle(ends))) : points.slice(0, 1).map(sideNear);
}

/** The sides whose middles were passed within `reach`. */
export function sidesTouched(points: Point[], reach: number): Pair[] {
  const sides = filledIn(points).map((at) => ({ at, pair: sideNear(at) }));
  return [...new Set(sides.filter(({ at, pair }) => distance(at, middleOf(pair)) <= reach).map(({ pair }) => pair))];
}
