/** A draft's parts, and the names that follow from what a designer types. */
import { put, tableAt, textAt } from "./tomlData";
import type { Draft, TomlTable } from "./wire";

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

/** A setting that names an army follows it to its new id, or goes with it. */
export function followArmy(file: TomlTable, from: string, to: string | undefined): TomlTable {
  return Object.entries(tableAt(file, ["settings"]))
    .filter(([key, value]) => key.endsWith("_army") && textAt(value, []).toLowerCase() === from.toLowerCase())
    .reduce((changed, [key]) => put(changed, ["settings", key], to), file);
}
