/** Changes to a scenario's ready armies. */
import { fileOf, idFrom, uniqueName, withFile, type Draft } from "../drafts/draft";
import { listAt, put, tableAt, textAt } from "../drafts/tomlData";
import type { Row, TomlTable } from "../drafts/wire";
import type { StudioTarget } from "../net/links";
import { labKey } from "./deepLink";
import type { Destination } from "./studioClient";

export function armiesOf(draft: Draft) {
  return listAt(fileOf(draft), ["army"]).map((army) => {
    const id = textAt(army, ["id"]);
    return { id, name: textAt(army, ["name"], id), list: textAt(army, ["list"]) };
  });
}

export function rowsOf(draft: Draft, path: string): Row[] {
  return Object.hasOwn(draft.lists, path) ? (draft.lists[path] ?? []) : [];
}

/** The lists that scenario.toml names by keys of its own, and not as an army's. */
function sharedLists(draft: Draft): string[] {
  return Object.values(fileOf(draft)).filter((value) => typeof value === "string");
}

export function withoutUnusedLists(draft: Draft): Draft {
  const named = [...sharedLists(draft), ...armiesOf(draft).map(({ list }) => list)];
  return { ...draft, lists: Object.fromEntries(Object.entries(draft.lists).filter(([path]) => named.includes(path))) };
}

/** A setting that names an army follows it to its new id, or goes with it. */
function followArmy(file: TomlTable, from: string, to: string | undefined): TomlTable {
  return Object.entries(tableAt(file, ["settings"]))
    .filter(([key, value]) => key.endsWith("_army") && textAt(value, []).toLowerCase() === from.toLowerCase())
    .reduce((changed, [key]) => put(changed, ["settings", key], to), file);
}

/** The army gets a list of its own, named after it, if it had none or shared one. */
function withOwnList(draft: Draft, index: number, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const others = [...sharedLists(draft), ...armies.filter((_, other) => other !== index).map(({ list }) => list)];
  const taken = others.map((path) => path.toLowerCase().replace(/\.csv$/, ""));
  const list = `${uniqueName(`armies/${idFrom(armies[index]?.id ?? "", "army")}`, taken, "-")}.csv`;
  const named = withFile(draft, put(fileOf(draft), ["army", index, "list"], list));
  return withoutUnusedLists({ ...named, lists: { ...draft.lists, [list]: rows } });
}

export function withRows(draft: Draft, index: number, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const list = armies[index]?.list ?? "";
  const isOwn = !sharedLists(draft).includes(list) && armies.filter((army) => army.list === list).length === 1;
  if (!isOwn || !Object.hasOwn(draft.lists, list)) return withOwnList(draft, index, rows);
  return { ...draft, lists: { ...draft.lists, [list]: rows } };
}

/** Its id, its list's file and the settings that name it all follow. */
export function renameArmy(draft: Draft, index: number, name: string): Draft {
  const armies = armiesOf(draft);
  const { id: old = "", list = "" } = armies[index] ?? {};
  const taken = armies.filter((_, other) => other !== index).map(({ id }) => id);
  const id = idFrom(name, "army", taken);
  const file = put(put(fileOf(draft), ["army", index, "id"], id), ["army", index, "name"], name);
  return withOwnList(withFile(draft, followArmy(file, old, id)), index, rowsOf(draft, list));
}

export function addArmy(draft: Draft, name: string, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const taken = armies.map((army) => army.name);
  const added = withFile(draft, put(fileOf(draft), ["army", armies.length], {}));
  return withRows(renameArmy(added, armies.length, uniqueName(name, taken)), armies.length, rows);
}

/** Each seat, with the id of the army that it starts with: its setting's, or else the next in the order listed. */
export function seatArmies(draft: Draft, seats: string[]): { seat: string; id: string | undefined }[] {
  const [file, ids] = [fileOf(draft), armiesOf(draft).map(({ id }) => id)];
  return seats.map((seat, place) => {
    const selected = textAt(file, ["settings", `${seat}_army`]).toLowerCase();
    return { seat, id: ids.find((id) => id.toLowerCase() === selected) ?? ids[place % ids.length] };
  });
}

/** The other seats keep their armies. A seat that had this one gets one that nobody has, if there is one. */
export function removeArmy(draft: Draft, index: number, seats: string[]): Draft {
  const [gone, before] = [armiesOf(draft)[index]?.id ?? "", seatArmies(draft, seats)];
  const rest = withFile(draft, put(followArmy(fileOf(draft), gone, undefined), ["army", index], undefined));
  const spare = armiesOf(rest).find((army) => !before.some(({ id }) => id === army.id))?.id;
  const file = seatArmies(rest, seats).reduce((pinned, { seat, id }, place) => {
    const wanted = before[place]?.id === gone ? spare : before[place]?.id;
    return wanted && wanted !== id ? put(pinned, ["settings", `${seat}_army`], wanted) : pinned;
  }, fileOf(rest));
  return withoutUnusedLists(withFile(rest, file));
}

/** The draft with an army of that one row in place of its own, so that the referee can read the rest of it. */
export function withOnlyArmy(draft: Draft, row: Row): Draft {
  const bare = armiesOf(draft).reduce((rest) => removeArmy(rest, 0, []), draft);
  return addArmy(bare, "Army", [{ ...row, count: "1" }]);
}

/** The selector for that row of the builder's list, or for the whole list if it is -1. */
export function rowField(row: number): string {
  return row < 0 ? ".list-pane" : `.list-pane .unit:nth-child(${row + 1})`;
}

export function armyDestination({ kind, name, part }: StudioTarget, draft: Draft): Destination | undefined {
  const armies = armiesOf(draft);
  const selected = armies.findIndex(({ id }) => kind === "army" && id === name);
  const isOfTheUnit = (row: Row) => [row.type, row.name].some((cell) => labKey(cell) === part);
  const row = rowsOf(draft, armies[selected]?.list ?? "").findIndex(isOfTheUnit);
  return selected < 0 ? undefined : { tab: "armies", selected, field: rowField(row) };
}
