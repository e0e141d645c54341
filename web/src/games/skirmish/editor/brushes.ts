/** What a stroke does to a skirmish's heights, roads, lines and areas. */
import type { Point } from "../../../art/plane";
import { hexAt, RADIUS } from "../../../hex/geometry";
import { covered, marked, unusedName, type Brush, type BrushShape } from "../../../painter/brush";
import {
  BLANK,
  indexOf,
  isLand,
  joinsLand,
  neighbours,
  pairOf,
  type EditableMap,
  type Pair,
} from "../../../painter/editableMap";
import { sideNear, sidesAlong, sidesTouched } from "../../../painter/pointerPath";
import { ROAD, withoutEmpty, type Area, type AreaKind, type DraftMap, type Line } from "./mapFormat";

const ERASER_REACH = 0.4 * RADIUS;
const SIDE_NAMES = ["west", "east"];

export function heightBrush(height: number, shape: BrushShape): Brush {
  const paint: Brush["paint"] = (map, points) => {
    const hexes = covered(map, shape, points, true).filter((hex) => isLand(map, hex));
    return marked(map, "heights", hexes, height > 0 ? String(height) : BLANK);
  };
  return { paint, shape };
}

export function roadBrush(erase: boolean, shape: BrushShape): Brush {
  const paint: Brush["paint"] = (map, points) => {
    const takes = (hex: string) => (erase ? map.terrain[indexOf(map, hex)] === ROAD : isLand(map, hex));
    return marked(map, "terrain", covered(map, shape, points).filter(takes), erase ? BLANK : ROAD);
  };
  return { paint, shape };
}

function withLines(map: DraftMap, sides: Pair[], line: Line | undefined): DraftMap {
  const fresh = sides.filter((pair) => map.lines.get(pair) !== line);
  if (fresh.length === 0) return map;
  const lines = new Map(map.lines);
  for (const pair of fresh) {
    if (line) lines.set(pair, line);
    else lines.delete(pair);
  }
  return { ...map, lines };
}

/** The sides round the patch of one terrain; or on clear ground, of one height. */
function edgeOf(map: EditableMap, points: Point[]): Pair[] {
  const isClear = points.slice(0, 1).some((at) => map.terrain[indexOf(map, hexAt(at))] === BLANK);
  const patch = new Set(covered(map, "fill", points.slice(0, 1), isClear));
  return [...patch].flatMap((hex) =>
    neighbours(map, hex)
      .filter((next) => !patch.has(next))
      .map((next) => pairOf(hex, next)),
  );
}

/** With no `line` it erases. If `round`, it takes the whole edge of a patch. */
export function lineBrush(line: Line | undefined, round: boolean): Brush<DraftMap> {
  const paint = (map: DraftMap, points: Point[]) => {
    if (!line && !round)
      return withLines(map, points.length > 1 ? sidesTouched(points, ERASER_REACH) : points.map(sideNear), undefined);
    const sides = (round ? edgeOf(map, points) : sidesAlong(points)).filter((pair) => joinsLand(map, pair));
    return withLines(map, sides, line);
  };
  return round ? { paint, shape: "fill" } : { paint, isPath: line !== undefined };
}

/** The areas of a kind, with those that the painter offers but that have no hex yet. */
export function offeredAreas(map: DraftMap, kind: AreaKind): Area[] {
  const names = map[kind].map(({ details }) => details.name);
  const fresh =
    kind === "objective"
      ? [{ name: unusedName("Objective", names), points: 1 }]
      : SIDE_NAMES.filter((name) => !names.includes(name))
          .slice(0, Math.max(0, 2 - names.length))
          .map((name) => ({ name }));
  return [...map[kind], ...fresh.map((details) => ({ details, hexes: [], invalid: [] }))];
}

/** A hex given to one area is taken from the others of its kind. */
export function areaBrush(kind: AreaKind, index: number, erase: boolean, shape: BrushShape): Brush<DraftMap> {
  const paint = (map: DraftMap, points: Point[]) => {
    const hexes = covered(map, shape, points, true).filter((hex) => erase || isLand(map, hex));
    const [before, touched] = [offeredAreas(map, kind), new Set(hexes)];
    const after = before.map((area, place) => {
      const others = area.hexes.filter((hex) => !touched.has(hex));
      return { ...area, hexes: place === index && !erase ? [...others, ...hexes] : others };
    });
    if (after.every((area, place) => area.hexes.length === before[place]?.hexes.length)) return map;
    return { ...map, [kind]: withoutEmpty(kind, after) };
  };
  return { paint, shape };
}

export function withoutArea(map: DraftMap, kind: AreaKind, index: number): DraftMap {
  const areas = map[kind].map((area, place) => (place === index ? { ...area, hexes: [], invalid: [] } : area));
  return { ...map, [kind]: withoutEmpty(kind, areas) };
}
