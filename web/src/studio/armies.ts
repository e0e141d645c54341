/** Changes to the ready armies of a skirmish or a battle. */
import { fileOf, followArmy, idFrom, uniqueName, withFile } from "../drafts/draft";
import { followProfiles, keepFigures } from "../games/skirmish/editor/profiles";
import { listAt, put, textAt } from "../drafts/tomlData";
import type { Draft, Row } from "../drafts/wire";

export interface ReadyArmy {
  id: string;
  name: string;
  list: string;
}

export function armiesOf(draft: Draft): ReadyArmy[] {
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
function withoutUnusedLists(draft: Draft): Draft {
  const named = [profilesPath(draft), ...armiesOf(draft).map(({ list }) => list)];
  return { ...draft, lists: Object.fromEntries(Object.entries(draft.lists).filter(([path]) => named.includes(path))) };
}

/** The army gets a list of its own, named after it, if it had none or shared one. */
function withOwnList(draft: Draft, index: number, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const others = [profilesPath(draft), ...armies.filter((_, other) => other !== index).map(({ list }) => list)];
  const taken = others.map((path) => path.toLowerCase().replace(/\.csv$/, ""));
  const list = `${uniqueName(`armies/${idFrom(armies[index]?.id ?? "", "army")}`, taken, "-")}.csv`;
  const named = withFile(draft, put(fileOf(draft), ["army", index, "list"], list));
  return withoutUnusedLists({ ...named, lists: { ...draft.lists, [list]: rows } });
}

/** `after`, in which no army has lost a figure that it took from another by name. */
function withFiguresKept(before: Draft, after: Draft): Draft {
  const ordered = (draft: Draft) => ({
    lists: draft.lists,
    paths: [profilesPath(draft), ...armiesOf(draft).map(({ list }) => list)],
  });
  return after.game === "skirmish" ? { ...after, lists: keepFigures(ordered(before), ordered(after)) } : after;
}

export function withRows(draft: Draft, index: number, rows: Row[]): Draft {
  const armies = armiesOf(draft);
  const list = armies[index]?.list ?? "";
  const isOwn = list !== profilesPath(draft) && armies.filter((army) => army.list === list).length === 1;
  if (!isOwn || !Object.hasOwn(draft.lists, list)) return withFiguresKept(draft, withOwnList(draft, index, rows));
  return withFiguresKept(draft, { ...draft, lists: { ...draft.lists, [list]: rows } });
}

export function withProfiles(draft: Draft, rows: Row[]): Draft {
  const path = profilesPath(draft) || "profiles.csv";
  const named = withFile(draft, put(fileOf(draft), ["profiles"], rows.length > 0 ? path : undefined));
  const lists = { ...followProfiles(draft.lists, rowsOf(draft, path), rows), [path]: rows };
  return withFiguresKept(draft, withoutUnusedLists({ ...named, lists }));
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
export function seatArmies(draft: Draft): { seat: string; id: string | undefined }[] {
  const [file, ids] = [fileOf(draft), armiesOf(draft).map(({ id }) => id)];
  const named = listAt(file, ["seat"]).map((seat) => textAt(seat, ["name"]));
  return (named.length > 0 ? named : ["blue", "red"]).map((seat, place) => {
    const selected = textAt(file, ["settings", `${seat}_army`]).toLowerCase();
    return { seat, id: ids.find((id) => id.toLowerCase() === selected) ?? ids[place % ids.length] };
  });
}

/** The other seats keep their armies. A seat that had this one gets one that nobody has, if there is one. */
export function removeArmy(draft: Draft, index: number): Draft {
  const [gone, before] = [armiesOf(draft)[index]?.id ?? "", seatArmies(draft)];
  const rest = withFile(draft, put(followArmy(fileOf(draft), gone, undefined), ["army", index], undefined));
  const spare = armiesOf(rest).find((army) => !before.some(({ id }) => id === army.id))?.id;
  const file = seatArmies(rest).reduce((pinned, { seat, id }, place) => {
    const wanted = before[place]?.id === gone ? spare : before[place]?.id;
    return wanted && wanted !== id ? put(pinned, ["settings", `${seat}_army`], wanted) : pinned;
  }, fileOf(rest));
  return withFiguresKept(draft, withoutUnusedLists(withFile(rest, file)));
}

/** The draft with one sound army in place of its own, so that the referee can read its profiles and limits. */
export function withValidArmy(draft: Draft, ownFigure: Row | undefined): Draft {
  const name = rowsOf(draft, profilesPath(draft))[0]?.name;
  const row: Row = !ownFigure ? { type: "spears" } : name ? { name } : { ...ownFigure, name: "Figure" };
  const bare = armiesOf(draft).reduce((rest) => removeArmy(rest, 0), draft);
  return addArmy(bare, "Army", [{ ...row, count: "1" }]);
}
