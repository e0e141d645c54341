/** Troops as the studio writes them in a campaign's file: "3 spears, 1 hero". */
import { settingsIn } from "../../../drafts/draft";
import { at, listAt, numberOf, tableAt, textAt, type KeyPath } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import { useStudio } from "../../../studio/context";
import { capital } from "../../../words";
import { typeNamed, useTroopTable } from "../../battle/editor/troopTypes";
import type { Troop } from "../../battle/wire";
import { mapNames, wordFor } from "./references";

export const TROOP_TABLE = ["battle", "troops"];

export type TroopKind = "battle" | "own" | "points";

export function kindOf(file: TomlTable): TroopKind {
  if (String(settingsIn(tableAt(file, ["settings"])).bare_points).toLowerCase() === "yes") return "points";
  return file.unit === undefined ? "battle" : "own";
}

/** An own unit, with as much of a troop type as the studio's fields need. */
export function troopOf(unit: TomlValue): Troop {
  const [id, has] = [textAt(unit, ["id"], textAt(unit, ["name"])), (key: string) => at(unit, [key]) === true];
  const name = textAt(unit, ["name"], capital(id));
  const arm = has("flying") ? "aerial" : has("mounted") ? "mounted" : "foot";
  return { type: wordFor(id), name, aliases: [name], ap: numberOf(at(unit, ["cost"])) ?? 0, class: arm } as Troop;
}

export const ownTroops = (file: TomlTable) => listAt(file, ["unit"]).map(troopOf);

/** What armies may be made of, and what their worth is counted in. */
export function useTroops() {
  const [{ file }, battle] = [useStudio(), useTroopTable(TROOP_TABLE)];
  const kind = kindOf(file);
  if (kind === "battle") return { ...battle, kind, measure: "AP" };
  const troops = kind === "own" ? ownTroops(file) : [];
  const pathIn = (path: KeyPath, type: string): KeyPath => [
    ...path,
    Object.keys(tableAt(file, path)).find((key) => typeIn(key, troops) === type) ?? type,
  ];
  return { troops, pathIn, kind, measure: "points" };
}

export function typeIn(word: string, table: Troop[]): string | undefined {
  const isIt = (name: string) => wordFor(name) === wordFor(word);
  const exact = table.find(({ type }) => isIt(type)) ?? table.find(({ aliases }) => aliases?.some(isIt));
  // A near spelling is told only by its Latin letters.
  return exact?.type ?? (/\P{ASCII}/u.test(word) ? undefined : typeNamed(word, table));
}

/** Even with bare points, a file may count them in troops. */
export const isPoints = (text: string) => /^[\d,]*\s*(points?|pts?|ap)?$/i.test(text);

/** Of troops that are bare points. */
export const pointsIn = (text: string) => Number.parseInt(text.replaceAll(",", "")) || 0;

/** Types with their counts, in the order written. A word that is no type stays as it is, for the referee to refuse. */
export type TroopCounts = [type: string, count: number][];

export function countIn(counts: TroopCounts, type: string): number {
  return counts.find(([each]) => each === type)?.[1] ?? 0;
}

export function withCount(counts: TroopCounts, type: string, count: number): TroopCounts {
  const all: TroopCounts = counts.some(([each]) => each === type) ? counts : [...counts, [type, 0]];
  return all
    .map(([each, old]): TroopCounts[number] => [each, each === type ? count : old])
    .filter(([, now]) => now > 0);
}

export function joined(...lists: TroopCounts[]): TroopCounts {
  return lists.flat().reduce<TroopCounts>((sum, [type, count]) => withCount(sum, type, countIn(sum, type) + count), []);
}

export function readTroops(text: string, table: Troop[]): TroopCounts {
  const items = text.split(/[,+]/).flatMap((item): TroopCounts => {
    const [, count = "1", word] = /^(?:(\d+)\s+)?(.+)$/s.exec(item.trim()) ?? [];
    return word ? [[typeIn(word, table) ?? word, Number(count)]] : [];
  });
  return joined(items);
}

export function troopsText(counts: TroopCounts): string {
  return counts.map(([type, count]) => `${count} ${type}`).join(", ");
}

/** Each use of a type takes its `heir`, or goes. Troops that this does not change keep their spelling, unless `respells`. */
export function followUnits(
  file: TomlTable,
  table: Troop[],
  heir: (type: string) => string | undefined,
  respells = false,
) {
  return mapNames(file, (text, kind) => {
    if (kind === "unit" || (kind === "unit or tag" && table.some(({ type }) => type === wordFor(text)))) {
      const type = typeIn(text, table) ?? text;
      return heir(type) === type && !respells ? text : heir(type);
    }
    const counts = kind === "troops" ? readTroops(text, table) : [];
    const heirs = counts.map(([type, count]): [string | undefined, number] => [heir(type), count]);
    if (heirs.every(([type], index) => type === counts[index]?.[0]) && !(respells && counts.length > 0)) return text;
    return troopsText(joined(heirs.filter((each): each is TroopCounts[number] => each[0] !== undefined))) || undefined;
  });
}

/** Of troops as the file writes them. With no table they are bare points. */
export function worthOf(texts: string[], table: Troop[]): number {
  return texts.reduce(
    (sum, text) => sum + (table.length > 0 ? apOf(readTroops(text, table), table) : pointsIn(text)),
    0,
  );
}

export function apOf(counts: TroopCounts, table: Troop[]): number {
  return counts.reduce((sum, [type, count]) => sum + count * (table.find((troop) => troop.type === type)?.ap ?? 0), 0);
}
