/** How the grid lies on a photo. A camera sees a flat map through a projective map of the plane: a 3 by 3 matrix. */
import { distance, type Point } from "./plane";

type Row = [number, number, number];
export type Matrix = [Row, Row, Row];

/** A place on the map, and where it is in the photo. */
export interface Match {
  map: Point;
  photo: Point;
}

const each = <Item>(make: (index: 0 | 1 | 2) => Item): [Item, Item, Item] => [make(0), make(1), make(2)];
const dot = (a: Row, b: Row) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Row, b: Row): Row => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const transposed = (m: Matrix): Matrix => each((row) => each((column) => m[column][row]));
const lifted = ({ x, y }: Point): Row => [x, y, 1];
const determinant = ([a, b, c]: Matrix) => dot(a, cross(b, c));

/** `b`, then `a`. */
export function product(a: Matrix, b: Matrix): Matrix {
  return each((row) => each((column) => dot(a[row], transposed(b)[column])));
}

export function inverse(m: Matrix): Matrix {
  const adjugate = transposed([cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])]);
  return each((row) => each((column) => adjugate[row][column] / determinant(m)));
}

/** Less than 0 beyond the horizon. */
export function depthOf(m: Matrix, at: Point): number {
  return dot(m[2], lifted(at));
}

export function project(m: Matrix, at: Point): Point {
  return { x: dot(m[0], lifted(at)) / depthOf(m, at), y: dot(m[1], lifted(at)) / depthOf(m, at) };
}

export interface Motion {
  x?: number;
  y?: number;
  scale?: number;
  /** Clockwise. */
  degrees?: number;
}

/** Scales and turns about a point, then moves. */
export function motion({ x = 0, y = 0, scale = 1, degrees = 0 }: Motion, about: Point = { x: 0, y: 0 }): Matrix {
  const [cos, sin] = [scale * Math.cos((degrees * Math.PI) / 180), scale * Math.sin((degrees * Math.PI) / 180)];
  return [
    [cos, -sin, x + about.x - cos * about.x + sin * about.y],
    [sin, cos, y + about.y - sin * about.x - cos * about.y],
    [0, 0, 1],
  ];
}

/** Takes the axes to three points, and if there is a fourth, (1, 1, 1) to that. */
function frameOf(points: Point[]): Matrix | undefined {
  const [a, b, given, fourth] = points;
  if (!a || !b) return undefined;
  // Two points make a square's side, so the shape is kept.
  const c = given ?? { x: a.x - (b.y - a.y), y: a.y + (b.x - a.x) };
  const frame = transposed([lifted(a), lifted(b), lifted(c)]);
  if (Math.abs(determinant(frame)) <= 1e-3 * distance(a, b) * distance(a, c)) return undefined;
  if (!fourth) return frame;
  const weights = each((row) => dot(inverse(frame)[row], lifted(fourth)));
  if (weights.some((weight) => Math.abs(weight) < 1e-3)) return undefined;
  return each((row) => each((column) => frame[row][column] * weights[column]));
}

/**
 * From the map to the photo. Two matches give size and turn, three a slant too, and four the perspective.
 * Undefined if no camera could see them so: three in a line, a fold or a mirror.
 */
export function fitTo(matches: Match[]): Matrix | undefined {
  const [from, to] = [frameOf(matches.map(({ map }) => map)), frameOf(matches.map(({ photo }) => photo))];
  if (!from || !to) return undefined;
  const fit = product(to, inverse(from));
  return determinant(fit) > 0 && matches.every(({ map }) => depthOf(fit, map) > 0) ? fit : undefined;
}

interface Size {
  width: number;
  height: number;
}

/** Before any fitting, the whole map lies in the middle of the photo. */
export function roughFit(map: Size, photo: Size): Matrix {
  const scale = Math.min(photo.width / map.width, photo.height / map.height);
  return motion({ scale, x: (photo.width - scale * map.width) / 2, y: (photo.height - scale * map.height) / 2 });
}

/** The fit once the photo has been moved over the map. */
export function moved(fit: Matrix, by: Matrix): Matrix {
  return product(fit, inverse(by));
}

export function cssOf([[a, b, c], [d, e, f], [g, h, i]]: Matrix): string {
  return `matrix3d(${[a, d, 0, g, b, e, 0, h, 0, 0, 1, 0, c, f, 0, i].join()})`;
}
