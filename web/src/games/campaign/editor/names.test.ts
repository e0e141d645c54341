/** What follows when one of a campaign's places, units, nations or counters is renamed or removed. */
import { beforeAll, expect, test } from "vitest";
import { at, listAt, put } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import type { Word } from "../../../rules/wire";
import type { Troop } from "../../battle/wire";
import { faultInName, removeItem, renameItem } from "./lists";
import { removeNation, renameNation } from "./nations";
import { addLink, addPlace, removePlace, renamePlace, settle } from "./places/edits";
import { mapNames, vocabulary } from "./references";
import { consequences } from "./Removal";
import { COUNTERS, KINDS, UNITS } from "./schema";
import { withTroopKind } from "./troopKinds";
import { ownTroops } from "./troops";

const PICKS: Record<string, string> = { place: "here", nation: "leader" };

/** From "raise:troops at:place". */
function word(params: string): Word {
  const all = params.split(" ").map((param) => {
    const [key = "", type = ""] = param.split(":");
    return { key, type, label: key, choices: PICKS[type] ? [{ id: PICKS[type], label: "" }] : [] };
  });
  return { id: all[0]?.key ?? "", label: "", help: "", params: all };
}

beforeAll(() => {
  vocabulary.value = {
    ...vocabulary.value,
    conditions: ["not:conditions", "place:place", "unit:unit who:nation"].map(word),
    effects: ["raise:troops who:nation at:place", "unit:flag", "lose:dice unit:unit", "add:counter", "tell:text"].map(
      word,
    ),
  };
});

const FILE: TomlTable = {
  lore: { kept: true },
  unit: [
    { id: "pikes", name: "Pike block", cost: 150 },
    { id: "elite riders", cost: 200, mounted: true },
  ],
  site: [
    { name: "Ashby", at: [0, 0], control: "ash" },
    { name: "King’s Mill", at: [90, 0], garrison: "1 pikes", area: [[1, 2]] },
    { name: "Birchwick", at: [180, 0], control: "birch" },
  ],
  map: {
    kinds: [{ id: "river" }],
    links: [
      { between: ["Ashby", "kings-mill"], kind: "river" },
      { between: ["Ashby", "Birchwick"], kind: "road" },
    ],
  },
  counter: [{ id: "unrest", of: "site" }],
  nation: [
    {
      id: "ash",
      centres: ["Ashby", "King’s Mill"],
      army: [{ at: "King's Mill", troops: "6 pikes, 2 elite-riders" }],
      recruits: [["1 pikes", "1 elite-riders"]],
      allies: ["birch"],
      names: { pikes: "Levy" },
    },
    { id: "birch", centres: ["Birchwick"], army: [{ at: "Birchwick", troops: "3 pikes" }] },
  ],
  rule: [
    { name: "Toll", when: "enters", if: [{ not: [{ place: "King’s Mill" }] }], do: [{ lose: 1, unit: "Pike block" }] },
    {
      name: "Rising",
      when: "turn_end",
      do: [{ raise: "2 pikes", who: "birch", at: "here" }, { add: "unrest" }, { tell: "Unrest is {unrest}." }],
    },
  ],
};
const BATTLE = [
  { type: "spears", name: "Spears", ap: 2, class: "foot" },
  { type: "riders", name: "Riders", ap: 2, class: "mounted" },
  { type: "hero", name: "Hero", ap: 4, class: "mounted" },
] as Troop[];

const army = (file: TomlTable, nation: number) => at(file, ["nation", nation, "army"]);
const ends = (file: TomlTable) => listAt(file, ["map", "links"]).map((link) => at(link, ["between"]));

test("a file in which no name changes is as it was, with the keys that have no form", () => {
  expect(mapNames(FILE, (text) => text)).toEqual(FILE);
});

test("links, centres, groups and rules follow a place's name, however they spelled it", () => {
  const file = renamePlace(FILE, 1, "Weir");
  expect(JSON.stringify(file)).not.toMatch(/mill/i);
  expect(ends(file)[0]).toEqual(["Ashby", "Weir"]);
  expect(at(file, ["rule", 0, "if"])).toEqual([{ not: [{ place: "Weir" }] }]);
  expect(faultInName(listAt(FILE, ["site"]), 0, "kings mill", "place")).toContain("King’s Mill");
});

test("a place that is called what a rule's own word is does not take that word with it", () => {
  const file = renamePlace(renamePlace(FILE, 0, "Here"), 0, "There");
  expect(at(file, ["rule", 1, "do", 0, "at"])).toBe("here");
  expect(at(renameNation(FILE, 1, "Leader"), ["rule", 1, "do", 0, "who"])).toBe("leader-2");
});

