/** Whatever names an army or a profile still means the same figures after an edit. */
import { expect, test } from "vitest";
import { fileOf, type Draft } from "../../../drafts/draft";
import type { Row } from "../../../drafts/wire";
import { removeArmy, renameArmy, withOnlyArmy, withRows } from "../../../studio/armies";
import { withFiguresKept, withProfiles } from "./profiles";
import { armyRules } from "./ProfilesPage";

const [GUARD, SCOUT, OGRE] = [
  { name: "Guard", points: "40", move: "5" },
  { name: "Scout", points: "30", move: "7" },
  { name: "Ogre", points: "90", move: "4" },
];
const A: Row[] = [
  { name: "Guard", count: "2" },
  { name: "Scout", count: "3" },
  { ...OGRE, count: "1" },
];
const B: Row[] = [
  { name: "guard", count: "4", points: "40" },
  { name: "Ogre", count: "5" },
  { name: "Guard", count: "6", move: "9" },
];
const SKIRMISH: Draft = {
  game: "skirmish",
  documents: {
    "scenario.toml": {
      profiles: "p.csv",
      settings: { red_army: "A", blue_army: "b" },
      army: ["a", "b"].map((id) => ({ id, list: `${id}.csv` })),
    },
  },
  lists: { "p.csv": [GUARD, SCOUT], "a.csv": A, "b.csv": B },
};

/** Each row's move, as docs/scenarios.md has it: a row with no numbers takes the first that has its name. */
function moves({ lists }: Draft): (string | undefined)[] {
  const key = (row: Row) => row.name?.trim().toLowerCase();
  const [profiles = [], a = [], b = []] = ["p.csv", "a.csv", "b.csv"].map((path) => lists[path]);
  const all = [...profiles, ...a, ...b];
  return [...a, ...b].map((row) => row.move ?? all.find((other) => other.move && key(other) === key(row))?.move);
}
const MOVES = ["5", "7", "4", "5", "4", "9"];

/** Every text on the way, when the old name is rubbed out and the new one typed. */
function keystrokes(from: string, to: string): string[] {
  const starts = (text: string) => Array.from({ length: text.length + 1 }, (_, length) => text.slice(0, length));
  return [...starts(from).reverse(), ...starts(to)];
}

test.each([
  [0, "Scout Leader"],
  [1, "Guardsman"],
  [0, "Ogre Hunter"],
])("armies keep their figures at every letter while profile %i becomes %s", (index, name) => {
  let draft = SKIRMISH;
  for (const typed of keystrokes([GUARD, SCOUT][index]?.name ?? "", name)) {
    const profiles = [GUARD, SCOUT].map((row, place) => (place === index ? { ...row, name: typed } : row));
    draft = withProfiles(draft, profiles);
    expect(moves(draft), typed).toEqual(MOVES);
  }
  expect(draft.lists["a.csv"]).toEqual(A.map((row, place) => (place === index ? { name, count: row.count } : row)));
  expect(draft.lists["b.csv"]?.[2]).toEqual(B[2]);
});

test("a copy of a profile that is renamed through the original's name takes none of its rows", () => {
  const names = ["Guard (copy)", "Guard ", "Guard C"];
  const draft = names.reduce((old, name) => withProfiles(old, [GUARD, SCOUT, { ...GUARD, name }]), SKIRMISH);
  expect([draft.lists["a.csv"], draft.lists["b.csv"]]).toEqual([A, B]);
});

test("a row that notes its profile's points still means it when they change", () => {
  const draft = withProfiles(SKIRMISH, [{ ...GUARD, points: "45" }, SCOUT]);
  expect(draft.lists["b.csv"]?.[0]).toEqual({ name: "Guard", count: "4" });
});

test("armies keep the figures of a removed profile as their own, until it is put back", () => {
  const removed = withProfiles(SKIRMISH, [SCOUT]);
  expect(moves(removed)).toEqual(MOVES);
  expect(withProfiles(removed, [GUARD, SCOUT]).lists["a.csv"]).toEqual(A);
});

test("an army keeps a figure that it took from another, when that one renames it or is removed", () => {
  const edited = (last: Row) => withFiguresKept(SKIRMISH, withRows(SKIRMISH, 0, [...A.slice(0, 2), last]));
  const removed = withFiguresKept(SKIRMISH, removeArmy(SKIRMISH, 0, armyRules.seats(SKIRMISH)));
  for (const draft of [edited({ ...OGRE, name: "Troll", count: "1" }), removed])
    expect(draft.lists["b.csv"]?.[1]).toEqual({ ...OGRE, count: "5" });
  expect(edited({ ...OGRE, move: "3" }).lists["b.csv"]).toEqual(B);
});

test("settings follow an army in any letter case, while its name is typed through another's", () => {
  const draft = keystrokes("a", "Bandits").reduce((old, name) => renameArmy(old, 0, name), SKIRMISH);
  expect(fileOf(draft).settings).toEqual({ red_army: "bandits", blue_army: "b" });
  expect(draft.lists).toEqual({ "p.csv": [GUARD, SCOUT], "armies/bandits.csv": A, "b.csv": B });
});

test("a valid army stands in for the draft's own, and no setting names those", () => {
  const valid = withOnlyArmy(SKIRMISH, armyRules.validRow(SKIRMISH));
  expect(fileOf(valid)).toEqual({ profiles: "p.csv", army: [{ id: "army", name: "Army", list: "armies/army.csv" }] });
  expect(valid.lists["armies/army.csv"]).toEqual([{ name: "Guard", count: "1" }]);
});
