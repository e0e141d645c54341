/** A draft as plain files, which are what the referee reads and what a designer downloads. */
import { strToU8, zipSync, type Zippable } from "fflate";
import { csvOf } from "../army/csv";
import { contentOf } from "../files/upload";
import { clientOf } from "../registry";
import { files } from "../storage/files";
import { fileOf, idFrom, type Draft } from "./draft";
import { tomlOf } from "./toml";
import { textAt } from "./tomlData";
import type { Upload } from "./wire";

const FIRST_KEYS = ["format", "game", "id", "name", "title", "summary"];

/** A picture that this browser has lost is left out, for the referee to miss. */
async function filesOf(draft: Draft) {
  const client = clientOf(draft.game);
  const [armyClient, studio] = [client?.armyClient, await client?.loadStudio()];
  const layout = { order: [...FIRST_KEYS, ...(studio?.layout.order ?? [])], comments: studio?.layout.comments ?? {} };
  const tomls = Object.entries(draft.documents).map(([path, table]) => [path, tomlOf(table, layout)] as const);
  const csvs = armyClient
    ? Object.entries(draft.lists).map(([path, rows]) => [path, csvOf(armyClient, rows)] as const)
    : [];
  const name = studio?.picture && textAt(fileOf(draft), studio.picture.key);
  const bytes = name && draft.picture ? await files.get(draft.picture) : undefined;
  return { texts: [...tomls, ...csvs], pictures: name && bytes ? [[name, new Uint8Array(bytes)] as const] : [] };
}

export async function uploadOfDraft(draft: Draft): Promise<Upload> {
  const { texts, pictures } = await filesOf(draft);
  const encoded = pictures.map(([path, bytes]) => [path, contentOf(bytes)] as const);
  return { files: { ...Object.fromEntries(texts), ...Object.fromEntries(encoded) } };
}

/** Its files are in one folder, so that it unpacks tidily. */
export async function zipOf(draft: Draft, more: Record<string, Uint8Array> = {}) {
  const folder = idFrom(textAt(fileOf(draft), ["name"]), "my-scenario");
  const { texts, pictures } = await filesOf(draft);
  const entries = texts.map(([path, text]) => {
    // Without the byte order mark, Excel would not take it for UTF-8.
    const mark = path.endsWith(".csv") && /\P{ASCII}/u.test(text) ? "\uFEFF" : "";
    return [`${folder}/${path}`, strToU8(mark + text)] as const;
  });
  // A picture is packed already.
  const others = [...Object.entries(more), ...pictures].map(
    ([path, bytes]) => [`${folder}/${path}`, [bytes, { level: 0 }]] as const,
  );
  const zip = zipSync(Object.fromEntries<unknown>([...entries, ...others]) as Zippable);
  return { name: `${folder}.zip`, bytes: new Uint8Array(zip) };
}
