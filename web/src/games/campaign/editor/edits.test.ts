import { expect, test } from "vitest";
import { fileOf, NO_SHIFT, type Draft } from "../../../drafts/draft";
import { at, put, type KeyPath } from "../../../drafts/tomlData";
import type { Finding, MapDocument, TomlTable } from "../../../drafts/wire";
import { locate } from "../../../studio/findings";
import type { Troop } from "../../battle/wire";
import { mapSource, studio } from "./index";
import { addCentre, addNation, firstFigures, removeCentre, removeNation, renameNation } from "./nations";
import { withOwnPreset } from "./presets";
import { apOf, readTroops, troopsText, withCount } from "./troops";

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

const withMap = (draft: Draft, map: MapDocument) => mapSource.withMap(draft, map, NO_SHIFT);
const painted = (draft: Draft, path: KeyPath, value: string) =>
  withMap(draft, put(mapSource.mapOf(draft), path, value));
const places = (draft: Draft) => [0, 1].map((nation) => at(fileOf(draft), ["nation", nation, "centres", 0]));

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
  expect(places(withMap(CAMPAIGN, { ...mapSource.mapOf(CAMPAIGN), site }))).toEqual(["ashby", "Mill"]);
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

test("a designer's own settings stand against the presets that a new game starts from", () => {
  const preset = (id: string) => ({ id, name: id, summary: "", settings: { battles: "ask", spotting: "glimpse" } });
  const presets = [preset("alone"), preset("club")];
  const scenario = { game: "campaign", seats: [], name: "", title: "", summary: "", settings: [], presets };
  expect(withOwnPreset(scenario, { turns: 3 })).toBe(scenario);
  expect(
    withOwnPreset(scenario, { battles: "auto", spotting: "table" }).presets.map(({ settings }) => settings),
  ).toEqual([{}, { spotting: "glimpse" }, { battles: "ask", spotting: "glimpse" }]);
});

test("a finding goes to the tab of its key path or its hexes, and an unknown key is named", () => {
  const finding: Finding = { level: "note", file: "", line: 0, column: 0, message: "", rule: "", hexes: [] };
  const about = (...path: KeyPath) => ({ ...finding, file: "scenario.toml", path });
  const findings = [
    finding,
    { ...finding, hexes: ["0101"] },
    about("nation", 0, "recruits", 1),
    about("battle", "troops"),
    about("battle", "settings", "bounds"),
    { ...about("nation", 0, "lore", 0), message: 'unknown key "lore"; did you mean "colour"?' },
  ];
  const located = locate(findings, CAMPAIGN, studio.tabs);
  expect(located.map(({ tab }) => tab?.id)).toEqual([undefined, "map", "tables", "tables", "settings", "nations"]);
  expect(located.map(({ unknownKey }) => unknownKey).filter(Boolean)).toEqual([["nation", 0, "lore"]]);
});
