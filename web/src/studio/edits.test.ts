import { expect, test } from "vitest";
import { addArmy, removeArmy, renameArmy, withRows, withValidArmy } from "./armies";
import { fileOf, idFrom } from "../drafts/draft";
import { locate } from "./findings";
import { mapOf, withMap } from "./maps";
import {
  addCentre,
  addNation,
  firstFigures,
  removeCentre,
  removeNation,
  renameNation,
} from "../games/campaign/editor/nations";
import { withOwnPreset } from "./presets";
import { tomlOf } from "../drafts/toml";
import { at, put, type KeyPath } from "../drafts/tomlData";
import { apOf, readTroops, troopsText, withCount, type Troop } from "../games/campaign/editor/troops";
import type { Draft, Finding, TomlTable } from "../drafts/wire";

const TROOPS = [
  { type: "spears", ap: 2 },
  { type: "knights", ap: 2, aliases: ["kn"] },
  { type: "aerial-hero", ap: 6 },
] as Troop[];

const FILE: TomlTable = {
  map: { terrain: ". . .\n" },
  site: [
    { name: "Ashby", hex: "0101", control: "ash", points_for: { ash: 3 } },
    { name: "Quay", hex: "0201" },
    { name: "Mill", hex: "0301", control: "birch" },
  ],
  nation: [
    {
      id: "ash",
      centres: ["ashby"],
      army: [{ at: "Ashby", troops: "2 spears" }],
      recruits: ["3 spears", "kn"],
      lore: 7,
    },
    { id: "birch", centres: ["Mill"], recruits: ["1 spears"] },
  ],
};
const CAMPAIGN: Draft = { game: "campaign", documents: { "scenario.toml": FILE }, lists: {} };

const painted = (draft: Draft, path: KeyPath, value: string) => withMap(draft, put(mapOf(draft), path, value));
const places = (draft: Draft) => [0, 1].map((nation) => at(fileOf(draft), ["nation", nation, "centres", 0]));

test("an id is made from any name", () => {
  expect(["The Élder Wood", "King’s Men!", "3rd Army", "龙", "a".repeat(40)].map((name) => idFrom(name, "x"))).toEqual([
    "elder-wood",
    "kings-men",
    "rd-army",
    "x",
    "a".repeat(20),
  ]);
  expect(idFrom("Orcs", "x", ["orcs", "orcs-2"])).toBe("orcs-3");
});

test("troops are read in the file's own spellings, and a strange word is kept for the referee", () => {
  const counts = readTroops("2 Spear + Kn, 1 Aerial Hero, 3 spears,, 2 ogres", TROOPS);
  expect(troopsText(counts)).toBe("5 spears, 1 knights, 1 aerial-hero, 2 ogres");
  expect(apOf(counts, TROOPS)).toBe(18);
  expect(troopsText(withCount(counts, "knights", 0))).toBe("5 spears, 1 aerial-hero, 2 ogres");
  expect(troopsText(firstFigures(at(FILE, ["nation", 0]), TROOPS))).toBe("5 spears, 1 knights");
});

test("centres and groups follow a site while it is renamed, even through a blank or another's name", () => {
  let draft = CAMPAIGN;
  for (const name of ["", "Mill", "Millbrook"]) draft = painted(draft, ["site", 0, "name"], name);
  expect(places(draft)).toEqual(["Millbrook", "Mill"]);
  expect(at(fileOf(draft), ["nation", 0, "army", 0, "at"])).toBe("Millbrook");
});

test("a site that moves into another's old hex is not taken for a new name", () => {
  const site = ["0201", "0301", "0401"].map((hex, index) => ({ hex, name: at(FILE, ["site", index, "name"]) }));
  expect(places(withMap(CAMPAIGN, { ...mapOf(CAMPAIGN), site }))).toEqual(["ashby", "Mill"]);
});

test("sites follow a renamed nation, whose id is never a word of the notation, and unknown keys stay", () => {
  const file = renameNation(FILE, 0, "Umpire");
  expect(at(file, ["site", 0])).toEqual({
    name: "Ashby",
    hex: "0101",
    control: "umpire-2",
    points_for: { "umpire-2": 3 },
  });
  expect(at(file, ["nation", 0])).toMatchObject({ id: "umpire-2", name: "Umpire", lore: 7 });
});

