/** A draft as plain files, which are what the referee reads and what a designer downloads. */
import { strToU8, zipSync, type Zippable } from "fflate";
import { csvOf } from "../army/csv";
import { clientOf } from "../registry";
import { fileOf, idFrom, type Draft } from "./draft";
import { tomlOf } from "./toml";
import { textAt } from "./tomlData";

const FIRST_KEYS = ["format", "game", "id", "name", "title", "summary"];

export function filesOf({ game, documents, lists }: Draft): Record<string, string> {
  const { armyClient, studio } = clientOf(game) ?? {};
  const layout = { order: [...FIRST_KEYS, ...(studio?.layout.order ?? [])], comments: studio?.layout.comments ?? {} };
  const tomls = Object.entries(documents).map(([path, table]) => [path, tomlOf(table, layout)] as const);
  const csvs = armyClient ? Object.entries(lists).map(([path, rows]) => [path, csvOf(armyClient, rows)] as const) : [];
  return Object.fromEntries([...tomls, ...csvs]);
}

/** Its files are in one folder, so that it unpacks tidily. */
export function zipOf(draft: Draft, more: Record<string, Uint8Array> = {}) {
  const folder = idFrom(textAt(fileOf(draft), ["name"]), "my-scenario");
  const entries = Object.entries(filesOf(draft)).map(([path, text]) => {
    // Without the byte order mark, Excel would not take it for UTF-8.
    const mark = path.endsWith(".csv") && /\P{ASCII}/u.test(text) ? "\uFEFF" : "";
    return [`${folder}/${path}`, strToU8(mark + text)] as const;
  });
  // A photo is packed already.
  const others = Object.entries(more).map(([path, bytes]) => [`${folder}/${path}`, [bytes, { level: 0 }]] as const);
  const zip = zipSync(Object.fromEntries<unknown>([...entries, ...others]) as Zippable);
  return { name: `${folder}.zip`, bytes: new Uint8Array(zip) };
}
