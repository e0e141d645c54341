import { expect, test } from "vitest";
import { distance, type Point } from "./plane";
import { fitTo, inverse, motion, moved, project } from "./projection";
import { centre, hexName } from "../hex/geometry";

const ALL = Array.from({ length: 300 }, (_, n) => hexName(1 + (n % 20), 1 + Math.floor(n / 20)));
const CORNERS = ["0101", "2001", "2015", "0115"];

/** A pinhole camera over the table: turned a little, and tilted by 35 degrees. */
function snapshot({ x, y }: Point): Point {
  const [turn, tilt] = [0.2, (35 * Math.PI) / 180];
  const across = (x - 450) * Math.cos(turn) - (y - 400) * Math.sin(turn);
  const along = (x - 450) * Math.sin(turn) + (y - 400) * Math.cos(turn);
  const depth = 1100 - along * Math.sin(tilt);
  return { x: 800 + (1200 * across) / depth, y: 600 + (1200 * along * Math.cos(tilt)) / depth };
}

const marks = (hexes: string[], seen: (at: Point) => Point) =>
  hexes.map(centre).map((map) => ({ map, photo: seen(map) }));

function worstMiss(hexes: string[], seen: (at: Point) => Point): number {
  const fit = fitTo(marks(hexes, seen));
  return fit ? Math.max(...ALL.map(centre).map((at) => distance(project(fit, at), seen(at)))) : Infinity;
}

test("four corners take out a camera's perspective, which three cannot", () => {
  expect(worstMiss(CORNERS, snapshot)).toBeLessThan(1e-6);
  expect(worstMiss(CORNERS.slice(0, 3), snapshot)).toBeGreaterThan(100);
});

test("two marks fit a scan that lies askew, and three one that is stretched", () => {
  expect(worstMiss(["0203", "1912"], ({ x, y }) => ({ x: 40 + 0.8 * x - 0.6 * y, y: 0.6 * x + 0.8 * y }))).toBeLessThan(
    1e-6,
  );
  expect(worstMiss(CORNERS.slice(0, 3), ({ x, y }) => ({ x: 2 * x + 0.1 * y, y: 1.5 * y - 9 }))).toBeLessThan(1e-6);
});

test("marks that no camera could see give no fit", () => {
  const swapped = (a: number, b: number) => {
    const good = marks(CORNERS, snapshot);
    return good.map(({ map }, n) => ({ map, photo: good[n === a ? b : n === b ? a : n]?.photo ?? map }));
  };
  expect(fitTo(swapped(2, 3)), "a fold").toBeUndefined();
  expect(fitTo(swapped(1, 3)), "a mirror").toBeUndefined();
  expect(fitTo(marks(["0101", "0105", "0109", "2015"], snapshot)), "three in a line").toBeUndefined();
  expect(fitTo(marks(["0101", "2015"], () => ({ x: 5, y: 5 }))), "one place").toBeUndefined();
  expect(fitTo(marks(["0101"], snapshot)), "one mark").toBeUndefined();
});

test("a nudge moves, scales and turns the photo over the map", () => {
  const fit = fitTo(marks(CORNERS, snapshot)) ?? motion({});
  const nudged = moved(fit, motion({ x: 3, scale: 2, degrees: 90 }, { x: 100, y: 100 }));
  // What lay 10 to the right of the pivot now lies 20 below it.
  expect(distance(project(inverse(nudged), snapshot({ x: 110, y: 100 })), { x: 103, y: 120 })).toBeLessThan(1e-6);
});
