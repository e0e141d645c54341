/** The outlines of a hex map's ground, and its grid. */
import { curve, middle, polyline, relax, type Point } from "../art/plane";
import { nudge } from "../art/scenery";
import { coordinates, DIRECTIONS, hexName, sideEnds, type Direction } from "./geometry";
import { borders } from "./outline";

export interface HexMap {
  columns: number;
  rows: number;
  hexes: { hex: string; terrain: string; height: number }[];
  lines: { hex: string; side: Direction; kind: string }[];
  labels: { hex: string; text: string }[];
}

type Extent = Pick<HexMap, "columns" | "rows">;

/** Ground that touches the edge of the sheet runs on beyond it, instead of ending in a rounded tip. */
function runningOff(map: Extent, hexes: string[]): string[] {
  const beyond = (value: number, last: number) =>
    value === 1 ? [1, 0, -1, -2] : value === last ? [last, last + 1, last + 2, last + 3] : [value];
  return hexes.flatMap((hex) => {
    const [column, row] = coordinates(hex);
    return beyond(column, map.columns).flatMap((c) => beyond(row, map.rows).map((r) => hexName(c, r)));
  });
}

export function shores(map: Extent, hexes: string[], passes: number, wobble: number): Point[][] {
  return borders(runningOff(map, hexes)).map((ring) =>
    relax(ring, ring.length > 12 ? passes : 0).map((point) => nudge(point, wobble)),
  );
}

export function patch(map: Extent, hexes: string[], passes: number, wobble: number): string {
  return shores(map, hexes, passes, wobble).map(curve).join("");
}

export function sides(lines: { hex: string; side: Direction }[]): string {
  return lines.map((line) => polyline(sideEnds(line.hex, line.side))).join("");
}

/** Every hex side once, so that a see-through stroke is even. */
export function grid(hexes: string[]): string {
  const drawn = new Map<string, string>();
  for (const hex of hexes) {
    for (const side of DIRECTIONS) {
      const ends = sideEnds(hex, side);
      const { x, y } = middle(ends);
      drawn.set(`${Math.round(x * 4)} ${Math.round((y / Math.sqrt(3)) * 4)}`, polyline(ends));
    }
  }
  return [...drawn.values()].join("");
}
