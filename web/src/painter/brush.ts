/** What a stroke does to a plot. A stroke that changes nothing gives back the same plot. */
import type { Point } from "../art/plane";
import { hexAt, RADIUS } from "../hex/geometry";
import { heightOf } from "./kit";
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
  type Plot,
} from "./plot";
import { hexesUnder, sideNear, sidesAlong, sidesTouched, stretchesAlong } from "./trail";

/** Rings of hexes round the pointer's own; all that join it and are like it; or any hexes that a function picks. */
export type Tip = number | "fill" | ((hex: string) => string[]);

export type Brush =
  | { paints: "terrain" | "heights"; mark: string; tip: Tip }
  | { paints: "road hexes"; rub: boolean; tip: Tip }
  | { paints: "area"; kind: AreaKind; index: number; rub: boolean; tip: Tip }
  | { paints: "lines"; line: Line; rub: boolean; round?: boolean }
  | { paints: "roads"; rub: boolean };

const RUBBER = { lines: 0.4 * RADIUS, roads: 0.6 * RADIUS };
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
export function covered(plot: Plot, tip: Tip, points: Point[], byHeight = false): string[] {
  const under = hexesUnder(points).filter((hex) => isOn(plot, hex));
  if (typeof tip === "number") return spread(plot, under, tip, () => true);
  const [start] = under;
  if (start === undefined) return [];
  if (tip !== "fill") return tip(start);
  const look = (hex: string) =>
    [plot.terrain[indexOf(plot, hex)], byHeight && heightOf(plot.heights[indexOf(plot, hex)])].join();
  return spread(plot, [start], Infinity, (hex) => look(hex) === look(start));
}

function marked(plot: Plot, layer: "terrain" | "heights", hexes: string[], mark: string): Plot {
  const places = hexes.map((hex) => indexOf(plot, hex)).filter((index) => plot[layer][index] !== mark);
  if (places.length === 0) return plot;
  const marks = plot[layer].slice();
  for (const index of places) marks[index] = mark;
  return { ...plot, [layer]: marks };
}

/** An objective with no hexes is gone. The two ends, or the two zones, go only together. */
function inhabited(kind: AreaKind, areas: Area[]): Area[] {
  const isHeld = ({ hexes, strays }: Area) => hexes.length + strays.length > 0;
  return kind === "objective" ? areas.filter(isHeld) : areas.some(isHeld) ? areas : [];
}

/** Keeps what stands wholly on hexes for which `move` has a place, and moves it there. */
export function rehoused(plot: Plot, move: (hex: string) => string | undefined): Plot {
  const pair = (old: Pair) => {
    const [a, b] = endsOf(old).map(move);
    return a && b ? [`${a} ${b}`] : [];
  };
  const areas = (kind: AreaKind) =>
    inhabited(
      kind,
      plot[kind].map((area) => ({ ...area, hexes: area.hexes.flatMap((hex) => move(hex) ?? []) })),
    );
  const labels = Object.entries(plot.labels).map(([hex, text]) => [isOn(plot, hex) ? move(hex) : hex, text] as const);
  return {
    ...plot,
    lines: new Map([...plot.lines].flatMap(([old, line]) => pair(old).map((moved) => [moved, line] as const))),
    roads: new Set([...plot.roads].flatMap(pair)),
    road_end: areas("road_end"),
    zone: areas("zone"),
    objective: areas("objective"),
    labels: Object.fromEntries(labels.flatMap(([hex, text]) => (hex ? [[hex, text] as const] : []))),
    site: plot.site.flatMap((site) => {
      const hex = move(site.hex);
      return hex ? [{ ...site, hex }] : [];
    }),
  };
}

/** Where there is no hex, nothing else can be. */
function withGaps(plot: Plot, hexes: string[]): Plot {
  const cut = marked(plot, "terrain", hexes, GAP);
  if (cut === plot) return plot;
  return rehoused(marked(cut, "heights", hexes, BLANK), (hex) => (isLand(cut, hex) ? hex : undefined));
}

export function unusedName(word: string, taken: unknown[]): string {
  let count = taken.length + 1;
  while (taken.includes(`${word} ${count}`)) count++;
  return `${word} ${count}`;
}

/** The areas of a kind, with those that the painter offers but that have no hex yet. */
export function offered(plot: Plot, kind: AreaKind): Area[] {
  const names = plot[kind].map(({ details }) => details.name);
  const fresh =
    kind === "objective"
      ? [{ name: unusedName("Objective", names), points: 1 }]
      : PAIR_NAMES.filter((name) => !names.includes(name))
          .slice(0, Math.max(0, 2 - names.length))
          .map((name) => ({ name }));
  return [...plot[kind], ...fresh.map((details) => ({ details, hexes: [], strays: [] }))];
}

