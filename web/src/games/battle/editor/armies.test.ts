import { expect, test } from "vitest";
import { fileOf, type Draft } from "../../../drafts/draft";
import { at } from "../../../drafts/tomlData";
import type { Finding, TomlTable } from "../../../drafts/wire";
import { addArmy, removeArmy, renameArmy, withRows } from "../../../studio/armies";
import { locate } from "../../../studio/findings";
import { armyRules, studio } from "./index";

const without = (draft: Draft, index: number) => removeArmy(draft, index, armyRules.seats(draft));

const ROWS = [{ type: "spears", count: "3" }];
const BATTLE: Draft = {
  game: "battle",
  documents: {
    "scenario.toml": {
      settings: { red_army: "b" },
      army: [
        { id: "a", list: "both.csv" },
        { id: "b", list: "both.csv" },
      ],
    },
  },
  lists: { "both.csv": ROWS },
};

test("an army's id, file and setting follow its name, and go with it", () => {
  const renamed = renameArmy(BATTLE, 1, "../The Horde");
  expect(fileOf(renamed)).toMatchObject({ settings: { red_army: "horde" }, army: [{}, { list: "armies/horde.csv" }] });
  expect(renamed.lists).toEqual({ "both.csv": ROWS, "armies/horde.csv": ROWS });
  const removed = without(renamed, 1);
  expect([fileOf(removed).settings, removed.lists]).toEqual([undefined, BATTLE.lists]);
});

test("when an army is removed the other seats keep theirs, and its own seat gets one that nobody has", () => {
  const settingsWithout = (index: number, file: TomlTable) => {
    const army = ["a", "b", "c", "d"].map((id) => ({ id, list: "both.csv" }));
    return fileOf(without({ ...BATTLE, documents: { "scenario.toml": { army, ...file } } }, index)).settings;
  };
  // Unless it is set, Blue has the first and Red the second.
  expect(settingsWithout(0, {})).toEqual({ blue_army: "c", red_army: "b" });
  expect([1, 2].map((index) => settingsWithout(index, {}))).toEqual([undefined, undefined]);
  expect(settingsWithout(0, { settings: { blue_army: "D" } })).toEqual({ blue_army: "D", red_army: "b" });
  const seat = ["van", "rear", "foe"].map((name) => ({ name }));
  expect(settingsWithout(1, { seat })).toEqual({ rear_army: "d", foe_army: "c" });
});

test("a change to one army leaves alone another that shared its list, and copies get names of their own", () => {
  expect(withRows(BATTLE, 0, []).lists).toEqual({ "both.csv": ROWS, "armies/a.csv": [] });
  expect(at(fileOf(addArmy(BATTLE, "a", ROWS)), ["army", 2])).toEqual({
    id: "a-2",
    name: "a 2",
    list: "armies/a-2.csv",
  });
});

test("a finding in a list goes to the army that names it", () => {
  const finding: Finding = { level: "note", file: "both.csv", line: 2, column: 0, message: "", rule: "", hexes: [] };
  expect(locate([finding], BATTLE, studio.tabs)).toMatchObject([{ tab: { id: "armies" }, path: ["army", 0, "list"] }]);
});
