import { expect, test } from "vitest";
import { ownFigures } from "../../../army/armyStore";
import { csvOf } from "../../../army/csv";
import { loadedRows, totalOf, withOneMore } from "../../../army/rows";
import type { CheckedArmy } from "../../../drafts/wire";
import type { Scenario } from "../wire";
import { readAbilities, roster, writeAbilities } from "./roster";

const guard = {
  ...{ name: "Guard", icon: "shield", hero: false, points: 40, move: 5, attacks: 2, toughness: 4, wounds: 2 },
  ...{ action_points: 1, ranged_dice: 0, range: 0, abilities: [{ name: "Stalwart", cost: 1 }] },
};
const namesake = { ...guard, points: 55, hero: true, ranged_dice: 2, range: 6, abilities: [] };
const units = [
  { profile: 0, count: 3 },
  { profile: 1, count: 1 },
];
const scenario = { profiles: [guard, namesake], armies: [{ id: "watch", name: "Watch", units }] } as Scenario;
const ready = roster.readyArmies(scenario)[0]?.rows ?? [];
const whole = ready.map((row) => roster.expanded(scenario, row));

test("a ready army names its profiles, but for one whose name means another", () => {
  expect(ready).toMatchObject([{ name: "Guard", count: "3" }, { points: "55" }]);
  expect(ready[0]).not.toHaveProperty("points");
  expect(totalOf(roster, scenario, ready)).toEqual({ figures: 4, points: 175 });
});

test("a saved list spells every profile out", () => {
  expect(csvOf(roster, whole).split("\r\n")).toEqual([
    "name,count,points,move,attacks,toughness,wounds,action_points,ranged_dice,range,abilities,hero,icon",
    "Guard,3,40,5,2,4,2,1,,,Stalwart (1),,shield",
    "Guard,1,55,5,2,4,2,1,2,6,,yes,shield",
    "",
  ]);
});

test("a row with any number of its own borrows none, and one of dashes borrows all", () => {
  expect(roster.expanded(scenario, { name: "Guard", move: "6" })).toEqual({ name: "Guard", move: "6" });
  expect(roster.pointsOf(scenario, { name: "GUARD", points: "-" })).toBe(40);
});

test("a pick joins the row of its kind, spelt out or not, but never a changed copy", () => {
  expect(withOneMore(roster, scenario, whole, { name: "Guard" }).map(({ count }) => count)).toEqual(["4", "1"]);
  const changed = [{ ...whole[0], move: "6" }];
  expect(withOneMore(roster, scenario, changed, { name: "Guard" })).toEqual([
    ...changed,
    { name: "Guard", count: "1" },
  ]);
});

test("a figure that was typed into other armies is offered once", () => {
  const ogre = { name: "Ogre", points: "90" };
  const saved = (count: string) => ({ id: count, game: "skirmish", name: "", rows: [...whole, { ...ogre, count }] });
  expect(ownFigures(roster, scenario, [saved("1"), saved("2")], [])).toEqual([ogre]);
});

test("a loaded row takes the numbers as the referee read them, and a bad one stays as written", () => {
  const rows = [
    { name: "Ogre", count: "2,0", points: "9.00E+01" },
    { name: "Imp", count: "two" },
  ];
  const read = [{ name: "Ogre", count: 2, points: 90, line: 5, icon: "bow" }];
  expect(loadedRows(roster, { rows, lines: [5, 7], units: read } as unknown as CheckedArmy)).toEqual([
    { name: "Ogre", count: "2", points: "90", icon: "bow" },
    rows[1],
  ]);
});

test("a list with no counts has one of each, unless it is of profiles", () => {
  const checked = { rows: [{ name: "Guard" }], lines: [2], units: [] } as unknown as CheckedArmy;
  expect(loadedRows(roster, checked)).toEqual([{ name: "Guard", count: "1" }]);
  expect(loadedRows(roster, checked, false)).toEqual([{ name: "Guard" }]);
});

test("abilities are read as spreadsheets hold them", () => {
  expect(readAbilities("Stalwart(1); Fast Strike (0) , Fly")).toEqual([
    { name: "Stalwart", cost: "1" },
    { name: "Fast Strike", cost: "0" },
    { name: "Fly", cost: "" },
  ]);
});

test("an ability that is half typed survives, and its name cannot split it in two", () => {
  const typing = [
    { name: "", cost: "0" },
    { name: "Hit ", cost: "" },
    { name: "", cost: "" },
  ];
  expect(readAbilities(writeAbilities(typing))).toEqual(typing);
  expect(writeAbilities([{ name: "Hit, (and) run+", cost: "2" }])).toBe("Hit and run (2)");
});
