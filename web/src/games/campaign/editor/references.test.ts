/** Whatever names a hex, a site or a nation still means the same after an edit. */
import { expect, test } from "vitest";
import { fileOf, type Draft } from "../../../drafts/draft";
import { at, listAt, put } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import { MapEditorState } from "../../../painter/MapEditorState";
import { mapSource } from "./index";
import { mapClient } from "./mapClient";
import { addNation, nextCentre, removeNation, renameNation } from "./nations";

const FILE: TomlTable = {
  map: { terrain: ". . . . . .\n. . . . . .\n. . . . . .\n" },
  site: [
    { name: "Ashby", hex: "0101", control: "ASH" },
    { name: "Mill", hex: "0301", control: "birch", points: 1 },
    { name: "Shrine", hex: "0302", points_for: { Ash: 2 } },
  ],
  nation: [
    { id: "ash", centres: ["0101"], army: [{ at: "Ashby" }, { at: "0203" }] },
    { id: "birch", centres: ["Mill"], army: [{ at: "0402" }, { at: "0302" }] },
  ],
};

/** A draft with the painter open on it. */
function painting(file = FILE) {
  let draft: Draft = { game: "campaign", documents: { "scenario.toml": file }, lists: {} };
  const editor = new MapEditorState("test", mapClient, mapSource.mapOf(draft));
  editor.onChange = (map, shift) => (draft = mapSource.withMap(draft, map, shift));
  const places = () =>
    listAt(fileOf(draft), ["nation"]).flatMap((nation) => [
      ...listAt(nation, ["centres"]),
      ...listAt(nation, ["army"]).map((group) => at(group, ["at"])),
    ]);
  const change = (name: string, changes: TomlTable | undefined) =>
    editor.edit((map) => ({
      ...map,
      site: map.site.flatMap((site) => (site.name !== name ? [site] : changes ? [{ ...site, ...changes }] : [])),
    }));
  return { editor, places, change, file: () => fileOf(draft) };
}

const AT_FIRST = ["Ashby", "Ashby", "0203", "Mill", "0402", "Shrine"];

test("groups stay on their ground when the map grows, though a site moves into another's old hex", () => {
  const { editor, places } = painting();
  editor.resize({ left: 2 });
  expect(places()).toEqual(["Ashby", "Ashby", "0403", "Mill", "0602", "Shrine"]);
  editor.resize({ top: 1, right: 1, bottom: 1 });
  expect(places()).toEqual(["Ashby", "Ashby", "0404", "Mill", "0603", "Shrine"]);
  editor.undo();
  editor.undo();
  expect(places()).toEqual(AT_FIRST);
});

test("a group whose ground is cut off stands nowhere else, and undo brings it back", () => {
  const { editor, places } = painting(put(FILE, ["nation", 0, "army", 0, "at"], "0101"));
  editor.resize({ left: -2 });
  // Mill is now 0101, where Ashby was.
  const [ashby, group] = ["off the map (column -1, row 1)", "off the map (column 0, row 3)"];
  expect(places()).toEqual([ashby, ashby, group, "Mill", "0202", "Shrine"]);
  editor.undo();
  expect(places()).toEqual(AT_FIRST);
});

test("places follow two sites of one name through a resize and a move", () => {
  const { editor, places, change } = painting();
  change("Ashby", { name: "Mill" });
  editor.resize({ left: 2 });
  expect(places()).toEqual(["0301", "0301", "0403", "0501", "0602", "Shrine"]);
  editor.edit((map) => ({ ...map, site: map.site.map((site, n) => (n === 0 ? { ...site, hex: "0103" } : site)) }));
  expect(places()).toEqual(["0103", "0103", "0403", "0501", "0602", "Shrine"]);
});

test("a group stays where its site is removed, and a loaded map's sites are not taken for new names", () => {
  const { editor, places, change } = painting();
  change("Ashby", { points: 0 });
  change("Ashby", undefined);
  expect(places().slice(0, 2)).toEqual(["Ashby", "0101"]);
  editor.undo();
  expect(places()).toEqual(AT_FIRST);
  editor.replace({ terrain: "f f f\n", site: [{ name: "Other", hex: "0301" }] });
  expect(places()).toEqual(AT_FIRST);
});

test("what lies beyond the edge moves with the ground too", () => {
  const { editor, file } = painting(put(put(FILE, ["site", 2, "hex"], "0702"), ["map", "roads"], ["0602 0702"]));
  editor.resize({ left: 2 });
  expect([at(file(), ["site", 2, "hex"]), at(file(), ["map", "roads"])]).toEqual(["0902", ["0802 0902"]]);
});

test("a new nation takes no site that scores, has a port or is held, and founds a town far from the others", () => {
  const before = put(put(FILE, ["site", 3], { name: "Quay", hex: "0501", port: true }), ["site", 4], {
    ...{ name: "Abbey", hex: "0103" },
    points_for: { birch: 1 },
  });
  const file = addNation(before);
  // The last column is two steps from the group in 0402, and three from a prize. No hex is farther from either.
  const town = { name: "New Town", hex: expect.stringMatching(/^06/) as string, control: "new-nation" };
  expect(file.site).toEqual([...listAt(before, ["site"]), town]);
  expect(at(file, ["nation", 2])).toMatchObject({ centres: ["New Town"], army: [{ at: "New Town" }] });
  expect(at(addNation(file), ["nation", 3, "centres"])).toEqual(["New Town 2"]);
  expect([nextCentre(before, 0), nextCentre(put(before, ["site", 2, "control"], "ash"), 0)]).toEqual([
    undefined,
    "Shrine",
  ]);
});

test("a new nation is not put on an island, and has no home if there is no room", () => {
  const file = { site: [{ name: "A", hex: "0101" }], nation: [{ id: "a", centres: ["A"] }] };
  expect(at(addNation({ ...file, map: { terrain: ". . ~ . .\n" } }), ["site", 1, "hex"])).toBe("0201");
  expect(addNation({ ...file, map: { terrain: ". ~\n" } })).toMatchObject({
    site: file.site,
    nation: [{}, { centres: [] }],
  });
});

test("sites follow a nation in any letter case, while its name is typed through another's", () => {
  const file = ["", "B", "Birch", "Birchwood"].reduce((old, name) => renameNation(old, 0, name), FILE);
  expect(file.site).toMatchObject([{ control: "birchwood" }, { control: "birch" }, { points_for: { birchwood: 2 } }]);
  expect(at(removeNation(FILE, 0), ["site", 2])).toEqual({ name: "Shrine", hex: "0302" });
});
