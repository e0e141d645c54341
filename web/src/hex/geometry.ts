/** Where flat-topped hexes lie on the page. Even columns stand half a hex lower. */
import { distance, towards, type Point } from "../art/plane";

export const DIRECTIONS = ["N", "NE", "SE", "S", "SW", "NW"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** From centre to corner, in the units of all board art. */
export const RADIUS = 30;
/** From flat to flat. */
export const HEIGHT = RADIUS * Math.sqrt(3);

export function hexName(column: number, row: number): string {
  const digits = Math.max(2, String(column).length, String(row).length);
  const pad = (value: number) => String(value).padStart(digits, value < 0 ? " " : "0");
  return pad(column) + pad(row);
}

export function coordinates(hex: string): [column: number, row: number] {
  const half = hex.length / 2;
  return [Number(hex.slice(0, half)), Number(hex.slice(half))];
}

function centreAt(column: number, row: number): Point {
  return { x: RADIUS * (1.5 * column - 0.5), y: HEIGHT * (row - (column % 2 === 0 ? 0 : 0.5)) };
}

export function centre(hex: string): Point {
  return centreAt(...coordinates(hex));
}

export function mapSize(columns: number, rows: number): { width: number; height: number } {
  return { width: RADIUS * (1.5 * columns + 0.5), height: HEIGHT * (rows + 0.5) };
}

/** Degrees clockwise from north. */
export function bearing(direction: Direction): number {
  return 60 * DIRECTIONS.indexOf(direction);
}

/** The hex under a point, which may lie off the map. */
export function hexAt(point: Point): string {
  const left = Math.floor((point.x / RADIUS + 0.5) / 1.5);
  const nearestIn = (column: number): [number, number] => [
    column,
    Math.round(point.y / HEIGHT + (column % 2 === 0 ? 0 : 0.5)),
  ];
  const [a, b] = [nearestIn(left), nearestIn(left + 1)];
  return hexName(...(distance(point, centreAt(...a)) <= distance(point, centreAt(...b)) ? a : b));
}

/** The side of `from` that looks most nearly at `to`. */
export function directionTo(from: Point, to: Point): Direction {
  const sixths = Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 3) / Math.PI);
  return DIRECTIONS[(sixths + 6) % 6] ?? "N";
}

export function neighbour(hex: string, direction: Direction): string {
  return hexAt(towards(centre(hex), bearing(direction), HEIGHT));
}

/** Where an arrow key takes the cursor. It stops at the edge of the map. */
export function stepWithin(map: { columns: number; rows: number }, hex: string, right: number, down: number): string {
  const [column, row] = coordinates(hex);
  const within = (value: number, last: number) => Math.min(Math.max(value, 1), last);
  return hexName(within(column + right, map.columns), within(row + down, map.rows));
}

/** The two corners of a side, clockwise. */
export function sideEnds(hex: string, side: Direction, radius = RADIUS): [Point, Point] {
  const at = centre(hex);
  return [towards(at, bearing(side) - 30, radius), towards(at, bearing(side) + 30, radius)];
}

export function corners(hex: string, radius = RADIUS): Point[] {
  return DIRECTIONS.map((side) => sideEnds(hex, side, radius)[0]);
}
