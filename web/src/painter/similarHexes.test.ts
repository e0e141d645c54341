import { expect, test } from "vitest";
import { motion } from "../art/projection";
import { hexAt } from "../hex/geometry";
import { hexesLike } from "./similarHexes";

test("hexes of one colour are found, though a shadow lies across the photo", () => {
  const [width, height, woods] = [290, 240, ["0101", "0302", "0604"]];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let n = 0; n < width * height; n++) {
    const at = { x: n % width, y: Math.floor(n / width) };
    const colour = woods.includes(hexAt(at)) ? [70, 130, 60] : hexAt(at) === "0202" ? [80, 130, 190] : [170, 190, 120];
    data.set(
      colour.map((level) => level * (1 - (0.25 * at.x) / width)),
      4 * n,
    );
  }
  expect(hexesLike({ width, height, data }, motion({}), { columns: 9, rows: 4 }, "0101")).toEqual(woods);
});
