import { expect, test } from "vitest";
import { sectionsOf } from "./affairSections";
import type { AffairRow, Scenario } from "./wire";

const scenario = {
  nations: [{ id: "ash", name: "Ash" }],
  map: { columns: 3, rows: 3, terrain: ["...", "...", "..."], roads: [], sites: [{ hex: "0101", name: "Ford" }] },
} as unknown as Scenario;

function headings(...rows: Partial<AffairRow>[]) {
  const whole = rows.map((row) => ({ label: "Pikes", text: "", options: [], ...row }));
  return sectionsOf(scenario, whole).map(({ heading, rows }) => [heading, rows.length]);
}

test("rows that follow each other go under their place, or else their nation", () => {
  expect(headings({ hex: "0101" }, { hex: "0101", nation: "ash" }, { nation: "ash" }, {}, { group: "ash-1" })).toEqual([
    ["Ford", 2],
    ["Ash", 1],
    [undefined, 2],
  ]);
});

test("a lone row that names its nation needs no heading", () => {
  expect(headings({ nation: "ash", label: "Ash" })).toEqual([[undefined, 1]]);
});
