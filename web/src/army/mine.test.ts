import { afterEach, expect, test, vi } from "vitest";
import { Barracks, copyOf, offeringMine, requestOf, type SavedArmy } from "./mine";

const KEY = "hexumpire.1.armies";
const army = (id: string): SavedArmy => ({ id, game: "skirmish", name: id, rows: [{ name: "Ogre", count: "2" }] });
const ids = ({ all }: Barracks) => all.map(({ id }) => id);

function storage(held?: unknown) {
  const store = { isFull: false, items: new Map(held === undefined ? [] : [[KEY, JSON.stringify(held)]]) };
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => store.items.get(key) ?? null,
    setItem: (key: string, value: string) => {
      if (store.isFull) throw new Error("QuotaExceededError");
      store.items.set(key, value);
    },
  });
  return store;
}

afterEach(() => vi.unstubAllGlobals());

test("armies stored in format 1 open, and a change keeps an army's place", () => {
  storage({ format: 1, armies: [army("a"), army("b")] });
  new Barracks().keep({ ...army("b"), name: "Renamed" });
  expect(new Barracks().all.map(({ name }) => name)).toEqual(["a", "Renamed"]);
});

test("two tabs do not undo each other", () => {
  storage();
  const [one, other] = [new Barracks(), new Barracks()];
  one.keep(army("a"));
  other.keep(army("b"));
  one.keep(army("c"));
  other.discard(army("a"));
  expect(ids(new Barracks())).toEqual(["c", "b"]);
});

test("a full store says so, loses nothing in the page, and catches up when there is room", () => {
  const store = storage({ format: 1, armies: [army("a")] });
  const mine = new Barracks();
  store.isFull = true;
  mine.keep(army("b"));
  mine.keep(army("c"));
  expect(ids(mine)).toEqual(["c", "b", "a"]);
  expect(mine.trouble).toMatch(/save them as CSV/);
  store.isFull = false;
  mine.discard(army("a"));
  expect(mine.trouble).toBeNull();
  expect(ids(new Barracks())).toEqual(["c", "b"]);
});

test("a blocked store is no worse than a full one", () => {
  vi.stubGlobal("localStorage", undefined);
  const mine = new Barracks();
  mine.keep(army("a"));
  expect([ids(mine), mine.trouble === null]).toEqual([["a"], false]);
});

test.each([
  [{ format: 2, armies: [army("later")] }, []],
  [{ format: 1, armies: [null, { ...army("bad"), rows: [{ count: 2 }] }, army("good")] }, ["good"]],
])("what cannot be read is neither shown nor thrown away", (held, readable) => {
  const store = storage(held);
  const mine = new Barracks();
  expect(ids(mine)).toEqual(readable);
  mine.keep(army("a"));
  mine.keep(army("b"));
  expect(ids(mine)).toEqual(["b", "a", ...readable]);
  expect(JSON.parse(store.items.get(KEY) ?? "")).toMatchObject({ format: 1, unread: held });
});

test("a copy is another army, whose name still fits", () => {
  const copy = copyOf({ ...army("a"), name: "x".repeat(40) });
  expect(copy.id).not.toBe("a");
  expect(copy.name).toBe(`${"x".repeat(33)} (copy)`);
});

test("my army is offered for a seat, and goes to the referee as a list", () => {
  const mine = [army("Ogres")];
  const [role, red] = offeringMine(
    ["protector", "red_army"].map((key) => ({ key, label: "", answers: [] })),
    mine,
  );
  expect(role?.answers).toEqual([]);
  const answers = { points: 500, blue_army: "wardens", red_army: red?.answers[0]?.value ?? "" };
  const layout = { columns: ["name", "count"], keyColumn: "name" };
  expect(requestOf(answers, layout, mine)).toEqual({
    settings: { points: 500, blue_army: "wardens" },
    armies: { red: { list: "name,count\r\nOgre,2\r\n", name: "Ogres" } },
  });
  expect(() => requestOf(answers, layout, [])).toThrow(/deleted/);
});
