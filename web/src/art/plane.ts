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
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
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

/** From a point to the nearest of a line's. */
export function toSegment(at: Point, a: Point, b: Point): number {
  const across = b.x - a.x;
  const down = b.y - a.y;
  const along = ((at.x - a.x) * across + (at.y - a.y) * down) / (across * across + down * down || 1);
  const part = Math.min(Math.max(along, 0), 1);
  return Math.sqrt((a.x + part * across - at.x) ** 2 + (a.y + part * down - at.y) ** 2);
}

export function encloses(ring: Point[], { x, y }: Point): boolean {
  return ring.reduce((isIn, a, index) => {
    const b = ring[(index + 1) % ring.length] ?? a;
    return isIn !== (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y));
  }, false);
}

/** An open curve from the first point to the last, which rounds off every corner between. */
export function flowing(line: Point[]): string {
  const [first, ...rest] = line;
  if (!first || rest.length < 2) return polyline(line);
  const bends = rest.slice(0, -1).map((point, index) => {
    const next = rest[index + 1] ?? point;
    return `Q${xy(point)} ${xy(index === rest.length - 2 ? next : middle([point, next]))}`;
  });
  return `M${xy(first)}${bends.join("")}`;
}

export function circle({ x, y }: Point, radius: number): string {
  const [r, d] = [radius.toFixed(1), (2 * radius).toFixed(1)];
  return `M${xy({ x: x - radius, y })}a${r} ${r} 0 1 0 ${d} 0a${r} ${r} 0 1 0 -${d} 0`;
}
