/** The country that we make up for a map with no picture: land round its places and roads, and sea where ships go. */
import { distance, encloses, type Point, type Size } from "../../../art/plane";
import { cheapestWay, lengthOf, type Course } from "./courses";
import type { Layout, Node } from "./layout";
import { Raster, swell } from "./raster";

export interface Land {
  raster: Raster;
  /** Above the sea's level, in about the distance to the coast. */
  heights: Float32Array;
  /** How far from any place or road. */
  clearances: Float32Array;
  /** The number of the place whose region it is, or -1. Regions run a little way out to sea. */
  owners: Int32Array;
  /** As given, but those by sea go round the land. */
  courses: Course[];
}

const DEEP = -45;
const FAR = 40;
/** Of the ground that is always dry round a place, and to each side of a road. */
const DRY = { place: 25, road: 9 };
/** The cells that may be tried for all sea lanes together. Any left over keep their plain curves. */
const MOST_EFFORT = 250_000;

const raise = (field: Float32Array, cell: number, to: number) => (field[cell] = Math.max(field[cell] ?? to, to));
const lower = (field: Float32Array, cell: number, to: number) => (field[cell] = Math.min(field[cell] ?? to, to));

const halved = (points: Point[]) => points.filter((_, n) => n % 2 === 0);

/** Each cell goes to the area that it is in, or else to the nearest place, by a measure that makes borders wander. */
function ownersOf(raster: Raster, nodes: Node[], roads: Course[]): Int32Array {
  const owners = new Int32Array(raster.length).fill(-1);
  const least = new Float32Array(raster.length).fill(250);
  const wandered = Array.from(owners, (_, cell) => {
    const at = raster.pointOf(cell);
    const by = (salt: number) => 13 * swell(at, 70, salt) + 5 * swell(at, 26, salt);
    return { x: at.x + by(1), y: at.y + by(2) };
  });
  const claim = (cell: number, { index }: Node, far: number) => {
    if (far >= (least[cell] ?? 0)) return;
    least[cell] = far;
    owners[cell] = index;
  };
  // A road runs only through the regions of its ends.
  for (const { from, to, points } of roads) {
    raster.along(halved(points), 16, (cell, off) => {
      const at = wandered[cell] ?? from;
      if (off < 16) claim(cell, distance(at, from) < distance(at, to) ? from : to, 30 + 2 * off);
    });
  }
  for (const node of nodes) {
    const { area, room } = node;
    raster.round([node], Math.min(250, 90 + room), (cell, at) => {
      const near = distance(at, node);
      claim(cell, node, near < DRY.place ? near - 2 * DRY.place : distance(wandered[cell] ?? at, node));
    });
    if (!area) continue;
    raster.along([...area, ...area.slice(0, 1)], FAR, (cell, off) => claim(cell, node, off));
    raster.round(area, 0, (cell, at) => {
      const loose = wandered[cell] ?? at;
      if (encloses(area, { x: (at.x + loose.x) / 2, y: (at.y + loose.y) / 2 })) claim(cell, node, -1);
    });
  }
  return owners;
}

function clearancesOf(raster: Raster, nodes: Node[], roads: Course[]): Float32Array {
  const field = new Float32Array(raster.length).fill(FAR);
  for (const node of nodes) raster.along([node], FAR + DRY.place, (cell, off) => lower(field, cell, off - DRY.place));
  for (const { points } of roads) raster.along(halved(points), 24, (cell, off) => lower(field, cell, off - DRY.road));
  return field;
}

function groundOf(raster: Raster, nodes: Node[], roads: Course[], ports: Set<Node>): Float32Array {
  const field = new Float32Array(raster.length).fill(DEEP);
  const heap = (line: Point[], width: number) =>
    raster.along(line, width - DEEP, (cell, off) => raise(field, cell, width - off));
  for (const node of nodes) {
    const { area } = node;
    heap([node], area ? 36 : ports.has(node) ? 48 : Math.min(Math.max(0.6 * node.room, 62), 84));
    if (!area) continue;
    heap([...area, ...area.slice(0, 1)], 6);
    raster.round(area, 0, (cell, at) => encloses(area, at) && raise(field, cell, FAR));
  }
  for (const { from, to, points } of roads) {
    const width = from.area && to.area ? 18 : Math.min(0.36 * lengthOf(points), 62);
    heap(lengthOf(points) < 160 ? [from, to] : points.filter((_, n) => n % 4 === 0), width);
  }
  return field;
}

