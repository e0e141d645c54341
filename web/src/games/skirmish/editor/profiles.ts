/**
 * A skirmish's army may give a figure by name alone, which means the first row that has that name and numbers: a
 * profile, or an army's own figure. No change to the lists may leave such a row meaning another figure, or none.
 */
import { isBlank, withCells } from "../../../army/rows";
import { fileOf, withFile, type Draft } from "../../../drafts/draft";
import { successors } from "../../../drafts/successors";
import { put, textAt } from "../../../drafts/tomlData";
import type { Row } from "../../../drafts/wire";
import { isSame } from "../../../storage/json";
import { armiesOf, rowsOf, withoutUnusedLists } from "../../../studio/armies";

type Lists = Draft["lists"];

const BESIDE_A_NAME = ["name", "count", "points", "hero", "icon"];

const keyOf = (row: Row | undefined) => (row?.name ?? "").trim().normalize("NFC").toLowerCase();
const isNameOnly = (row: Row) => Object.keys(row).every((key) => BESIDE_A_NAME.includes(key) || isBlank(row[key]));
const figureOf = (row: Row) => withCells(row, { count: "" });
const expanded = (row: Row, figure: Row) => withCells(figure, { count: row.count ?? "" });

export function profilesPath(draft: Draft): string {
  return textAt(fileOf(draft), ["profiles"]);
}

function mapRows(lists: Lists, change: (row: Row) => Row): Lists {
  const changed = (rows: Row[]) => (rows.some((row) => change(row) !== row) ? rows.map(change) : rows);
  return Object.fromEntries(Object.entries(lists).map(([path, rows]) => [path, changed(rows)]));
}

/** Whether its name alone means it. While a name is being typed, it may be blank or an earlier profile's. */
function ownsName(profile: Row, profiles: Row[]): boolean {
  return keyOf(profile) !== "" && profiles.find((other) => keyOf(other) === keyOf(profile)) === profile;
}

/** What each profile has become: it is as it was, or is the one row that was edited, or still has its name. */
function profileSuccessors(before: Row[], after: Row[]): Map<Row, Row> {
  const isOneEdit = before.length === after.length && before.filter((row, n) => !isSame(row, after[n])).length <= 1;
  return successors(before, after, [
    (old, now) => isOneEdit && before.indexOf(old) === after.indexOf(now),
    (old, now) => old === now,
    isSame,
    (old, now) => keyOf(old) === keyOf(now),
  ]);
}

/** Rows follow their profile. Where its name would not mean it, or it is gone, they carry its numbers themselves. */
function followProfiles(armies: Lists, before: Row[], after: Row[]): Lists {
  const profiles = profileSuccessors(before, after);
  const nameless = before.filter((profile) => !ownsName(profile, before));
  const added = after.filter((profile) => ![...profiles.values()].includes(profile));
  return mapRows(armies, (row) => {
    const isCopy = (profile: Row) => isSame(figureOf(profile), figureOf(row));
    const isNamed = (profile: Row) => keyOf(profile) === keyOf(row) && ownsName(profile, before);
    const was = (isNameOnly(row) ? before.find(isNamed) : undefined) ?? nameless.find(isCopy);
    // A profile that has been put back takes its rows again.
    const now = was ? profiles.get(was) : isNameOnly(row) ? undefined : added.find(isCopy);
    if (!now) return was && isNameOnly(row) ? expanded(row, was) : row;
    if (!ownsName(now, after)) return expanded(row, now);
    const isUntouched =
      isNameOnly(row) && (["name", "points", "hero"] as const).every((key) => was?.[key] === now[key]);
    return isUntouched ? row : withCells({ name: now.name ?? "" }, { count: row.count ?? "" });
  });
}

/** The rows that give a name alone, each with the row that it means. Profiles are read first, then each army. */
function meanings(draft: Draft) {
  const figures = new Map<string, { path: string; index: number; row: Row }>();
  const meant = new Map<Row, ReturnType<typeof figures.get>>();
  for (const path of [profilesPath(draft), ...armiesOf(draft).map(({ list }) => list)]) {
    rowsOf(draft, path).forEach((row, index) => {
      if (isNameOnly(row)) meant.set(row, figures.get(keyOf(row)));
      else if (keyOf(row) && !figures.has(keyOf(row))) figures.set(keyOf(row), { path, index, row });
    });
  }
  return meant;
}

/** `after`, in which a row that has lost the army's own figure that it named has that figure's numbers. */
export function withFiguresKept(before: Draft, after: Draft): Draft {
  const [old, now] = [meanings(before), meanings(after)];
  const lists = mapRows(after.lists, (row) => {
    const [was, is] = [old.get(row), now.get(row)];
    if (!was || was.path === profilesPath(before) || !now.has(row)) return row;
    const isKept = is && (is.row === was.row || (is.path === was.path && is.index === was.index));
    return isKept ? row : expanded(row, was.row);
  });
  return { ...after, lists };
}

export function withProfiles(draft: Draft, rows: Row[]): Draft {
  const path = profilesPath(draft) || "profiles.csv";
  const named = withFile(draft, put(fileOf(draft), ["profiles"], rows.length > 0 ? path : undefined));
  const lists = { ...followProfiles(draft.lists, rowsOf(draft, path), rows), [path]: rows };
  return withFiguresKept(draft, withoutUnusedLists({ ...named, lists }));
}
