import { expect, test } from "vitest";
import { packed } from "./packing";
import { upTo } from "./paper";
import { tileName, tilingOf } from "./tiling";

const ROOM = { width: 190, height: 250 };

test("a map that fits takes one page, on its side if it must", () => {
  expect(tilingOf(ROOM, ROOM)).toEqual({ columns: 1, rows: 1, step: ROOM, turned: false });
  expect(tilingOf({ width: 250, height: 190 }, ROOM)).toMatchObject({ columns: 1, rows: 1, turned: true });
});

test("a page that has a neighbour leaves 6 mm for the glue", () => {
  expect(tilingOf({ width: 2 * 184, height: 250 }, ROOM)).toMatchObject({ columns: 2, rows: 1, turned: false });
  expect(tilingOf({ width: 2 * 184 + 1, height: 250 }, ROOM)).toMatchObject({ columns: 3, rows: 1, turned: false });
});

test("the pages of any map cover all of it, and each fits its paper", () => {
  for (let width = 40; width < 2000; width += 97) {
    for (let height = 40; height < 1500; height += 89) {
      const { columns, rows, step, turned } = tilingOf({ width, height }, ROOM);
      expect(columns * step.width).toBeCloseTo(width);
      expect(rows * step.height).toBeCloseTo(height);
      expect(step.width + (columns > 1 ? 6 : 0)).toBeLessThanOrEqual(turned ? ROOM.height : ROOM.width);
      expect(step.height + (rows > 1 ? 6 : 0)).toBeLessThanOrEqual(turned ? ROOM.width : ROOM.height);
    }
  }
});

test("pages are named as a spreadsheet's cells are", () => {
  expect([tileName(0, 0), tileName(25, 1), tileName(26, 2), tileName(52, 9)]).toEqual(["A1", "Z2", "AA3", "BA10"]);
});

test("pieces fill rows and pages in order, and a heading is never left alone at the foot", () => {
  // Four go across (4 × 40 + 3 × 10), and four rows under a heading (13 + 4 × 50 + 3 × 10 = 243).
  const batch = (count: number) => ({ size: { width: 40, height: 50 }, gap: 10, pieces: upTo(count) });
  const pages = packed([batch(18), batch(12), batch(1)], ROOM);
  expect(pages.map((page) => page.map(({ rows }) => rows.map((row) => row.length)))).toEqual([
    [[4, 4, 4, 4]],
    [[2], [4, 4, 4]],
    [[1]],
  ]);
  expect(pages.flat().flatMap(({ rows }) => rows.flat())).toEqual([...upTo(18), ...upTo(12), 1]);
});