/** What roads enclose is land too, unless a port stands by it. */
function fillHollows(raster: Raster, heights: Float32Array, isByPort: (cell: number) => boolean): void {
  const ocean = new Set([0, raster.length - 1]);
  for (const cell of ocean) {
    for (let side = 0; side < 4; side++) {
      const next = raster.beside(cell, side);
      if ((heights[next] ?? 1) <= 0) ocean.add(next);
    }
  }
  heights.forEach((height, cell) => {
    if (height <= 0 && !ocean.has(cell) && !(height < -12 && isByPort(cell))) heights[cell] = FAR;
  });
}

/** For each place, a number that it shares with all that can be reached from it by land. */
function islandsOf(nodes: Node[], roads: Course[]): number[] {
  const parents = nodes.map(({ index }) => index);
  const root = (index: number): number =>
    parents[index] === index ? index : (parents[index] = root(parents[index] ?? 0));
  for (const { from, to } of roads) parents[root(from.index)] = root(to.index);
  return nodes.map(({ index }) => root(index));
}

/** Water parts the lands that only ships join. */
function cutStraits(raster: Raster, owners: Int32Array, islands: number[], cut: (line: Point[]) => void): void {
  owners.forEach((owner, cell) => {
    const differs = (side: number) => {
      const other = owners[raster.beside(cell, side)] ?? -1;
      return other >= 0 && islands[other] !== islands[owner];
    };
    if (owner >= 0 && (differs(1) || differs(2))) cut([raster.pointOf(cell)]);
  });
}

function roughened(raster: Raster, heights: Float32Array, { width, height }: Size): Float32Array {
  return raster.blurred(raster.blurred(heights)).map((level, cell) => {
    const at = raster.pointOf(cell);
    const fromEdge = Math.min(at.x, at.y, width - at.x, height - at.y);
    const rough = 15 * swell(at, 75, 3) + 9 * swell(at, 31, 4) + 4.5 * swell(at, 14, 5);
    return Math.min(level + rough, fromEdge - 24 + rough / 2);
  });
}

export function landOf({ nodes, size }: Layout, given: Course[]): Land {
  const raster = new Raster(size);
  const [roads, lanes] = [given.filter(({ isSea }) => !isSea), given.filter(({ isSea }) => isSea)];
  const ports = new Set(lanes.flatMap(({ from, to }) => [from, to]));
  const [owners, clearances] = [ownersOf(raster, nodes, roads), clearancesOf(raster, nodes, roads)];
  const ground = groundOf(raster, nodes, roads, ports);
  const isPort = nodes.map((node) => ports.has(node));
  fillHollows(raster, ground, (cell) => isPort[owners[cell] ?? -1] ?? false);
  const heights = roughened(raster, ground, size);

  const cut = (line: Point[]) =>
    raster.along(line, FAR, (cell, off) => {
      if (off - 28 > (heights[cell] ?? 0)) return;
      const at = raster.pointOf(cell);
      lower(heights, cell, off - 17 - 7 * swell(at, 45, 6) - 4 * swell(at, 16, 7));
    });
  if (lanes.length > 0) cutStraits(raster, owners, islandsOf(nodes, roads), cut);

  // A lane likes open water, and would go far rather than cross a road.
  const costs = heights.map((level, cell) => {
    const [clear, { x, y }] = [clearances[cell] ?? 0, raster.pointOf(cell)];
    const isAtEdge = Math.min(x, y, size.width - x, size.height - y) < 12;
    return 1 + Math.min(Math.max(level + 16, 0), 40) / 10 + (clear < 4 || isAtEdge ? 14 : clear < 16 ? 3 : 0);
  });
  const effort = { left: MOST_EFFORT };
  const courses = given.map((course) => {
    if (!course.isSea) return course;
    const points = cheapestWay(raster, [course.from, course.to], costs, effort) ?? course.points;
    cut(points);
    // The next keeps its distance.
    raster.along(points, raster.step, (cell, off) => off < raster.step && raise(costs, cell, 1.7));
    return { ...course, points };
  });

  clearances.forEach((clear, cell) => {
    if (clear < raster.step) raise(heights, cell, -clear);
    if ((heights[cell] ?? 0) < -2 * raster.step) owners[cell] = -1;
  });
  return { raster, heights, clearances, owners, courses };
}

export function coastOf({ raster, heights }: Land): Point[][] {
  const rings = raster.borders(heights.keys(), (cell) => (heights[cell] ?? 0) > 0);
  return rings
    .filter((ring) => ring.length > 6)
    .map((ring) =>
      ring.map((crossing) => {
        const [above = 1, below = -1] = crossing.map((cell) => heights[cell]);
        return raster.pointOn(crossing, above / (above - below));
      }),
    );
}