test("a removed place takes its links and the rule that tests for it, and its troops and recruits go home", () => {
  const file = removePlace(FILE, 1, ownTroops(FILE));
  expect(ends(file)).toEqual([["Ashby", "Birchwick"]]);
  expect(army(file, 0)).toEqual([{ at: "Ashby", troops: "6 pikes, 2 elite-riders" }]);
  expect(at(file, ["nation", 0, "recruits"])).toEqual(["1 pikes, 1 elite-riders"]);
  expect(consequences(FILE, file, ["place"])).toEqual([
    "1 link goes with it.",
    "The nation “Ash” uses it, and is changed.",
    "The rule “Toll” is removed, since it needs it.",
  ]);
});

test("a nation that has lost its only place settles at the next, with its army; and its capital can be moved", () => {
  const file = addPlace(removePlace(FILE, 2, ownTroops(FILE)), [5, 6]);
  expect(at(file, ["site", 2])).toEqual({ name: "Place 3", at: [5, 6], points: 1, control: "birch" });
  expect(army(file, 1)).toEqual([{ at: "Place 3", troops: "3 pikes" }]);
  expect(at(settle(FILE, 0, 1), ["nation", 0, "centres"])).toEqual(["King’s Mill", "Ashby"]);
});

test("a link drawn again is not doubled, changes its kind, or lies beside one by sea", () => {
  const kinds = (file: TomlTable) => listAt(file, ["map", "links"]).map((link) => at(link, ["kind"]));
  expect(addLink(FILE, [2, 0], "road")).toBe(FILE);
  expect(kinds(addLink(FILE, [2, 0], "rough"))).toEqual(["river", "rough"]);
  expect(kinds(addLink(FILE, [2, 0], "sea"))).toEqual(["river", "road", "sea"]);
  expect(kinds(renameItem(FILE, KINDS, 0, "Canal"))).toEqual(["canal", "road"]);
  expect(kinds(removeItem(FILE, KINDS, 0, "rough"))).toEqual(["rough", "road"]);
});

test("a renamed unit is renamed everywhere, and a removed one passes to its heir or goes", () => {
  const renamed = renameItem(FILE, UNITS, 0, "Bill men");
  expect(JSON.stringify(renamed)).not.toMatch(/pike/i);
  expect(at(renamed, ["rule", 0, "do"])).toEqual([{ lose: 1, unit: "bill-men" }]);
  expect(at(renamed, ["nation", 0, "names"])).toEqual({ "bill-men": "Levy" });

  expect(army(removeItem(FILE, UNITS, 0, "elite riders"), 0)).toMatchObject([{ troops: "8 elite-riders" }]);
  const removed = removeItem(FILE, UNITS, 0);
  expect(JSON.stringify(removed)).not.toMatch(/pike/i);
  expect([army(removed, 1), at(removed, ["nation", 0, "recruits"])]).toEqual([[], [["", "1 elite-riders"]]]);
  expect(at(removed, ["rule"])).toMatchObject([{ name: "Rising", do: [{ add: "unrest" }, {}] }]);
});

test("relations, rules and texts follow a nation and a counter", () => {
  expect(at(renameNation(FILE, 1, "Beech"), ["nation", 0, "allies"])).toEqual(["beech"]);
  expect(JSON.stringify(removeNation(FILE, 1))).not.toMatch(/"birch"/);
  expect(listAt(renameItem(FILE, COUNTERS, 0, "Anger"), ["rule", 1, "do"]).slice(1)).toEqual([
    { add: "anger" },
    { tell: "Unrest is {anger}." },
  ]);
});

test("armies are kept through each change of the kind of troops", () => {
  const troops = (file: TomlTable) => [0, 1].map((nation) => at(army(file, nation), [0, "troops"]));
  const points = withTroopKind(FILE, "points", BATTLE);
  expect([troops(points), at(points, ["nation", 0, "recruits"])]).toEqual([["1300", "450"], [["150", "200"]]]);
  // A twelfth of 1300 is 108.
  const regiments = withTroopKind(put(points, ["nation", 1, "army", 0, "troops"], 450), "own", BATTLE);
  expect([troops(regiments), regiments.settings]).toEqual([["13 regiment", "5 regiment"], undefined]);

  const battle = withTroopKind(FILE, "battle", BATTLE, { "elite-riders": "hero" });
  expect([troops(battle), battle.unit]).toEqual([["6 spears, 2 hero", "3 spears"], undefined]);
  expect(withTroopKind(battle, "own", BATTLE).unit).toEqual([
    { id: "spears", name: "Spears", cost: 2 },
    { id: "hero", name: "Hero", cost: 4, mounted: true },
  ]);
});
