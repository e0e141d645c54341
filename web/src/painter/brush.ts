/** What a stroke does to a plot. A stroke that changes nothing gives back the same plot. */
import type { Point } from "../art/plane";
import { hexAt, RADIUS } from "../hex/geometry";
import { heightOf } from "./terrain";
import {
  amended,
  BLANK,
  endsOf,
  GAP,
  indexOf,
  isLand,
  isOn,
  neighbours,
  pairOf,
  ROAD,
  type Area,
  type AreaKind,
  type Extent,
  type Line,
  type Pair,
  type EditableMap,
} from "./editableMap";
import { hexesUnder, sideNear, sidesAlong, sidesTouched, stretchesAlong } from "./pointerPath";

/** Rings of hexes round the pointer's own; all that join it and are like it; or any hexes that a function picks. */
export type BrushShape = number | "fill" | ((hex: string) => string[]);

export type Brush =
  | { paints: "terrain" | "heights"; mark: string; shape: BrushShape }
  | { paints: "road hexes"; erase: boolean; shape: BrushShape }
  | { paints: "area"; kind: AreaKind; index: number; erase: boolean; shape: BrushShape }
  | { paints: "lines"; line: Line; erase: boolean; round?: boolean }
  | { paints: "roads"; erase: boolean };

const ERASER = { lines: 0.4 * RADIUS, roads: 0.6 * RADIUS };
export const PAIR_NAMES = ["west", "east"];

function spread(extent: Extent, from: string[], rings: number, admits: (hex: string) => boolean): string[] {
  const reached = new Set(from);
  for (let edge = from, ring = 0; edge.length > 0 && ring < rings; ring++) {
    edge = [...new Set(edge.flatMap((hex) => neighbours(extent, hex)))].filter(
      (hex) => !reached.has(hex) && admits(hex),
    );
    for (const hex of edge) reached.add(hex);
  }
  return [...reached];
}

/** The hexes that a tip covers on its way. Terrain bounds a fill, and so does height when `byHeight`. */
export function covered(map: EditableMap, shape: BrushShape, points: Point[], byHeight = false): string[] {
  const under = hexesUnder(points).filter((hex) => isOn(map, hex));
  if (typeof shape === "number") return spread(map, under, shape, () => true);
  const [start] = under;
  if (start === undefined) return [];
  if (shape !== "fill") return shape(start);
  const look = (hex: string) =>
    [map.terrain[indexOf(map, hex)], byHeight && heightOf(map.heights[indexOf(map, hex)])].join();
  return spread(map, [start], Infinity, (hex) => look(hex) === look(start));
}

function marked(map: EditableMap, layer: "terrain" | "heights", hexes: string[], mark: string): EditableMap {
  const places = hexes.map((hex) => indexOf(map, hex)).filter((index) => map[layer][index] !== mark);
  if (places.length === 0) return map;
  const marks = map[layer].slice();
  for (const index of places) marks[index] = mark;
  return { ...map, [layer]: marks };
}

/** An objective with no hexes is gone. The two ends, or the two zones, go only together. */
function withoutEmpty(kind: AreaKind, areas: Area[]): Area[] {
  const isHeld = ({ hexes, invalid }: Area) => hexes.length + invalid.length > 0;
  return kind === "objective" ? areas.filter(isHeld) : areas.some(isHeld) ? areas : [];
}

/** Keeps what stands wholly on hexes for which `move` has a place, and moves it there. */
export function withHexesMoved(map: EditableMap, move: (hex: string) => string | undefined): EditableMap {
  const pair = (old: Pair) => {
    const [a, b] = endsOf(old).map(move);
    return a && b ? [`${a} ${b}`] : [];
  };
  const areas = (kind: AreaKind) =>
    withoutEmpty(
      kind,
      map[kind].map((area) => ({ ...area, hexes: area.hexes.flatMap((hex) => move(hex) ?? []) })),
    );
  const labels = Object.entries(map.labels).map(([hex, text]) => [isOn(map, hex) ? move(hex) : hex, text] as const);
  return {
    ...map,
    lines: new Map([...map.lines].flatMap(([old, line]) => pair(old).map((moved) => [moved, line] as const))),
    roads: new Set([...map.roads].flatMap(pair)),
    road_end: areas("road_end"),
    zone: areas("zone"),
    objective: areas("objective"),
    labels: Object.fromEntries(labels.flatMap(([hex, text]) => (hex ? [[hex, text] as const] : []))),
    site: map.site.flatMap((site) => {
      const hex = move(site.hex);
      return hex ? [{ ...site, hex }] : [];
    }),
  };
}

/** Where there is no hex, nothing else can be. */
function withGaps(map: EditableMap, hexes: string[]): EditableMap {
  const cut = marked(map, "terrain", hexes, GAP);
  if (cut === map) return map;
  return withHexesMoved(marked(cut, "heights", hexes, BLANK), (hex) => (isLand(cut, hex) ? hex : undefined));
}

