/** Outlines of sets of hexes, as SVG path data. */
import { polygon, type Point } from "../art/plane";
import { corners, DIRECTIONS, neighbour, sideEnds } from "./geometry";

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
