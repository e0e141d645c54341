/** Outlines of sets of hexes, as SVG path data. */
import { corners, DIRECTIONS, middle, neighbour, sideEnds, type Point } from "./geometry";

export function xy(point: Point): string {
  return `${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
}

export function polyline(points: Point[]): string {
  return points.length > 0 ? `M${points.map(xy).join("L")}` : "";
}

export function polygon(points: Point[]): string {
  return `${polyline(points)}Z`;
}

export function hexPath(hex: string, radius?: number): string {
  return polygon(corners(hex, radius));
}

/** Each border as a ring of corners, with the hexes on its right hand. */
export function borders(hexes: Iterable<string>): Point[][] {
  const inside = new Set(hexes);
  const rings: Point[][] = [];
  const walked = new Set<string>();
  for (const start of inside) {
    for (let first = 0; first < 6; first++) {
      const ring: Point[] = [];
      let [hex, index] = [start, first];
      for (;;) {
        const side = DIRECTIONS[index] ?? "N";
        if (inside.has(neighbour(hex, side)) || walked.has(hex + side)) break;
        walked.add(hex + side);
        ring.push(sideEnds(hex, side)[0]);
        const ahead = neighbour(hex, DIRECTIONS[(index + 1) % 6] ?? "N");
        [hex, index] = inside.has(ahead) ? [ahead, (index + 5) % 6] : [hex, (index + 1) % 6];
      }
      if (ring.length > 0) rings.push(ring);
    }
  }
  return rings;
}

export function outline(hexes: Iterable<string>): string {
  return borders(hexes).map(polygon).join("");
}

/** Each point of a ring with the one after it. */
export function pairs(ring: Point[]): [Point, Point][] {
  return ring.map((point, index) => [point, ring[(index + 1) % ring.length] ?? point]);
}

/** Irons out the zigzag of hex sides; each pass also shrinks a small ring a little. */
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