test("a removed nation leaves its sites, and the next keeps its colour", () => {
  const file = removeNation(FILE, 0);
  expect(at(file, ["site", 0])).toEqual({ name: "Ashby", hex: "0101" });
  expect(file.nation).toMatchObject([{ id: "birch", colour: "#b3261e" }]);
});

test("a new nation takes the spare site and a colour that is free", () => {
  const file = addNation(FILE);
  expect(at(file, ["nation", 2])).toMatchObject({ id: "new-nation", centres: ["Quay"], colour: "#2e7040" });
  expect(at(file, ["site", 1, "control"])).toBe("new-nation");
});

test("each row has a part for each centre, and a removed centre's recruits are not lost", () => {
  const two = put(addCentre(FILE, 0, "Quay"), ["nation", 0, "recruits", 0, 1], "1 spears, 1 knights");
  expect(at(two, ["nation", 0, "recruits", 1])).toEqual(["kn", ""]);
  expect(at(removeCentre(two, 0, 0, TROOPS), ["nation", 0])).toMatchObject({
    centres: ["Quay"],
    recruits: ["4 spears, 1 knights", "1 knights"],
  });
});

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
  const removed = removeArmy(renamed, 1);
  expect([fileOf(removed).settings, removed.lists]).toEqual([undefined, BATTLE.lists]);
});

test("when an army is removed the other seats keep theirs, and its own seat gets one that nobody has", () => {
  const settingsWithout = (index: number, file: TomlTable) => {
    const army = ["a", "b", "c", "d"].map((id) => ({ id, list: "both.csv" }));
    return fileOf(removeArmy({ ...BATTLE, documents: { "scenario.toml": { army, ...file } } }, index)).settings;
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

test("a finding goes to the tab of its line, its list or its hexes, and the gravest comes first", () => {
  const finding = { level: "note", file: "", line: 0, column: 0, message: "", rule: "", hexes: [] } satisfies Finding;
  const { text, spots } = tomlOf(FILE, { order: [], inline: ["site"], comments: {} });
  const lineOf = (start: string) => text.split("\n").findIndex((line) => line.startsWith(start)) + 1;
  const findings: Finding[] = [
    finding,
    { ...finding, hexes: ["0101"] },
    { ...finding, file: "scenario.toml", line: lineOf("recruits") },
    { ...finding, file: "scenario.toml", line: lineOf("centres"), level: "error" },
  ];
  const tabs = locate(findings, CAMPAIGN, new Map([["scenario.toml", spots]])).map(({ tab }) => tab);
  expect(tabs).toEqual(["nations", undefined, "map", "tables"]);
  expect(locate([{ ...finding, file: "both.csv", line: 2 }], BATTLE, new Map())).toMatchObject([
    { tab: "armies", path: ["army", 0, "list"] },
  ]);
});

test("a designer's own settings stand against the presets that a new game starts from", () => {
  const preset = (id: string) => ({ id, name: id, summary: "", settings: { battles: "ask", spotting: "glimpse" } });
  const presets = [preset("alone"), preset("club")];
  const scenario = { game: "campaign", seats: [], name: "", title: "", summary: "", settings: [], presets };
  expect(withOwnPreset(scenario, { turns: 3 })).toBe(scenario);
  expect(
    withOwnPreset(scenario, { battles: "auto", spotting: "table" }).presets.map(({ settings }) => settings),
  ).toEqual([{}, { spotting: "glimpse" }, { battles: "ask", spotting: "glimpse" }]);
});

const SKIRMISH: Draft = {
  game: "skirmish",
  documents: {
    "scenario.toml": { profiles: "p.csv", settings: { red_army: "a" }, army: [{ id: "a", list: "a.csv" }] },
  },
  lists: {
    "p.csv": [{ name: "Guard" }, { name: "Scout" }],
    "a.csv": [
      { name: "guard", count: "2" },
      { name: "Guard", count: "1", move: "9" },
    ],
  },
};

test("a sound army stands in for the draft's own, and no setting names those", () => {
  const sound = withValidArmy(SKIRMISH, { move: "5" });
  expect(fileOf(sound)).toEqual({ profiles: "p.csv", army: [{ id: "army", name: "Army", list: "armies/army.csv" }] });
  expect(sound.lists["armies/army.csv"]).toEqual([{ name: "Guard", count: "1" }]);
});