/** A hex given to one area is taken from the others of its kind. */
function withArea(plot: Plot, kind: AreaKind, index: number, hexes: string[], rub: boolean): Plot {
  const [before, touched] = [offered(plot, kind), new Set(hexes)];
  const after = before.map((area, place) => {
    const others = area.hexes.filter((hex) => !touched.has(hex));
    return { ...area, hexes: place === index && !rub ? [...others, ...hexes] : others };
  });
  if (after.every((area, place) => area.hexes.length === before[place]?.hexes.length)) return plot;
  return { ...plot, [kind]: inhabited(kind, after) };
}

export function withoutArea(plot: Plot, kind: AreaKind, index: number): Plot {
  const areas = plot[kind].map((area, place) => (place === index ? { ...area, hexes: [], strays: [] } : area));
  return { ...plot, [kind]: inhabited(kind, areas) };
}

function withLines(plot: Plot, sides: Pair[], line: Line | undefined): Plot {
  const fresh = sides.filter((pair) => plot.lines.get(pair) !== line);
  if (fresh.length === 0) return plot;
  const lines = new Map(plot.lines);
  for (const pair of fresh) {
    if (line) lines.set(pair, line);
    else lines.delete(pair);
  }
  return { ...plot, lines };
}

/** Of the patch of one terrain; or on clear ground, of one height. */
function edgeOf(plot: Plot, points: Point[]): Pair[] {
  const isClear = points.slice(0, 1).some((at) => plot.terrain[indexOf(plot, hexAt(at))] === BLANK);
  const patch = new Set(covered(plot, "fill", points.slice(0, 1), isClear));
  return [...patch].flatMap((hex) =>
    neighbours(plot, hex)
      .filter((next) => !patch.has(next))
      .map((next) => pairOf(hex, next)),
  );
}

function withRoads(plot: Plot, stretches: Pair[], rub: boolean): Plot {
  const roads = new Set(plot.roads);
  for (const pair of stretches) roads[rub ? "delete" : "add"](pair);
  return roads.size === plot.roads.size ? plot : { ...plot, roads };
}

/** A tap in the middle of a hex takes all of its roads. */
function roadsRubbed(plot: Plot, points: Point[]): Pair[] {
  const touched = sidesTouched(points, RUBBER.roads).filter((pair) => plot.roads.has(pair));
  const [tap, more] = points;
  return !tap || more || touched.length > 0
    ? touched
    : [...plot.roads].filter((pair) => endsOf(pair).includes(hexAt(tap)));
}

export function painted(plot: Plot, brush: Brush, points: Point[]): Plot {
  const onLand = (hex: string) => isLand(plot, hex);
  const inland = (pair: Pair) => pair.length === 9 && endsOf(pair).every(onLand);
  switch (brush.paints) {
    case "terrain": {
      const hexes = covered(plot, brush.tip, points);
      return brush.mark === GAP ? withGaps(plot, hexes) : marked(plot, "terrain", hexes, brush.mark);
    }
    case "heights":
      return marked(plot, "heights", covered(plot, brush.tip, points, true).filter(onLand), brush.mark);
    case "road hexes": {
      const takes = brush.rub ? (hex: string) => plot.terrain[indexOf(plot, hex)] === ROAD : onLand;
      return marked(plot, "terrain", covered(plot, brush.tip, points).filter(takes), brush.rub ? BLANK : ROAD);
    }
    case "area": {
      const hexes = covered(plot, brush.tip, points, true).filter((hex) => brush.rub || onLand(hex));
      return withArea(plot, brush.kind, brush.index, hexes, brush.rub);
    }
    case "lines":
      if (brush.round) return withLines(plot, edgeOf(plot, points).filter(inland), brush.rub ? undefined : brush.line);
      if (!brush.rub) return withLines(plot, sidesAlong(points).filter(inland), brush.line);
      return withLines(plot, points.length > 1 ? sidesTouched(points, RUBBER.lines) : points.map(sideNear), undefined);
    case "roads":
      return withRoads(plot, brush.rub ? roadsRubbed(plot, points) : stretchesAlong(points).filter(inland), brush.rub);
  }
}

export function withLabel(plot: Plot, hex: string, text: string): Plot {
  return { ...plot, labels: amended(plot.labels, { [hex]: text || undefined }) };
}
