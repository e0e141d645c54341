import { afterEach, expect, test, vi } from "vitest";
import { isObject } from "./json";
import { joinedText } from "./merge";
import { FakeBrowser } from "./fakeBrowser";
import { Store } from "./store";
import { stored } from "./stored";

interface Seat {
  token: string;
  seen?: number;
}

const things = (store: Store) => ({
  seats: stored<Seat[]>("seats", [], { store, isItem: isObject, keyOf: ({ token }) => token }),
  notes: stored<Record<string, string>>(
    "notes",
    {},
    { store, mergeItem: (_, ours, theirs) => joinedText(ours, theirs) },
  ),
  sound: stored("sound", true, { store }),
});
type Tab = ReturnType<typeof things> & { store: Store };

const SEATS = "hexumpire.1.seats";
const sit = ({ seats }: Tab, token: string) => seats.update((all) => [{ token }, ...all]);
const tokens = ({ seats }: Tab) => seats.value.map(({ token }) => token).join("");
const setAside = ({ store }: Tab) =>
  store.keys.value.filter((key) => key.startsWith("damaged.")).map((key) => store.get(key));
const type = ({ notes }: Tab, ...texts: string[]) => texts.forEach((text) => notes.update(() => ({ pad: text })));

afterEach(() => vi.useRealTimers());

test("a change shows at once, and ends up in the database alone", async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open(things);
  sit(tab, "a");
  tab.sound.update(() => false);
  expect([tokens(tab), tab.seats.isKept]).toEqual(["a", true]);
  await tab.store.sync();
  expect(browser.local.length).toBe(0);
  const next = await browser.open(things);
  expect([tokens(next), next.sound.value]).toEqual(["a", false]);
});

test("changes outlive a tab that dies before it writes them, and are made once by two tabs that open together", async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open(things);
  tab.crash();
  sit(tab, "a");
  type(tab, "one", "two", "three");
  const later = await Promise.all([browser.open(things), browser.open(things)]);
  expect(later.map((each) => [tokens(each), each.notes.value])).toEqual(Array(2).fill(["a", { pad: "three" }]));
  expect(browser.local.length).toBe(0);
});

test("a journal that a crash brings back takes nothing back", async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open(things);
  type(tab, "old");
  const journal = [...browser.local.items];
  type(tab, "new");
  await tab.store.sync();
  for (const [name, text] of journal) browser.local.setItem(name, text);
  expect((await browser.open(things)).notes.value).toEqual({ pad: "new" });
});

test("tabs that have not heard of each other keep each other's additions, removals and words", async () => {
  const browser = new FakeBrowser();
  const one = await browser.open(things);
  for (const token of "abc") sit(one, token);
  type(one, "Plan");
  const other = await browser.open(things);
  one.seats.update((all) => [{ token: "d" }, ...all.filter(({ token }) => token === "a")]);
  type(one, "Plan\nleft");
  await one.store.sync();
  // An edit outweighs a removal.
  other.seats.update((all) => [
    { token: "e" },
    ...all.map((seat) => (seat.token === "b" ? { ...seat, seen: 1 } : seat)),
  ]);
  type(other, "Plan\nright");
  await other.store.sync();
  await one.store.load();
  for (const tab of [one, other]) expect([tokens(tab), tab.notes.value.pad]).toEqual(["deba", "Plan\nright\nleft"]);
});

test("an earlier version's values are moved in, by two tabs at once or after an interruption", async () => {
  const browser = new FakeBrowser();
  browser.local.setItem(SEATS, '[{"token":"a"}]');
  browser.local.setItem("hexumpire.1.sound", "false");
  const empty = browser.fillDatabase();
  expect(tokens(await browser.open(things))).toBe("a");
  empty();
  await Promise.all([browser.open(things), browser.open(things)]);
  browser.local.items.clear();
  const tab = await browser.open(things);
  expect([tokens(tab), tab.sound.value]).toEqual(["a", false]);
});

test("what an earlier version's tab writes afterwards is merged, and brings back nothing that was removed", async () => {
  const browser = new FakeBrowser();
  browser.local.setItem(SEATS, '[{"token":"b"},{"token":"a"}]');
  const tab = await browser.open(things);
  tab.seats.update(() => [{ token: "c" }, { token: "b" }]);
  await tab.store.sync();
  browser.local.setItem(SEATS, '[{"token":"d"},{"token":"b"},{"token":"a"}]');
  tab.store.notice(SEATS);
  await tab.store.sync();
  expect([tokens(tab), tokens(await browser.open(things))]).toEqual(["cdb", "cdb"]);
});

test("the old copy goes after a week, or as soon as the journal needs its room", async () => {
  const browser = new FakeBrowser();
  browser.local.setItem(SEATS, '[{"token":"a"}]');
  await browser.open(things);
  await browser.open(things);
  expect([...browser.local.items.keys()]).toEqual([SEATS]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 8 * 24 * 3600 * 1000 });
  expect([tokens(await browser.open(things)), browser.local.length]).toEqual(["a", 0]);

  browser.local.setItem("hexumpire.1.notes", JSON.stringify({ long: "x".repeat(980) }));
  browser.local.room = 1000;
  const tab = await browser.open(things);
  tab.crash();
  sit(tab, "b");
  const next = await browser.open(things);
  expect([tokens(next), next.notes.value.long?.length]).toEqual(["ba", 980]);
});

