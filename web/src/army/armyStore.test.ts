import { expect, test } from "vitest";
import { FakeBrowser } from "../storage/fakeBrowser";
import type { Store } from "../storage/store";
import { splitAnswers, withSavedArmies } from "./armyAnswers";
import { ArmyStore, copyOf, type SavedArmy } from "./armyStore";

const army = (id: string): SavedArmy => ({ id, game: "skirmish", name: id, rows: [{ name: "Ogre", count: "2" }] });
const builder = (store: Store) => ({ mine: new ArmyStore(store) });
const names = ({ mine }: { mine: ArmyStore }) => mine.all.map(({ name }) => name);

function browserWith(held: unknown): FakeBrowser {
  const browser = new FakeBrowser();
  browser.local.setItem("hexumpire.1.armies", JSON.stringify(held));
  return browser;
}

test("armies stored in format 1 open, and a change keeps an army's place", async () => {
  const browser = browserWith({ format: 1, armies: [army("a"), army("b")] });
  (await browser.open(builder)).mine.save({ ...army("b"), name: "Renamed" });
  expect(names(await browser.open(builder))).toEqual(["a", "Renamed"]);
});

test("two tabs do not undo each other", async () => {
  const browser = browserWith({ format: 1, armies: [army("a"), army("d")] });
  const [one, other] = [await browser.open(builder), await browser.open(builder)];
  one.mine.save(army("b"));
  one.mine.save({ ...army("d"), name: "Renamed" });
  other.mine.save(army("c"));
  other.mine.remove(army("a"));
  other.mine.save({ ...army("d"), rows: [] });
  const next = await browser.open(builder);
  expect(names(next).sort()).toEqual(["Renamed", "b", "c"]);
  expect(next.mine.all.find(({ id }) => id === "d")?.rows).toEqual([]);
});

test("an army whose list two tabs change at once is kept in both versions", async () => {
  const browser = browserWith({ format: 1, armies: [army("a")] });
  const [one, other] = [await browser.open(builder), await browser.open(builder)];
  one.mine.save({ ...army("a"), rows: [{ name: "Elf" }] });
  await one.store.sync();
  for (const name of ["O", "Or", "Orc"]) other.mine.save({ ...army("a"), rows: [{ name }] });
  expect((await browser.open(builder)).mine.all).toMatchObject([
    { name: "a (other version)", versionOf: "a", rows: [{ name: "Elf" }] },
    { name: "a", rows: [{ name: "Orc" }] },
  ]);
});

test.each([
  [{ format: 2, armies: [army("later")] }, []],
  [{ format: 1, armies: [null, { ...army("bad"), rows: [{ count: 2 }] }, army("good")] }, ["good"]],
])("what cannot be read is neither shown nor thrown away", async (held, readable) => {
  const browser = browserWith(held);
  const tab = await browser.open(builder);
  expect(names(tab)).toEqual(readable);
  tab.mine.save(army("a"));
  tab.mine.save(army("b"));
  const next = await browser.open(builder);
  expect(names(next)).toEqual(["b", "a", ...readable]);
  expect(next.store.keys.value.filter((key) => key !== "armies").map((key) => next.store.get(key))).toEqual([held]);
});

test("a copy is another army, whose name still fits", () => {
  const copy = copyOf({ ...army("a"), name: "x".repeat(40) });
  expect(copy.id).not.toBe("a");
  expect(copy.name).toBe(`${"x".repeat(33)} (copy)`);
});

test("my army is offered for a seat, and goes to the referee as a list", () => {
  const mine = [army("Ogres")];
  const [role, red] = withSavedArmies(
    ["protector", "red_army"].map((key) => ({ key, label: "", answers: [] })),
    mine,
  );
  expect(role?.answers).toEqual([]);
  const answers = { points: 500, blue_army: "wardens", red_army: red?.answers[0]?.value ?? "" };
  const layout = { columns: ["name", "count"], keyColumn: "name" };
  expect(splitAnswers(answers, layout, mine)).toEqual({
    settings: { points: 500, blue_army: "wardens" },
    armies: { red: { list: "name,count\r\nOgre,2\r\n", name: "Ogres" } },
  });
  expect(() => splitAnswers(answers, layout, [])).toThrow(/deleted/);
});
