/** The shapes of the countryside. Each is one path, so that a large map stays a few dozen elements. */
import {
  centre,
  coordinates,
  DIRECTIONS,
  distance,
  hexName,
  middle,
  sideEnds,
  towards,
  type Direction,
  type Point,
} from "./geometry";
import { borders, curve, pairs, polygon, polyline, relax, xy } from "./outline";

export interface Sheet {
  columns: number;
  rows: number;
  hexes: { hex: string; terrain: string; height: number }[];
  lines: { hex: string; side: Direction; kind: string }[];
  labels: { hex: string; text: string }[];
}

/** A fixed number from 0 to 1 for each place, so that a map always looks the same. */
function noise(at: Point, salt: number): number {
  const wave = Math.sin(at.x * 12.9898 + at.y * 78.233 + salt * 37.719) * 43758.5453;
  return wave - Math.floor(wave);
}

function nudge(at: Point, reach: number, salt = 0): Point {
  return towards(at, 360 * noise(at, salt), reach * Math.sqrt(noise(at, salt + 0.5)));
}

function disc(at: Point, radius: number): string {
  const [r, d] = [radius.toFixed(1), (2 * radius).toFixed(1)];
  return `M${xy({ x: at.x - radius, y: at.y })}a${r} ${r} 0 1 0 ${d} 0a${r} ${r} 0 1 0 -${d} 0`;
}

/** Ground that touches the edge of the sheet runs on beyond it, instead of ending in a rounded tip. */
function runningOff(sheet: Sheet, hexes: string[]): string[] {
  const beyond = (value: number, last: number) =>
    value === 1 ? [1, 0, -1, -2] : value === last ? [last, last + 1, last + 2, last + 3] : [value];
  return hexes.flatMap((hex) => {
    const [column, row] = coordinates(hex);
    return beyond(column, sheet.columns).flatMap((c) => beyond(row, sheet.rows).map((r) => hexName(c, r)));
  });
}

export function shores(sheet: Sheet, hexes: string[], passes: number, wobble: number): Point[][] {
  return borders(runningOff(sheet, hexes)).map((ring) =>
    relax(ring, ring.length > 12 ? passes : 0).map((point) => nudge(point, wobble)),
  );
}

export function patch(sheet: Sheet, hexes: string[], passes: number, wobble: number): string {
  return shores(sheet, hexes, passes, wobble).map(curve).join("");
}

/** Short strokes up the slope from a contour, as on an engraved map. */
export function hachures(ring: Point[]): string {
  const finer = (points: Point[]) =>
    relax(
      pairs(points).flatMap((side) => [side[0], middle(side)]),
      1,
    );
  return pairs(finer(finer(finer(ring))))
    .map(([a, b], index) => {
      const length = ((index % 2 === 0 ? 9 : 5) + 3 * noise(a, 1)) / distance(a, b);
      return polyline([a, { x: a.x - (b.y - a.y) * length, y: a.y + (b.x - a.x) * length }]);
    })
    .join("");
}

/** Spots spread round the middle of each hex; `share` of them are kept. */
function scatter(hexes: string[], count: number, share: number, salt: number): Point[] {
  return hexes.flatMap((hex) => {
    const at = centre(hex);
    const turn = 360 * noise(at, salt);
    return Array.from({ length: count }, (_, index) =>
      nudge(towards(at, turn + (360 * index) / count, 14), 5, salt),
    ).filter((spot) => noise(spot, salt + 2) < share);
  });
}

export function mottles(hexes: string[], salt: number): string {
  return scatter(hexes, 1, 0.22, salt)
    .map((at) => curve([0, 1, 2, 3, 4, 5, 6].map((n) => towards(at, n * 51, 25 + 60 * noise(at, n + salt)))))
    .join("");
}

export function tufts(hexes: string[]): string {
  return scatter(hexes, 3, 0.3, 3)
    .map((at) => `M${xy(at)}m-2 0l-1.6 -2.8m3.6 2.8v-4m2 4l1.6 -2.8`)
    .join("");
}

export function pebbles(hexes: string[]): string {
  return scatter(hexes, 5, 0.55, 4)
    .map((at) => disc(nudge(at, 9), 0.5 + 0.8 * noise(at, 5)))
    .join("");
}

export function ripples(hexes: string[]): string {
  return hexes.map((hex) => `M${xy(nudge(centre(hex), 7))}m-9 0q3 -3 6 0t6 0t6 0`).join("");
}

export function bushes(hexes: string[]): { crowns: string; lights: string } {
  const spots = scatter(hexes, 4, 0.8, 6).map((at) => ({ at, size: 2.4 + 1.8 * noise(at, 7) }));
  return {
    crowns: spots
      .flatMap(({ at, size }) => [0, 1, 2, 3, 4].map((n) => disc(towards(at, n * 72 + at.x * 9, size * 0.9), size)))
      .join(""),
    lights: spots.map(({ at, size }) => disc(towards(at, 315, size * 0.55), size * 0.8)).join(""),
  };
}

export function boulders(hexes: string[]): { stones: string; lights: string } {
  const spots = [
    ...scatter(hexes, 5, 1, 8).map((at) => ({ at, size: 7 + 4 * noise(at, 9) })),
    ...hexes.map((hex) => ({ at: centre(hex), size: 13 })),
  ];
  const stone = (at: Point, size: number, seed: Point) =>
    polygon(
      [0, 1, 2, 3, 4, 5].map((n) => towards(at, n * 60 + 45 * noise(seed, n), size * (0.8 + 0.3 * noise(seed, -n)))),
    );
  return {
    stones: spots.map(({ at, size }) => stone(at, size, at)).join(""),
    lights: spots.map(({ at, size }) => stone(towards(at, 315, size * 0.25), size * 0.6, at)).join(""),
  };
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
