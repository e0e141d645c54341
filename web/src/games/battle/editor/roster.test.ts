import { expect, test } from "vitest";
import { csvOf } from "../../../army/csv";
import { totalOf, withOneMore } from "../../../army/rows";
import type { Scenario } from "../wire";
import { roster } from "./roster";

const thane = { name: "Thane", type: "blades" };
const [general, late] = [
  { ...thane, general: true },
  { ...thane, arrives: 4 },
];
const scenario = {
  troops: [
    { type: "blades", name: "Blades", ap: 2 },
    { type: "aerial-hero", name: "Aerial hero", ap: 6 },
    { type: "stronghold", name: "Stronghold", ap: 0 },
  ],
  armies: [{ id: "host", name: "Host", elements: [general, general, thane, thane, late] }],
} as Scenario;
const ready = roster.readyArmies(scenario)[0]?.rows ?? [];

test("a ready army keeps each general, and its late troops", () => {
  expect(csvOf(roster, ready).split("\r\n")).toEqual([
    "name,type,count,general,arrives",
    "Thane,blades,1,yes,",
    "Thane,blades,1,yes,",
    "Thane,blades,2,,",
    "Thane,blades,1,,4",
    "",
  ]);
});

test("the stronghold is not for hire", () => {
  expect(roster.catalogue(scenario)).toEqual([{ type: "blades" }, { type: "aerial-hero" }]);
});

test("a pick is named after its type, and joins no row that has a name of its own", () => {
  const pick = { type: "blades" };
  const rows = withOneMore(roster, scenario, withOneMore(roster, scenario, ready, pick), pick);
  expect(rows).toEqual([...ready, { type: "blades", count: "2" }]);
  expect(roster.nameOf(scenario, pick)).toBe("Blades");
  expect(totalOf(roster, scenario, [...rows, { type: "Aerial Hero", count: "1" }])).toEqual({ figures: 8, points: 20 });
});
