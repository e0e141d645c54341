/** The shapes of the countryside, from the centres of its cells. Each is one path, so a large map stays small. */
import { circle, curve, distance, middle, pairs, polygon, polyline, relax, towards, xy, type Point } from "./plane";

/** A fixed number from 0 to 1 for each place, so that a map always looks the same. */
export function noise(at: Point, salt: number): number {
  const wave = Math.sin(at.x * 12.9898 + at.y * 78.233 + salt * 37.719) * 43758.5453;
  return wave - Math.floor(wave);
}

export function nudge(at: Point, reach: number, salt = 0): Point {
  return towards(at, 360 * noise(at, salt), reach * Math.sqrt(noise(at, salt + 0.5)));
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

/** Spots spread round the middle of each cell; `share` of them are kept. */
export function scatter(cells: Point[], count: number, share: number, salt: number): Point[] {
  return cells.flatMap((at) => {
    const turn = 360 * noise(at, salt);
    return Array.from({ length: count }, (_, index) =>
      nudge(towards(at, turn + (360 * index) / count, 14), 5, salt),
    ).filter((spot) => noise(spot, salt + 2) < share);
  });
}

export function mottles(cells: Point[], salt: number): string {
  return scatter(cells, 1, 0.22, salt)
    .map((at) => curve([0, 1, 2, 3, 4, 5, 6].map((n) => towards(at, n * 51, 25 + 60 * noise(at, n + salt)))))
    .join("");
}

export function tufts(cells: Point[]): string {
  return scatter(cells, 3, 0.3, 3)
    .map((at) => `M${xy(at)}m-2 0l-1.6 -2.8m3.6 2.8v-4m2 4l1.6 -2.8`)
    .join("");
}

export function pebbles(cells: Point[]): string {
  return scatter(cells, 5, 0.55, 4)
    .map((at) => circle(nudge(at, 9), 0.5 + 0.8 * noise(at, 5)))
    .join("");
}

export function ripples(cells: Point[]): string {
  return cells.map((at) => `M${xy(nudge(at, 7))}m-9 0q3 -3 6 0t6 0t6 0`).join("");
}

/** Bushes or trees, from above. */
export function foliage(places: Point[], least: number): { crowns: string; lights: string } {
  const spots = places.map((at) => ({ at, size: least + 1.8 * noise(at, 7) }));
  return {
    crowns: spots
      .flatMap(({ at, size }) => [0, 1, 2, 3, 4].map((n) => circle(towards(at, n * 72 + at.x * 9, size * 0.9), size)))
      .join(""),
    lights: spots.map(({ at, size }) => circle(towards(at, 315, size * 0.55), size * 0.8)).join(""),
  };
}

export function boulders(cells: Point[]): { stones: string; lights: string } {
  const spots = [
    ...scatter(cells, 5, 1, 8).map((at) => ({ at, size: 7 + 4 * noise(at, 9) })),
    ...cells.map((at) => ({ at, size: 13 })),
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
