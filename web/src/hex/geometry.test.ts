import { expect, test } from "vitest";
import { centre, corners, DIRECTIONS, hexAt, hexName, neighbour } from "./geometry";

test("even columns stand half a hex lower", () => {
  expect(DIRECTIONS.map((side) => neighbour("0412", side))).toEqual(["0411", "0512", "0513", "0413", "0313", "0312"]);
  expect(DIRECTIONS.map((side) => neighbour("0512", side))).toEqual(["0511", "0611", "0612", "0513", "0412", "0411"]);
});

test("a point anywhere inside a hex finds that hex", () => {
  for (let column = 1; column <= 24; column++) {
    for (let row = 1; row <= 20; row++) {
      const hex = hexName(column, row);
      for (const point of [centre(hex), ...corners(hex, 29)]) expect(hexAt(point)).toBe(hex);
    }
  }
});
