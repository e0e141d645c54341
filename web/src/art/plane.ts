/** Points, and SVG path data through them, whatever the grid. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export function towards(from: Point, degrees: number, length: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + length * Math.sin(angle), y: from.y - length * Math.cos(angle) };
}

/** Degrees clockwise from the top. */
export function headingOf(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function nearest<Spot extends Point>(to: Point, among: Spot[]): Spot | undefined {
  return among.slice().sort((a, b) => distance(a, to) - distance(b, to))[0];
}

export function middle(points: Point[]): Point {
  const mean = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

export function xy(point: Point): string {
  return `${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
}

export function polyline(points: Point[]): string {
  return points.length > 0 ? `M${points.map(xy).join("L")}` : "";
}

export function polygon(points: Point[]): string {
  return `${polyline(points)}Z`;
}

/** Each point of a ring with the one after it. */
export function pairs(ring: Point[]): [Point, Point][] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length] ?? point]);
}

/** Irons out the zigzag of a grid's sides; each pass also shrinks a small ring a little. */
export function relax(ring: Point[], passes: number): Point[] {
  return passes === 0 ? ring : relax(pairs(ring).map(middle), passes - 1);
}

/** A closed curve that rounds off every corner of the ring. */
export function curve(ring: Point[]): string {
  const sides = pairs(ring);
  const last = sides.at(-1);
  if (!last) return "";
  return `M${xy(middle(last))}${sides.map((side) => `Q${xy(side[0])} ${xy(middle(side))}`).join("")}Z`;
}
