import { expect, test } from "vitest";
import { beside, borders, depth, Lattice, SIZE } from "./lattice";

test("each side sees its own edge at the bottom, and its left on the left", () => {
  const [south, north] = [new Lattice(16, 24), new Lattice(16, 24, true)];
  const bottomLeft = { x: SIZE / 2, y: 23.5 * SIZE };
  expect([south.centre("0124"), north.centre("1601")]).toEqual([bottomLeft, bottomLeft]);
  expect([south.bearing("N"), north.bearing("S"), north.bearing("W")]).toEqual([0, 0, 90]);
});

test("a point finds its square on the widest field from either edge, and none beyond it", () => {
  for (const lattice of [new Lattice(48, 24), new Lattice(48, 24, true)]) {
    expect(lattice.squares).toHaveLength(1152);
    expect(lattice.squares.map((square) => lattice.squareAt(lattice.centre(square)))).toEqual(lattice.squares);
    expect([lattice.squareAt({ x: -1, y: 9 }), lattice.squareAt({ x: 9, y: 24 * SIZE + 1 })]).toEqual([null, null]);
  }
});

test("neighbours and depth follow the compass", () => {
  expect([beside("0910", "N"), beside("0910", "E")]).toEqual(["0909", "1010"]);
  expect([depth("0510", "0807", "N"), depth("0510", "0807", "W")]).toEqual([3, -3]);
});

test("a border has a corner for each side that it passes, a ring for a hole, and none across a diagonal", () => {
  const lattice = new Lattice(3, 3);
  const rings = (squares: string[]) => borders(squares.map(lattice.centre)).map((ring) => ring.length);
  expect(rings(["0101", "0201", "0102"])).toEqual([8]);
  expect(rings(lattice.squares.filter((square) => square !== "0202"))).toEqual([12, 4]);
  expect(rings(["0101", "0202"])).toEqual([4, 4]);
});
