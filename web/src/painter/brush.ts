/** What a stroke does to a map. A stroke that changes nothing gives back the same map. */
import type { Point } from "../art/plane";
import { BLANK, GAP, heightOf, indexOf, isLand, isOn, neighbours, type EditableMap, type Extent } from "./editableMap";
import { hexesUnder } from "./pointerPath";

/** Rings of hexes round the pointer's own; all that join it and are like it; or any hexes that a function picks. */
export type BrushShape = number | "fill" | ((hex: string) => string[]);

export interface Brush<Map extends EditableMap = EditableMap> {
  paint(map: Map, points: Point[]): Map;
  /** With any but a number of rings, a drag paints only where it began. */
  shape?: BrushShape;
  /** It is painted again from its start at each move, so that going back along it takes it up. */
  isPath?: boolean;
}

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

/** The hexes that a brush covers on its way. Terrain bounds a fill, and so does height when `byHeight`. */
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

export function marked(map: EditableMap, layer: "terrain" | "heights", hexes: string[], mark: string): EditableMap {
  const places = hexes.map((hex) => indexOf(map, hex)).filter((index) => map[layer][index] !== mark);
  if (places.length === 0) return map;
  const marks = map[layer].slice();
  for (const index of places) marks[index] = mark;
  return { ...map, [layer]: marks };
}

export function terrainBrush(mark: string, shape: BrushShape): Brush {
  const paint: Brush["paint"] = (old, points) => {
    const hexes = covered(old, shape, points);
    const map = marked(old, "terrain", hexes, mark);
    if (mark !== GAP || map === old) return map;
    // Where there is no hex, nothing else can be.
    return map.format.moveHexes(marked(map, "heights", hexes, BLANK), (hex) => (isLand(map, hex) ? hex : undefined));
  };
  return { paint, shape };
}

/** Such as "Site 3". */
export function unusedName(word: string, taken: unknown[]): string {
  let count = taken.length + 1;
  while (taken.includes(`${word} ${count}`)) count++;
  return `${word} ${count}`;
}
