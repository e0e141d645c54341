import { expect, test } from "vitest";
import { ArmyStore } from "../army/armyStore";
import type { Alignment } from "../drafts/alignment";
import { titleOf, withTitle } from "../drafts/draft";
import { DraftStore } from "../drafts/draftStore";
import { BackupError, readBackup, restore, savedFile } from "./backup";
import { FakeBrowser } from "./fakeBrowser";
import type { Files } from "./files";
import type { Store } from "./store";
import { stored } from "./stored";

const page = (store: Store, files: Files) => ({
  drafts: new DraftStore(store, files),
  mine: new ArmyStore(store),
  links: stored<string[]>("links", [], { store }),
  pace: stored("pace", "normal", { store }),
});
const PICTURE = Uint8Array.from({ length: 70_000 }, (_, index) => index % 256).buffer;
const ARMY = { id: "a", game: "battle", name: "Zoë’s 龙 🐉", rows: [{ type: "spears" }], limit: 24 };

async function withWork() {
  const tab = await new FakeBrowser().open(page);
  const draft = { game: "battle", documents: { "scenario.toml": { title: "Ford" } }, lists: {} };
  const id = tab.drafts.add(draft, { ...({} as Alignment), file: await tab.files.add(PICTURE) });
  tab.mine.save(ARMY);
  tab.links.update(() => ["one"]);
  tab.pace.update(() => "fast");
  // No module of this page knows it.
  tab.store.set("later", { thing: 1 });
  return { ...tab, id, file: await savedFile(tab.store, tab.files) };
}

const contents = (store: Store) => Object.fromEntries(store.keys.value.map((key) => [key, store.get(key)]));

test("another browser gets all of it, photos included, and gets nothing more the second time", async () => {
  const { store, file, id } = await withWork();
  const other = new FakeBrowser();
  const tab = await other.open(page);
  for (const isNew of [true, false]) expect(await restore(await readBackup(file), tab.store, tab.files)).toBe(isNew);
  const next = await other.open(page);
  expect(contents(next.store)).toEqual(contents(store));
  expect(
    Buffer.from((await next.files.get(next.drafts.find(id)?.photo?.file ?? "")) ?? new ArrayBuffer(0)).equals(
      Buffer.from(PICTURE),
    ),
  ).toBe(true);
});

test("newer work stays as it is, and the file's version comes beside it, once", async () => {
  const { store, files, file, id, drafts, mine, links, pace } = await withWork();
  const restored = async () => restore(await readBackup(file), store, files);
  drafts.update(id, (draft) => withTitle(draft, "Bridge"));
  drafts.setPhoto(id, undefined);
  mine.save({ ...ARMY, limit: undefined });
  links.update(() => ["two"]);
  pace.update(() => "slow");
  const newer = drafts.find(id);
  expect([await restored(), await restored()]).toEqual([true, false]);
  expect(drafts.find(id)).toEqual(newer);
  expect(drafts.all.value.map(({ draft }) => titleOf(draft))).toEqual(["Bridge", "Ford (other version)"]);
  expect(await files.get(drafts.all.value[1]?.photo?.file ?? "")).toBeDefined();
  expect(mine.all.map(({ id, limit }) => [id === "a", limit])).toEqual([
    [false, 24],
    [true, undefined],
  ]);
  expect([links.value, pace.value]).toEqual([["two", "one"], "slow"]);

  // The file's version can be had again after its copy has been worked on.
  drafts.update(drafts.all.value[1]?.id ?? "", (draft) => withTitle(draft, "Weir"));
  await restored();
  expect(drafts.all.value.map(({ draft }) => titleOf(draft)).sort()).toEqual([
    "Bridge",
    "Ford (other version)",
    "Weir",
  ]);
});

test("a file that an editor has laid out anew, with a byte order mark, is read", async () => {
  const text = JSON.stringify(JSON.parse(await (await withWork()).file.text()), null, 2).replaceAll("\n", "\r\n");
  expect((await readBackup(new Blob([`\uFEFF${text}`]))).values.pace).toBe("fast");
});

test.each<[string, (text: string) => string, RegExp]>([
  ["empty", () => "", /not a file that/],
  ["foreign", () => '{"format":1,"values":{}}', /not a file that/],
  ["a game's record", () => '{"battles":[],"entries":[]}', /Load a game/],
  ["a zip", () => "PK\x03\x04", /scenario studio/],
  ["cut short", (text) => text.slice(0, -100), /damaged/],
  ["changed in a value", (text) => text.replace("Ford", "Fort"), /damaged/],
  ["changed in a photo", (text) => text.replace("AAECAw", "AAECAA"), /damaged/],
  ["without its photo", (text) => text.replace(/"files":.*/s, '"files":{}}'), /damaged/],
  ["nested without end", (text) => text.replace('"fast"', "[".repeat(1e5) + "]".repeat(1e5)), /damaged/],
  ["of a later format", (text) => text.replace('_data":1', '_data":3'), /later version/],
])("a file that is %s is refused", async (_, spoil, why) => {
  const reading = readBackup(new Blob([spoil(await (await withWork()).file.text())]));
  await expect(reading).rejects.toThrow(why);
  await expect(reading).rejects.toBeInstanceOf(BackupError);
});

test("a file holds games in place of their links, and is refused if one is changed or taken out", async () => {
  const { store, files } = await withWork();
  const records = [Uint8Array.of(255, 254, 253).buffer, Uint8Array.of(9).buffer];
  const text = await (await savedFile(store, files, { records, linkKeys: ["links"] })).text();
  const { games, values } = await readBackup(new Blob([text]));
  expect(games.map((bytes) => [...new Uint8Array(bytes)])).toEqual([[255, 254, 253], [9]]);
  expect([values.links, values.pace]).toEqual([undefined, "fast"]);
  for (const spoilt of [text.replace('"//79"', '"//78"'), text.replace(/,"games":.*/s, "}")])
    await expect(readBackup(new Blob([spoilt]))).rejects.toThrow(/damaged/);
});

test("a huge file is refused unread", async () => {
  const { file } = await withWork();
  await expect(readBackup(Object.defineProperty(file, "size", { value: 250_000_001 }))).rejects.toThrow("250 MB");
});

test("a browser with no room for the photos is left as it was", async () => {
  const backup = await readBackup((await withWork()).file);
  const other = new FakeBrowser();
  const { store, files } = await other.open(page);
  other.fillDatabase();
  await expect(restore(backup, store, files)).rejects.toThrow("no room");
  expect([contents(store), other.local.length]).toEqual([{}, 0]);
});

test("work that storage has refused is in the file too", async () => {
  const browser = new FakeBrowser();
  const { store, files } = await browser.open(page);
  browser.fillDatabase();
  browser.local.room = 0;
  store.set("album", await files.add(PICTURE));
  const backup = await readBackup(await savedFile(store, files));
  expect([...backup.files.keys()]).toEqual([backup.values.album]);
});
