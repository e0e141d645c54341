/**
 * A skirmish's army may give a figure by name alone, which means the first row that has that name and numbers: a
 * profile, or an army's own figure. No change to the lists may leave such a row meaning another figure, or none.
 */
import { isBlank, withCells } from "../../../army/rows";
import { isSame } from "../../../storage/json";
import type { Draft, Row } from "../../../drafts/wire";

type Lists = Draft["lists"];

const BESIDE_A_NAME = ["name", "count", "points", "hero", "icon"];

const keyOf = (row: Row | undefined) => (row?.name ?? "").trim().normalize("NFC").toLowerCase();
const isNameOnly = (row: Row) => Object.keys(row).every((key) => BESIDE_A_NAME.includes(key) || isBlank(row[key]));
const figureOf = (row: Row) => withCells(row, { count: "" });
const expanded = (row: Row, figure: Row) => withCells(figure, { count: row.count ?? "" });

function mapRows(lists: Lists, change: (row: Row) => Row): Lists {
  const changed = (rows: Row[]) => (rows.some((row) => change(row) !== row) ? rows.map(change) : rows);
  return Object.fromEntries(Object.entries(lists).map(([path, rows]) => [path, changed(rows)]));
}

/** Whether its name alone means it. While a name is being typed, it may be blank or an earlier profile's. */
function ownsName(profile: Row, profiles: Row[]): boolean {
  return keyOf(profile) !== "" && profiles.find((other) => keyOf(other) === keyOf(profile)) === profile;
}

/** What each profile has become: it is as it was, or is the one row that was edited, or still has its name. */
function successors(before: Row[], after: Row[]): Map<Row, Row> {
  const isOneEdit = before.length === after.length && before.filter((row, n) => !isSame(row, after[n])).length <= 1;
  const tests: ((old: Row, now: Row) => boolean)[] = [
    (old, now) => isOneEdit && before.indexOf(old) === after.indexOf(now),
    (old, now) => old === now,
    isSame,
    (old, now) => keyOf(old) === keyOf(now),
  ];
  const [found, free] = [new Map<Row, Row>(), new Set(after)];
  for (const fits of tests) {
    for (const old of before.filter((row) => !found.has(row))) {
      const now = [...free].find((row) => fits(old, row));
      if (!now) continue;
      found.set(old, now);
      free.delete(now);
    }
  }
  return found;
}

/** Rows follow their profile. Where its name would not mean it, or it is gone, they carry its numbers themselves. */
export function followProfiles(armies: Lists, before: Row[], after: Row[]): Lists {
  const profiles = successors(before, after);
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

interface Ordered {
  lists: Lists;
  /** As the referee reads them: the profiles, then each army's list. */
  paths: string[];
}

/** The rows that give a name alone, each with the row that it means. */
function meanings({ lists, paths }: Ordered) {
  const figures = new Map<string, { path: string; index: number; row: Row }>();
  const meant = new Map<Row, ReturnType<typeof figures.get>>();
  for (const path of paths) {
    (Object.hasOwn(lists, path) ? (lists[path] ?? []) : []).forEach((row, index) => {
      if (isNameOnly(row)) meant.set(row, figures.get(keyOf(row)));
      else if (keyOf(row) && !figures.has(keyOf(row))) figures.set(keyOf(row), { path, index, row });
    });
  }
  return meant;
}

/** The lists of `after`, in which a row that has lost the army's own figure that it named has that figure's numbers. */
export function keepFigures(before: Ordered, after: Ordered): Lists {
  const [old, now] = [meanings(before), meanings(after)];
  return mapRows(after.lists, (row) => {
    const [was, is] = [old.get(row), now.get(row)];
    if (!was || was.path === before.paths[0] || !now.has(row)) return row;
    const isKept = is && (is.row === was.row || (is.path === was.path && is.index === was.index));
    return isKept ? row : expanded(row, was.row);
  });
}
