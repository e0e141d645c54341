import { openDB } from "idb";
import { expect, test } from "vitest";
import { FakeBrowser } from "../storage/fakeBrowser";
import type { Files } from "../storage/files";
import type { Store } from "../storage/store";
import type { Alignment } from "./alignment";
import { fileOf, titleOf, withFile, withTitle, type Draft } from "./draft";
import { DraftStore } from "./draftStore";
import { moveOldPhotos } from "./oldPhotos";

const studio = (store: Store, files: Files) => ({ draftStore: new DraftStore(store, files) });
type Tab = { draftStore: DraftStore; store: Store; files: Files };

const called = (title: string): Draft => ({ game: "skirmish", documents: { "scenario.toml": { title } }, lists: {} });
const titles = ({ draftStore }: Tab) => draftStore.all.value.map(({ draft }) => titleOf(draft)).sort();
const append = (text: string) => (draft: Draft) => withTitle(draft, titleOf(draft) + text);
const OLD = (title: string, format = 1) => JSON.stringify({ format, id: "a", changed: 5, draft: called(title) });
const FIT: Alignment = {
  ...{ width: 4, height: 3, marked: ["0101"], opacity: 0.5, over: false },
  fit: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
};
const picture = (byte: number) => new Uint8Array([byte]).buffer;

/** By title, the one byte of each draft's picture. */
async function photos({ draftStore, files }: Tab) {
  const each = draftStore.all.value.map(async ({ draft, photo }) => {
    const bytes = photo && (await files.get(photo.file));
    return [titleOf(draft), bytes && new Uint8Array(bytes)[0]] as const;
  });
  return Object.fromEntries(await Promise.all(each));
}

async function twoTabs() {
  const browser = new FakeBrowser();
  const one = await browser.open(studio);
  const id = one.draftStore.add(called("A"));
  await one.store.sync();
  return { browser, id, one, other: await browser.open(studio) };
}

test("two tabs keep each other's drafts, and changes to different parts of one", async () => {
  const { browser, id, one, other } = await twoTabs();
  one.draftStore.add(called("B"));
  other.draftStore.add(called("C"));
  one.draftStore.update(id, append("1"));
  one.draftStore.setPhoto(id, { ...FIT, file: await one.files.add(picture(7)) });
  other.draftStore.update(id, (draft) => withFile(draft, { ...fileOf(draft), summary: "S" }));
  const next = await browser.open(studio);
  expect(await photos(next)).toEqual({ A1: 7, B: undefined, C: undefined });
  expect(next.draftStore.find(id)?.draft.documents["scenario.toml"]?.summary).toBe("S");
});

test("where two tabs change the same thing, both versions are kept, however long the typing goes on", async () => {
  const { id, one, other } = await twoTabs();
  one.draftStore.update(id, append("1"));
  await one.store.sync();
  for (const letter of "xyz") other.draftStore.update(id, append(letter));
  await other.store.sync();
  expect(titles(other)).toEqual(["A1 (other version)", "Axyz"]);
  expect(other.draftStore.all.value.filter(({ versionOf }) => versionOf === id)).toHaveLength(1);
});

test("two tabs that each pick a photo keep both, and a deleted draft takes only its own along", async () => {
  const { browser, id, one, other } = await twoTabs();
  const [first, second] = [await one.files.add(picture(1)), await other.files.add(picture(2))];
  one.draftStore.setPhoto(id, { ...FIT, file: first });
  await one.store.sync();
  other.draftStore.setPhoto(id, { ...FIT, file: second });
  await other.store.sync();
  expect(await photos(await browser.open(studio))).toEqual({ A: 2, "A (other version)": 1 });
  other.draftStore.remove(id);
  await other.files.sweep();
  expect([await photos(other), await other.files.get(second)]).toEqual([{ "A (other version)": 1 }, undefined]);
});

test("a draft that a full store refuses lasts in the page, and is saved once there is room", async () => {
  const { browser, id, one } = await twoTabs();
  const empty = browser.fillDatabase();
  browser.local.room = 0;
  const second = one.draftStore.add(called("B"));
  one.draftStore.update(second, append("1"));
  await one.store.load();
  expect([titles(one), one.draftStore.unsaved.value]).toEqual([["A", "B1"], [second]]);
  empty();
  one.draftStore.remove(id);
  await one.store.sync();
  expect([titles(await browser.open(studio)), one.draftStore.unsaved.value]).toEqual([["B1"], []]);
});