test.each([
  ['[{"token":"a"', "", '[{"token":"a"'],
  ["7", "", 7],
  ['[null,{"token":"a"}]', "a", [null, { token: "a" }]],
])("the damaged value %s is neither shown nor thrown away", async (text, readable, kept) => {
  const browser = new FakeBrowser();
  browser.local.setItem(SEATS, text);
  const tab = await browser.open(things);
  expect(tokens(tab)).toBe(readable);
  sit(tab, "b");
  const next = await browser.open(things);
  expect([tokens(next), setAside(next)]).toEqual([`b${readable}`, [kept]]);
});

test.each(["7", "[{"])("an old copy that turns into %s leaves the database's value alone", async (text) => {
  const browser = new FakeBrowser();
  browser.local.setItem(SEATS, '[{"token":"a"}]');
  await browser.open(things);
  browser.local.setItem(SEATS, text);
  const tab = await browser.open(things);
  expect([tokens(tab), setAside(tab).length]).toEqual(["a", 1]);
});

test("a full database is told of, typing does not fill the journal, and all is written once there is room", async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open(things);
  const empty = browser.fillDatabase();
  for (const text of ["one", "two", "three"]) {
    type(tab, text);
    await tab.store.sync();
  }
  expect([tab.store.refused.value, tab.notes.isKept, browser.local.length]).toEqual([["notes"], true, 1]);
  expect((await browser.open(things)).notes.value).toEqual({ pad: "three" });

  browser.local.room = 0;
  type(tab, "four");
  await tab.store.sync();
  expect([tab.notes.value, tab.notes.isKept]).toEqual([{ pad: "four" }, false]);
  empty();
  sit(tab, "a");
  await tab.store.sync();
  expect([tab.store.refused.value, tab.store.unsaved.value, browser.local.length]).toEqual([[], [], 0]);
  expect((await browser.open(things)).notes.value).toEqual({ pad: "four" });
});

test("without a database localStorage serves, and the database takes that in when it is back", async () => {
  const browser = new FakeBrowser();
  const first = await browser.open(things);
  sit(first, "a");
  await first.store.sync();
  browser.switchDatabase(false);
  const tab = await browser.open(things);
  sit(tab, "b");
  expect([tab.store.hasDatabase.value, tab.seats.isKept]).toEqual([false, true]);
  await tab.store.sync();
  expect(tokens(await browser.open(things))).toBe("b");
  browser.switchDatabase(true);
  expect(tokens(await browser.open(things))).toBe("ab");
});

test("with no storage at all, the page works and says that nothing is kept", async () => {
  new FakeBrowser().switchDatabase(false);
  const store = new Store(() => {
    throw new Error("blocked");
  });
  const tab = { ...things(store), store };
  await store.load();
  sit(tab, "a");
  sit(tab, "b");
  await store.load();
  expect([tokens(tab), tab.seats.isKept]).toEqual(["ba", false]);
});

test("a connection that has died is opened again", async () => {
  const browser = new FakeBrowser();
  const tab = await browser.open(things);
  (await tab.store.connection.open()).close();
  sit(tab, "a");
  await tab.store.sync();
  expect([tab.store.refused.value, browser.local.length, tokens(await browser.open(things))]).toEqual([[], 0, "a"]);
});

test("a file lasts while a value refers to it, and a new one for a day", async () => {
  const { store, files } = await new FakeBrowser().open(things);
  const ids = await Promise.all([1, 2, 3].map((byte) => files.add(new Uint8Array([byte]).buffer)));
  const left = async () => (await Promise.all(ids.map((id) => files.get(id)))).map(Boolean);
  store.set("album", { photo: ids[0] });
  await files.sweep(ids.slice(0, 2));
  expect(await left()).toEqual([true, false, true]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 25 * 3600 * 1000 });
  await files.sweep();
  expect(await left()).toEqual([true, false, false]);
});

test.each([1, 2, 3, 4, 5, 6])(
  "no seat is lost or doubled in random run %i of tabs, deaths and a full disk",
  async (seed) => {
    let state = seed;
    const below = (count: number) => (state = (state * 48271) % 2147483647) % count;
    const browser = new FakeBrowser();
    const tabs = [await browser.open(things), await browser.open(things), await browser.open(things)];
    const [added, old]: [string[], Seat[]] = [[], []];
    let empty: (() => void) | undefined;
    for (let step = 0; step < 150; step++) {
      const [index, choice, token] = [below(tabs.length), below(12), `t${step}`];
      const tab = tabs[index] ?? (await browser.open(things));
      if (choice < 5) sit(tab, token);
      else if (choice < 6) {
        old.unshift({ token });
        browser.local.setItem(SEATS, JSON.stringify(old));
      } else if (choice < 7) tab.seats.update((all) => all.map((seat) => ({ ...seat, seen: step })));
      else if (choice < 9) await new Promise(setImmediate);
      else if (choice < 10) void tab.store.load();
      else if (choice < 11) {
        tab.crash();
        tabs[index] = await browser.open(things);
      } else {
        empty?.();
        empty = empty ? undefined : browser.fillDatabase();
      }
      if (choice < 6) added.push(token);
    }
    empty?.();
    const held = (await browser.open(things)).seats.value.map(({ token }) => token);
    expect(held.sort()).toEqual(added.sort());
  },
);