export function unusedName(word: string, taken: unknown[]): string {
  let count = taken.length + 1;
  while (taken.includes(`${word} ${count}`)) count++;
  return `${word} ${count}`;
}

/** The areas of a kind, with those that the painter offers but that have no hex yet. */
export function offered(map: EditableMap, kind: AreaKind): Area[] {
  const names = map[kind].map(({ details }) => details.name);
  const fresh =
    kind === "objective"
      ? [{ name: unusedName("Objective", names), points: 1 }]
      : PAIR_NAMES.filter((name) => !names.includes(name))
          .slice(0, Math.max(0, 2 - names.length))
          .map((name) => ({ name }));
  return [...map[kind], ...fresh.map((details) => ({ details, hexes: [], invalid: [] }))];
}

/** A hex given to one area is taken from the others of its kind. */
function withArea(map: EditableMap, kind: AreaKind, index: number, hexes: string[], erase: boolean): EditableMap {
  const [before, touched] = [offered(map, kind), new Set(hexes)];
  const after = before.map((area, place) => {
    const others = area.hexes.filter((hex) => !touched.has(hex));
    return { ...area, hexes: place === index && !erase ? [...others, ...hexes] : others };
  });
  if (after.every((area, place) => area.hexes.length === before[place]?.hexes.length)) return map;
  return { ...map, [kind]: withoutEmpty(kind, after) };
}

export function withoutArea(map: EditableMap, kind: AreaKind, index: number): EditableMap {
  const areas = map[kind].map((area, place) => (place === index ? { ...area, hexes: [], invalid: [] } : area));
  return { ...map, [kind]: withoutEmpty(kind, areas) };
}

function withLines(map: EditableMap, sides: Pair[], line: Line | undefined): EditableMap {
  const fresh = sides.filter((pair) => map.lines.get(pair) !== line);
  if (fresh.length === 0) return map;
  const lines = new Map(map.lines);
  for (const pair of fresh) {
    if (line) lines.set(pair, line);
    else lines.delete(pair);
  }
  return { ...map, lines };
}

/** Of the patch of one terrain; or on clear ground, of one height. */
function edgeOf(map: EditableMap, points: Point[]): Pair[] {
  const isClear = points.slice(0, 1).some((at) => map.terrain[indexOf(map, hexAt(at))] === BLANK);
  const patch = new Set(covered(map, "fill", points.slice(0, 1), isClear));
  return [...patch].flatMap((hex) =>
    neighbours(map, hex)
      .filter((next) => !patch.has(next))
      .map((next) => pairOf(hex, next)),
  );
}

function withRoads(map: EditableMap, stretches: Pair[], erase: boolean): EditableMap {
  const roads = new Set(map.roads);
  for (const pair of stretches) roads[erase ? "delete" : "add"](pair);
  return roads.size === map.roads.size ? map : { ...map, roads };
}

/** A tap in the middle of a hex takes all of its roads. */
function roadsErased(map: EditableMap, points: Point[]): Pair[] {
  const touched = sidesTouched(points, ERASER.roads).filter((pair) => map.roads.has(pair));
  const [tap, more] = points;
  return !tap || more || touched.length > 0
    ? touched
    : [...map.roads].filter((pair) => endsOf(pair).includes(hexAt(tap)));
}

export function painted(map: EditableMap, brush: Brush, points: Point[]): EditableMap {
  const onLand = (hex: string) => isLand(map, hex);
  const inland = (pair: Pair) => pair.length === 9 && endsOf(pair).every(onLand);
  switch (brush.paints) {
    case "terrain": {
      const hexes = covered(map, brush.shape, points);
      return brush.mark === GAP ? withGaps(map, hexes) : marked(map, "terrain", hexes, brush.mark);
    }
    case "heights":
      return marked(map, "heights", covered(map, brush.shape, points, true).filter(onLand), brush.mark);
    case "road hexes": {
      const takes = brush.erase ? (hex: string) => map.terrain[indexOf(map, hex)] === ROAD : onLand;
      return marked(map, "terrain", covered(map, brush.shape, points).filter(takes), brush.erase ? BLANK : ROAD);
    }
    case "area": {
      const hexes = covered(map, brush.shape, points, true).filter((hex) => brush.erase || onLand(hex));
      return withArea(map, brush.kind, brush.index, hexes, brush.erase);
    }
    case "lines":
      if (brush.round) return withLines(map, edgeOf(map, points).filter(inland), brush.erase ? undefined : brush.line);
      if (!brush.erase) return withLines(map, sidesAlong(points).filter(inland), brush.line);
      return withLines(map, points.length > 1 ? sidesTouched(points, ERASER.lines) : points.map(sideNear), undefined);
    case "roads":
      return withRoads(
        map,
        brush.erase ? roadsErased(map, points) : stretchesAlong(points).filter(inland),
        brush.erase,
      );
  }
}

export function withLabel(map: EditableMap, hex: string, text: string): EditableMap {
  return { ...map, labels: amended(map.labels, { [hex]: text || undefined }) };
}
