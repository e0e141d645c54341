import { expect, test } from "vitest";
import { centre, DIRECTIONS, directionTo, neighbour } from "./geometry";
import { borders } from "./outline";
import { grid } from "./scenery";

const ring = DIRECTIONS.map((side) => neighbour("0505", side));
const lengths = (hexes: string[]) =>
  borders(hexes)
    .map((border) => border.length)
    .sort((a, b) => a - b);

test("a border leaves out the sides that hexes share", () => {
  expect(lengths(["0505"])).toEqual([6]);
  expect(lengths(["0505", "0605"])).toEqual([10]);
  expect(lengths(["0505", ...ring])).toEqual([18]);
});

test("holes and islands have borders of their own", () => {
  expect(lengths(ring)).toEqual([6, 18]);
  expect(lengths(["0101", "0909"])).toEqual([6, 6]);
});

test("the grid draws a shared side once", () => {
  // Seven hexes have 42 sides, of which 12 pairs coincide.
  expect(grid(["0505", ...ring]).match(/M/g)).toHaveLength(30);
});

test("each neighbour lies in its own direction", () => {
  expect(ring.map((hex) => directionTo(centre("0505"), centre(hex)))).toEqual(DIRECTIONS);
});
