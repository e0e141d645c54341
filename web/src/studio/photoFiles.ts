/** A draft's photo as two files beside its scenario.toml. The referee has no use for either, so they are read here. */
import { strFromU8, strToU8, unzipSync } from "fflate";
import { alignmentIn, type StoredPhoto } from "../drafts/alignment";
import type { Finding } from "../drafts/wire";
import { pictureFrom } from "../painter/photo";
import { fieldOf, parsed } from "../storage/json";

const FORMAT = 1;
const [PICTURE, ALIGNMENT] = ["photo.jpg", "photo.json"];
const MOST_BYTES = 16 << 20;

export function photoFiles(photo: StoredPhoto, bytes: ArrayBuffer): Record<string, Uint8Array> {
  const alignment = JSON.stringify({ format: FORMAT, ...alignmentIn(photo) });
  return { [PICTURE]: new Uint8Array(bytes), [ALIGNMENT]: strToU8(`${alignment}\n`) };
}

const nameIn = (path: string) => (path.split(/[/\\]/).pop() ?? "").toLowerCase();

/** By name. As for the referee, a lone zip stands for its files. */
async function wantedAmong(picked: File[], names: string[]): Promise<Map<string, Uint8Array>> {
  const isWanted = (path: string, size: number) => names.includes(nameIn(path)) && size <= MOST_BYTES;
  const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());
  const [only, ...others] = picked;
  if (only && others.length === 0 && (await only.slice(0, 2).text()) === "PK") {
    const found = new Set<string>();
    const isFirst = (path: string) => found.size < found.add(nameIn(path)).size;
    const entries = unzipSync(await bytesOf(only), {
      filter: ({ name, originalSize }) => isWanted(name, originalSize) && isFirst(name),
    });
    return new Map(Object.entries(entries).map(([path, bytes]) => [nameIn(path), bytes]));
  }
  const files = picked.filter(({ name, size }) => isWanted(name, size));
  return new Map(await Promise.all(files.map(async (file) => [nameIn(file.name), await bytesOf(file)] as const)));
}

export async function pickedFile(picked: File[], path: string): Promise<Uint8Array | undefined> {
  return (await wantedAmong(picked, [nameIn(path)]).catch(() => undefined))?.get(nameIn(path));
}

function leftOut(file: string, why: string): { findings: Finding[] } {
  const message = `${why}, so the map opens without its photo`;
  return { findings: [{ level: "note", file, line: 0, column: 0, message, rule: "", hexes: [] }] };
}

/** A picture with no photo.json beside it is ignored. */
export async function readPhoto(picked: File[]): Promise<{ photo?: StoredPhoto; findings: Finding[] }> {
  const found = await wantedAmong(picked, [PICTURE, ALIGNMENT]).catch(() => undefined);
  if (!found) return leftOut(PICTURE, "this browser cannot unpack the file");
  const [picture, text] = [found.get(PICTURE), found.get(ALIGNMENT)];
  if (!text) return { findings: [] };
  const alignment = parsed(strFromU8(text));
  const [fit, format] = [alignmentIn(alignment), fieldOf(alignment, "format")];
  if (typeof format === "number" && format > FORMAT)
    return leftOut(ALIGNMENT, "a later version of Hexumpire made this");
  if (!fit) return leftOut(ALIGNMENT, "this file is damaged");
  if (!picture) return leftOut(PICTURE, "this file is missing, or larger than 16 MiB");
  const file = await pictureFrom(new Uint8Array(picture).buffer, fit);
  if (file === undefined) return leftOut(PICTURE, "this is damaged, or is not the picture that was fitted");
  return { photo: { ...fit, file }, findings: [] };
}