test("a draft of format 1 opens, and one of a later format or cut short is counted and left alone", async () => {
  const browser = new FakeBrowser();
  browser.local.setItem("hexumpire.draft.a", OLD("Old"));
  browser.local.setItem("hexumpire.draft.b", OLD("Later", 2));
  browser.local.setItem("hexumpire.draft.c", '{"format":1,"id');
  const tab = await browser.open(studio);
  expect([titles(tab), tab.draftStore.unreadable.value, tab.store.keys.value.length]).toEqual([["Old"], 2, 3]);
});

test("a deleted draft does not come back from an earlier version's copy", async () => {
  const browser = new FakeBrowser();
  browser.local.setItem("hexumpire.draft.a", OLD("Old"));
  (await browser.open(studio)).draftStore.remove("a");
  await browser.open(studio);
  expect(titles(await browser.open(studio))).toEqual([]);
});

test("an earlier version's photo is moved once it is safe, and one that its tab picks later replaces no new one", async () => {
  const browser = new FakeBrowser();
  const move = (tab: Tab) => moveOldPhotos(tab.draftStore, tab.store, tab.files);
  browser.local.setItem("hexumpire.draft.a", OLD("Old"));
  await move(await browser.open(studio));
  // Looking for the old database has not created it.
  const old = await openDB("hexumpire.1.painter", undefined, { upgrade: (made) => made.createObjectStore("photos") });
  await old.put("photos", { ...FIT, image: picture(1) }, "a");
  const empty = browser.fillDatabase();
  const cramped = await browser.open(studio);
  await move(cramped);
  expect([await photos(cramped), await old.count("photos")]).toEqual([{ Old: 1 }, 1]);
  empty();
  await Promise.all([browser.open(studio).then(move), browser.open(studio).then(move)]);
  const tab = await browser.open(studio);
  expect([await photos(tab), await old.count("photos")]).toEqual([{ Old: 1 }, 0]);

  tab.draftStore.setPhoto("a", { ...FIT, file: await tab.files.add(picture(2)) });
  await old.put("photos", { ...FIT, image: picture(3) }, "a");
  await move(tab);
  expect(await photos(tab)).toEqual({ Old: 2, "Old (other version)": 3 });
});

test("a run of typing is undone at once, even after it has been written, and can be done again", async () => {
  const { browser, id, one } = await twoTabs();
  const history = one.draftStore.undoStack(id);
  history.edit("x", append("1"));
  for (const letter of "bc") history.edit("typing", append(letter), "title");
  await one.store.load();
  history.undo();
  expect(titles(one)).toEqual(["A1"]);
  history.undo();
  history.redo();
  history.redo();
  expect(titles(await browser.open(studio))).toEqual(["A1bc"]);
});

test("undo never takes back another tab's work", async () => {
  const { browser, id, one, other } = await twoTabs();
  const history = one.draftStore.undoStack(id);
  history.edit("x", append("1"));
  await other.store.load();
  other.draftStore.update(id, append("2"));
  await one.store.load();
  history.undo();
  expect(titles(await browser.open(studio))).toEqual(["A12"]);
});

test("the photo goes with the ground when the map grows, and back when the studio undoes that", async () => {
  const { id, one } = await twoTabs();
  one.draftStore.setPhoto(id, { ...FIT, file: "" });
  const history = one.draftStore.undoStack(id);
  history.edit("x", (draft) => ({ ...draft, shift: { columns: 2, rows: 1 } }));
  // Two columns are three radii of 30 wide.
  expect([one.draftStore.find(id)?.photo?.marked, one.draftStore.find(id)?.photo?.fit[0][2]]).toEqual([["0302"], -90]);
  history.undo();
  expect([one.draftStore.find(id)?.photo?.marked, one.draftStore.find(id)?.photo?.fit[0][2]]).toEqual([["0101"], 0]);
});
