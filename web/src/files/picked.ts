/** Makes the files that a user has picked ready for the referee: text in UTF-8, and workbooks without their pictures. */
import { unzipSync, zipSync, type Unzipped } from "fflate";
import { Refused } from "../net/api";
import { decoded, needsEncoding, readingsOf, type Reading } from "./encodings";

/** Bytes by path. */
export type Picked = Record<string, Uint8Array>;
export type AskForEncoding = (names: string[], readings: Reading[]) => Promise<string | undefined>;

const WORKBOOK = /\.(xlsx|xlsm|xltx|ods|ots)$/i;
/** Only these are asked about, so that a stray note or another program's file holds nobody up. */
const TEXT = /(^|\/)[^./][^/]*\.(csv|tsv|txt|toml|tmx|tmj|tsx|tsj|tx|tj|json)$/i;
/** The referee takes no more, so it can say what is wrong with a zip that has. */
const MOST_UNPACKED = 16 << 20;

/** Nothing, if it is damaged or too large. */
function unzipped(zip: Uint8Array, isWanted: (path: string) => boolean): Unzipped | undefined {
  let room = MOST_UNPACKED;
  try {
    const files = unzipSync(zip, { filter: ({ name, originalSize }) => isWanted(name) && (room -= originalSize) >= 0 });
    return room >= 0 ? files : undefined;
  } catch {
    return undefined;
  }
}

function withoutPictures(path: string, bytes: Uint8Array): Uint8Array {
  const isHeavy = WORKBOOK.test(path) && bytes.length > 1 << 20;
  const parts = isHeavy ? unzipped(bytes, (part) => /\.(xml|rels)$/i.test(part)) : undefined;
  return parts ? zipSync(parts) : bytes;
}

async function inUtf8(files: Picked, isText: (path: string) => boolean, ask: AskForEncoding): Promise<Picked> {
  const unread = Object.entries(files).filter(([path, bytes]) => isText(path) && needsEncoding(bytes));
  if (unread.length === 0) return files;
  const names = unread.map(([path]) => path.replace(/.*\//, ""));
  const encoding = await ask(names, readingsOf(unread.map(([, bytes]) => bytes)));
  if (!encoding) throw new Refused(422, { message: `${names.join(", ")} cannot be read until you pick an encoding.` });
  const recoded = unread.map(([path, bytes]) => [path, new TextEncoder().encode(decoded(bytes, encoding))] as const);
  return { ...files, ...Object.fromEntries(recoded) };
}

/** A file by itself is text whatever its name. A lone zip is unpacked, if any of its files needs an encoding. */
export async function readable(picked: Picked, ask: AskForEncoding): Promise<Picked> {
  const all = Object.entries(picked);
  const [name = "", bytes] = all.length === 1 ? (all[0] ?? []) : [];
  if (bytes && /\.zip$/i.test(name)) {
    const inside = unzipped(bytes, (path) => TEXT.test(path) || WORKBOOK.test(path)) ?? {};
    const isUnread = Object.values(inside).some(needsEncoding);
    return isUnread ? inUtf8(inside, (path) => TEXT.test(path), ask) : picked;
  }
  const light = Object.fromEntries(all.map(([path, content]) => [path, withoutPictures(path, content)]));
  return inUtf8(light, (path) => bytes !== undefined || TEXT.test(path), ask);
}
