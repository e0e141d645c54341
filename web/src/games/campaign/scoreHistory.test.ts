import { expect, test } from "vitest";
import { scoreHistory } from "./scoreHistory";
import { after, rewound } from "./animation";
import type { Entry, Scenario, View } from "./wire";

const logOf = (entries: object[]) => entries.map((entry, index) => ({ n: index + 1, text: "", ...entry }) as Entry);
const viewOf = (past: number[], score: number) =>
  ({ past_scores: past.map((orcs) => ({ orcs })), nations: [{ id: "orcs", score }], control: {} }) as unknown as View;
const marks = (view: View, log: Entry[]) =>
  scoreHistory(view, log, "orcs").map(({ turn, score }) => [turn, score].join());
const correction = (turn: number, score: number) => ({ type: "ruling", turn, detail: { nation: "orcs", score } });

test("a correction is on the chart at once, and stays there", () => {
  expect(marks(viewOf([], 4), logOf([correction(1, 4)]))).toEqual(["0.5,4"]);
  const log = logOf([correction(2, 90), correction(2, 9)]);
  expect(marks(viewOf([3], 9), log)).toEqual(["1,3", "1.5,9"]);
  expect(marks(viewOf([3, 12], 12), log)).toEqual(["1,3", "1.5,9", "2,12"]);
});

test("an older log's correction shows too, and one that was taken back does not", () => {
  expect(marks(viewOf([3], 0), [])).toEqual(["1,3", "1.5,0"]);
  expect(marks(viewOf([3], 3), logOf([correction(2, 9), correction(2, 3)]))).toEqual(["1,3"]);
});

test("a turn that is played out again keeps the corrections that came before it", () => {
  const log = logOf([
    { type: "ruling", turn: 1, detail: { nation: null, hex: "0101" } },
    correction(2, 9),
    { type: "execution", turn: 2 },
    { type: "control", turn: 2, hex: "0101", nation: "orcs" },
  ]);
  const scenario = { map: { sites: [{ hex: "0101", control: "elves" }] } } as Scenario;
  const now = viewOf([3, 12], 12);
  const then = rewound(now, scenario, log, log[2] as Entry);
  expect(then).toMatchObject({ nations: [{ score: 9 }], control: { "0101": null } });
  expect(after(viewOf([3], 3), log[1] as Entry, now).nations).toEqual([{ id: "orcs", score: 9 }]);
});
