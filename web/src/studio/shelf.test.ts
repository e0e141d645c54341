import { expect, test } from "vitest";
import { titleOf, withTitle } from "./draft";
import { History } from "./history";
import { Shelf } from "./shelf";
import type { Draft } from "./wire";

class Store {
  readonly items = new Map<string, string>();
  room = Infinity;
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, text: string) {
    if (!this.items.has(key) && this.items.size >= this.room) throw new Error("full");
    this.items.set(key, text);
  }
}

const called = (title: string): Draft => ({ game: "battle", documents: { "scenario.toml": { title } }, lists: {} });
const titles = (shelf: Shelf) => shelf.all.value.map(({ draft }) => titleOf(draft)).sort();
const append = (text: string) => (draft: Draft) => withTitle(draft, titleOf(draft) + text);

test("two tabs keep each other's drafts, and each other's changes to one", () => {
  const store = new Store();
  const one = new Shelf(() => store);
  const shared = one.add(called("A"));
  const other = new Shelf(() => store);
  one.add(called("B"));
  other.add(called("C"));
  one.update(shared, append("1"));
  other.update(shared, append("2"));
  expect(titles(new Shelf(() => store))).toEqual(["A12", "B", "C"]);
});

test("a draft that a full store refuses lasts in the page, and is saved once there is room", () => {
  const store = Object.assign(new Store(), { room: 1 });
  const shelf = new Shelf(() => store);
  const [first, second] = [shelf.add(called("A")), shelf.add(called("B"))];
  shelf.update(second, append("1"));
  shelf.refresh();
  expect([titles(shelf), shelf.unsaved.value]).toEqual([["A", "B1"], [second]]);
  shelf.remove(first);
  expect([titles(new Shelf(() => store)), shelf.unsaved.value]).toEqual([["B1"], []]);
});

test("a blocked store stops nothing but the saving", () => {
  const shelf = new Shelf(() => {
    throw new Error("blocked");
  });
  const id = shelf.add(called("A"));
  shelf.update(id, append("1"));
  expect([titles(shelf), shelf.unsaved.value]).toEqual([["A1"], [id]]);
});

test("a draft of format 1 opens, and one of a later format or cut short is counted and left alone", () => {
  const store = new Store();
  const draft = '"draft":{"game":"battle","documents":{"scenario.toml":{"title":"Old"}},"lists":{}}';
  store.setItem("hexumpire.draft.a", `{"format":1,"id":"a","changed":5,${draft}}`);
  store.setItem("hexumpire.draft.b", `{"format":2,"id":"b","changed":5,${draft}}`);
  store.setItem("hexumpire.draft.c", '{"format":1,"id');
  const shelf = new Shelf(() => store);
  expect([titles(shelf), shelf.unreadable.value, store.length]).toEqual([["Old"], 2, 3]);
});

test("a run of typing is undone at once, and can be done again", () => {
  const store = new Store();
  const shelf = new Shelf(() => store);
  const history = new History(shelf, shelf.add(called("A")));
  history.edit("x", append("1"));
  for (const letter of "bc") history.edit("typing", append(letter), "title");
  history.undo();
  expect(titles(shelf)).toEqual(["A1"]);
  history.undo();
  history.redo();
  history.redo();
  expect(titles(new Shelf(() => store))).toEqual(["A1bc"]);
});

test("undo never takes back another tab's work", () => {
  const store = new Store();
  const shelf = new Shelf(() => store);
  const id = shelf.add(called("A"));
  const history = new History(shelf, id);
  history.edit("x", append("1"));
  new Shelf(() => store).update(id, append("2"));
  history.undo();
  expect(titles(new Shelf(() => store))).toEqual(["A12"]);
});
