/** Changes to the ready armies of a skirmish or a battle. */
import { fileOf, followArmy, idFrom, unlike, withFile } from "./draft";
import { listAt, put, textAt } from "./tree";
import type { Draft, Row } from "./wire";

export interface Ready {
  id: string;
  name: string;
  list: string;
}

export function armiesOf(draft: Draft): Ready[] {
  return listAt(fileOf(draft), ["army"]).map((army) => {
    const id = textAt(army, ["id"]);
    return { id, name: textAt(army, ["name"], id), list: textAt(army, ["list"]) };
  });
}

export function profilesPath(draft: Draft): string {
  return textAt(fileOf(draft), ["profiles"]);
}

export function rowsOf(draft: Draft, path: string): Row[] {
  return Object.hasOwn(draft.lists, path) ? (draft.lists[path] ?? []) : [];
}

/** Without the lists that nothing names. */
function tidied(draft: Draft): Draft {
  const named = [profilesPath(draft), ...armiesOf(draft).map(({ list }) => list)];
  return { ...draft, lists: Object.fromEntries(Object.entries(draft.lists).filter(([path]) => named.includes(path))) };
}

/** The army gets a list of its own, named after it, if it had none or shared one. */
function refiled(draft: Draft, index: number, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const others = [profilesPath(draft), ...armies.filter((_, other) => other !== index).map(({ list }) => list)];
  const taken = others.map((path) => path.toLowerCase().replace(/\.csv$/, ""));
  const list = `${unlike(`armies/${idFrom(armies[index]?.id ?? "", "army")}`, taken, "-")}.csv`;
  const named = withFile(draft, put(fileOf(draft), ["army", index, "list"], list));
  return tidied({ ...named, lists: { ...draft.lists, [list]: rows } });
}

export function withRows(draft: Draft, index: number, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const list = armies[index]?.list ?? "";
  const isOwn = list !== profilesPath(draft) && armies.filter((army) => army.list === list).length === 1;
  if (!isOwn || !Object.hasOwn(draft.lists, list)) return refiled(draft, index, rows);
  return { ...draft, lists: { ...draft.lists, [list]: rows } };
}

/** Rows that only name a profile follow it to its new name, unless either name is another profile's too. */
function followProfile(lists: Draft["lists"], before: Row[], after: Row[]): Draft["lists"] {
  const key = (row: Row | undefined) => (row?.name ?? "").trim().toLowerCase();
  const [index, ...more] = before.flatMap((row, place) => (key(row) === key(after[place]) ? [] : [place]));
  if (index === undefined || more.length > 0 || before.length !== after.length) return lists;
  const isAlone = (rows: Row[]) => rows.filter((row) => key(row) === key(rows[index])).length === 1;
  if (!isAlone(before) || !isAlone(after)) return lists;
  const names = (row: Row) =>
    key(row) === key(before[index]) && Object.keys(row).every((column) => ["name", "count"].includes(column));
  const follow = (row: Row) => (names(row) ? { ...row, name: after[index]?.name ?? "" } : row);
  return Object.fromEntries(Object.entries(lists).map(([path, rows]) => [path, rows.map(follow)]));
}

export function withProfiles(draft: Draft, rows: Row[]): Draft {
  const path = profilesPath(draft) || "profiles.csv";
  const named = withFile(draft, put(fileOf(draft), ["profiles"], rows.length > 0 ? path : undefined));
  return tidied({ ...named, lists: { ...followProfile(draft.lists, rowsOf(draft, path), rows), [path]: rows } });
}

/** Its id, its list's file and the settings that name it all follow. */
export function renameArmy(draft: Draft, index: number, name: string): Draft {
  const armies = armiesOf(draft);
  const { id: old = "", list = "" } = armies[index] ?? {};
  const taken = armies.filter((_, other) => other !== index).map(({ id }) => id);
  const id = idFrom(name, "army", taken);
  const file = put(put(fileOf(draft), ["army", index, "id"], id), ["army", index, "name"], name);
  return refiled(withFile(draft, followArmy(file, old, id)), index, rowsOf(draft, list));
}

export function addArmy(draft: Draft, name: string, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const taken = armies.map((army) => army.name);
  const added = withFile(draft, put(fileOf(draft), ["army", armies.length], {}));
  return withRows(renameArmy(added, armies.length, unlike(name, taken)), armies.length, rows);
}

export function removeArmy(draft: Draft, index: number): Draft {
  const file = followArmy(fileOf(draft), armiesOf(draft)[index]?.id ?? "", undefined);
  return tidied(withFile(draft, put(file, ["army", index], undefined)));
}

/** The draft with one sound army in place of its own, so that the referee can read its profiles and limits. */
export function withSoundArmy(draft: Draft, ownFigure: Row | undefined): Draft {
  const name = rowsOf(draft, profilesPath(draft))[0]?.name;
  const row: Row = !ownFigure ? { type: "spears" } : name ? { name } : { ...ownFigure, name: "Figure" };
  const bare = armiesOf(draft).reduce((rest) => removeArmy(rest, 0), draft);
  return addArmy(bare, "Army", [{ ...row, count: "1" }]);
}
