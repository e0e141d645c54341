/** "Save everything" and "Restore": every stored value and every file that one refers to, and any games, as one JSON file. */
import { strFromU8, strToU8 } from "fflate";
import type { Keep } from "./entry";
import { fileId, filesIn, type Files } from "./files";
import { hashOf, isObject, isSame, parsed, type Fields } from "./json";
import { merged } from "./merge";
import type { Store } from "./store";

/** A file without games has format 1, which earlier versions read. */
const FORMAT = 2;
/** The name of the first field, which holds the format. */
const MARK = "hexumpire_browser_data";
const WARNING = "This file holds secret links. Whoever has it can open your seats and host your games.";
/** A browser cannot hold a text of much more than twice this. */
const MOST_MB = 250;
const MB = 1_000_000;

/** Its message is for the user. */
export class BackupError extends Error {}

const FOREIGN = "This is not a file that “Save everything” made.";
const DAMAGED = "This file is damaged, or was cut short.";

export interface Backup {
  values: Fields;
  files: Map<string, ArrayBuffer>;
  games: ArrayBuffer[];
}

/** Games that are kept outside the store. They get new links when they are restored, so the old are left out. */
export interface SavedGames {
  records: ArrayBuffer[];
  linkKeys: string[];
}

const checksumOf = (values: Fields, fileIds: string[]) => hashOf(JSON.stringify([values, fileIds]));

export async function savedFile(store: Store, files: Files, games?: SavedGames): Promise<Blob> {
  const keys = store.keys.peek().filter((key) => !games?.linkKeys.includes(key));
  const values = Object.fromEntries(keys.map((key) => [key, store.peek(key)]));
  const [ids, photos, records]: [string[], Blob[], Blob[]] = [[], [], []];
  const add = (parts: Blob[], id: string, bytes: ArrayBuffer) => {
    parts.push(new Blob([`${parts.length > 0 ? "," : ""}\n"${id}":"${btoa(strFromU8(new Uint8Array(bytes), true))}"`]));
    ids.push(id);
  };
  for (const id of filesIn(values)) {
    const bytes = await files.get(id);
    if (bytes) add(photos, id, bytes);
  }
  for (const bytes of games?.records ?? []) add(records, fileId(bytes), bytes);
  const [format, gameParts] = records.length > 0 ? [FORMAT, ['},"games":{', ...records]] : [1, []];
  const head = { [MARK]: format, warning: WARNING, saved: new Date(), checksum: checksumOf(values, ids), values };
  const file = new Blob([JSON.stringify(head).slice(0, -1), ',"files":{', ...photos, ...gameParts, "}}\n"]);
  if (file.size <= MOST_MB * MB) return file;
  throw new BackupError(
    `The file would be larger than ${MOST_MB} MB, which is more than can be restored. Download ${records.length > 0 ? "some long games or " : "some "}scenarios that have photos, delete them here, and save again.`,
  );
}

function decoded([id, base64]: [string, unknown]): [string, ArrayBuffer] {
  const bytes = new Uint8Array(strToU8(atob(String(base64)), true)).buffer;
  if (fileId(bytes) !== id) throw new BackupError(DAMAGED);
  return [id, bytes];
}

/** Throws `BackupError` unless all of it is sound. */
export async function readBackup(file: Blob): Promise<Backup> {
  const start = await file.slice(0, 1000).text();
  if (start.startsWith("PK")) throw new BackupError(`${FOREIGN} A scenario’s zip opens in the scenario studio.`);
  const format = new RegExp(`"${MARK}"\\s*:\\s*(\\d*)`).exec(start)?.[1];
  if (format === undefined) {
    const isRecord = /^\s*\{\s*"battles"/.test(start);
    throw new BackupError(isRecord ? `${FOREIGN} A saved game opens with “Load a game”.` : FOREIGN);
  }
  if (Number(format) > FORMAT)
    throw new BackupError("A later version of Hexumpire made this file. Restore it there, or upgrade this one.");
  if (file.size > MOST_MB * MB) throw new BackupError(`This file is larger than the limit of ${MOST_MB} MB.`);
  const whole = parsed(await file.text());
  try {
    if (
      isObject(whole) &&
      (whole[MARK] === 1 || whole[MARK] === FORMAT) &&
      isObject(whole.values) &&
      isObject(whole.files)
    ) {
      const { values, files, games = {}, checksum } = whole;
      if (isObject(games) && checksum === checksumOf(values, [...Object.keys(files), ...Object.keys(games)])) {
        const records = Object.entries(games).map((game) => decoded(game)[1]);
        return { values, files: new Map(Object.entries(files).map(decoded)), games: records };
      }
    }
  } catch {
    // Bad base64, or nesting that is too deep to follow.
  }
  throw new BackupError(DAMAGED);
}

/** Only adds: where the two differ, what is here stays as it is. Says whether anything was new. */
export async function restore(backup: Omit<Backup, "games">, store: Store, files: Files): Promise<boolean> {
  if (!store.hasDatabase.peek()) for (const bytes of backup.files.values()) await files.add(bytes);
  else
    await files.addAll(backup.files).catch(() => {
      throw new BackupError("This browser’s storage has no room for the file’s photos.");
    });
  const changes = new Map<string, unknown>();
  const kept = new Map<string, unknown>();
  const keep: Keep = (key, value) => kept.set(key, value);
  for (const [key, saved] of Object.entries(backup.values)) {
    const [ours, policy] = [store.peek(key), store.policyOf(key)];
    const value = policy.restore
      ? policy.restore(ours, saved, keep)
      : merged(undefined, ours, saved, (...sides) => policy.resolve(...sides, keep));
    if (!isSame(value, ours)) changes.set(key, value);
  }
  for (const [key, value] of kept) if (!changes.has(key) && store.peek(key) === undefined) changes.set(key, value);
  for (const [key, value] of changes) store.set(key, value);
  await store.sync();
  return changes.size > 0;
}
