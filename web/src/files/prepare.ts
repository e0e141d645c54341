/** Makes the files that a user has picked ready for the referee: text in UTF-8, and workbooks without their pictures. */
import { unzipSync, zipSync, type Unzipped } from "fflate";
import { Refusal } from "../net/api";
import { decoded, decodingsOf, needsEncoding, type Decoding } from "./encodings";

/** Bytes by path. */
export type Picked = Record<string, Uint8Array>;
export type AskForEncoding = (names: string[], decodings: Decoding[]) => Promise<string | undefined>;

const WORKBOOK = /\.(xlsx|xlsm|xltx|ods|ots)$/i;
/** Only these are asked about, so that a stray note or another program's file holds nobody up. */
const TEXT = /(^|\/)[^./][^/]*\.(csv|tsv|txt|toml|tmx|tmj|tsx|tsj|tx|tj|json)$/i;
/** The referee's own limit. A larger zip is sent as it is, for the referee to refuse. */
const MOST_UNPACKED = 16 << 20;

const LARGE = 1 << 20;

/** A folder often holds photos and tile art too, which the referee has no use for. */
export function isPicture(path: string): boolean {
  return /\.(png|jpe?g|gif|webp|heic|bmp|pdf)$/i.test(path);
}

/** Undefined if it is damaged or too large. */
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
  const isLarge = WORKBOOK.test(path) && bytes.length > LARGE;
  const parts = isLarge ? unzipped(bytes, (part) => /\.(xml|rels)$/i.test(part)) : undefined;
  return parts ? zipSync(parts) : bytes;
}

async function inUtf8(files: Picked, isText: (path: string) => boolean, ask: AskForEncoding): Promise<Picked> {
  const unread = Object.entries(files).filter(([path, bytes]) => isText(path) && needsEncoding(bytes));
  if (unread.length === 0) return files;
  const names = unread.map(([path]) => path.replace(/.*\//, ""));
  const encoding = await ask(names, decodingsOf(unread.map(([, bytes]) => bytes)));
  if (!encoding) throw new Refusal(422, { message: `${names.join(", ")} cannot be read until you pick an encoding.` });
  const recoded = unread.map(([path, bytes]) => [path, new TextEncoder().encode(decoded(bytes, encoding))] as const);
  return { ...files, ...Object.fromEntries(recoded) };
}

function prepared(files: Picked, isText: (path: string) => boolean, ask: AskForEncoding): Promise<Picked> {
  const light = Object.entries(files).map(([path, bytes]) => [path, withoutPictures(path, bytes)] as const);
  return inUtf8(Object.fromEntries(light), isText, ask);
}

/** A file by itself is text whatever its name. A lone zip is unpacked here only if it is large, or needs an encoding. */
export async function prepareFiles(picked: Picked, ask: AskForEncoding): Promise<Picked> {
  const isText = (path: string) => TEXT.test(path);
  const [only, ...others] = Object.entries(picked);
  if (!only || others.length > 0) return prepared(picked, isText, ask);
  const [name, bytes] = only;
  if (!/\.zip$/i.test(name)) return prepared(picked, () => true, ask);
  const inside = unzipped(bytes, (path) => !path.endsWith("/") && !isPicture(path));
  const isUnread = Object.entries(inside ?? {}).some(([path, content]) => isText(path) && needsEncoding(content));
  return inside && (isUnread || bytes.length > LARGE) ? prepared(inside, isText, ask) : picked;
}
