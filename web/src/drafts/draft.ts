/** A draft's parts, and the names that follow from what a designer types. */
import { textAt } from "./tomlData";
import type { DraftData, TomlTable } from "./wire";

/** Towards the right and the bottom. */
export interface Shift {
  columns: number;
  rows: number;
}

export const NO_SHIFT: Shift = { columns: 0, rows: 0 };

export function addShifts(a = NO_SHIFT, b: Shift): Shift {
  return { columns: a.columns + b.columns, rows: a.rows + b.rows };
}

export function shiftBetween(from = NO_SHIFT, to = NO_SHIFT): Shift {
  return { columns: to.columns - from.columns, rows: to.rows - from.rows };
}

export function isShifted({ columns, rows }: Shift): boolean {
  return columns !== 0 || rows !== 0;
}

export interface Draft extends DraftData {
  /** How far all resizing has moved the map's hexes, so that the photo can follow any undo. */
  shift?: Shift;
  /** The stored file that has the picture which scenario.toml names. */
  picture?: string | undefined;
}

export const MAIN = "scenario.toml";

export function fileOf(draft: Draft): TomlTable {
  return draft.documents[MAIN] ?? {};
}

export function withFile(draft: Draft, file: TomlTable): Draft {
  return { ...draft, documents: { ...draft.documents, [MAIN]: file } };
}

export function titleOf(draft: Draft): string {
  return textAt(fileOf(draft), ["title"], textAt(fileOf(draft), ["name"])).trim() || "Untitled";
}

const LONGEST_ID = 20;

/** A word for files and commands: "The Élder Wood" gives "elder-wood". It starts with a letter, and is not taken. */
export function idFrom(name: string, otherwise: string, taken: string[] = []): string {
  const words = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{Mark}'’]/gu, "")
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^[^a-z]*(the-(?=[a-z]))?/, "");
  return uniqueName(words.slice(0, LONGEST_ID).replace(/-$/, "") || otherwise, taken, "-");
}

/** That name, with a number after it if it is taken. */
export function uniqueName(name: string, taken: string[], separator = " "): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name}${separator}${number}`;
  return free;
}

export function withTitle(draft: Draft, title: string): Draft {
  return withFile(draft, { ...fileOf(draft), title, name: idFrom(title, "my-scenario") });
}

/** A table's values, as the fields of settings hold them. */
export function settingsIn(table: TomlTable): Record<string, string | number> {
  const entries = Object.keys(table).map((key) => {
    const value = table[key];
    if (typeof value === "boolean") return [key, value ? "yes" : "no"] as const;
    return [key, typeof value === "number" ? value : textAt(table, [key])] as const;
  });
  return Object.fromEntries(entries);
}
