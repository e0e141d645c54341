import { strFromU8 } from "fflate";
import type { Content, Upload } from "../drafts/wire";
import { askForEncoding } from "./EncodingChoice";
import { isPicture, prepareFiles } from "./prepare";

export function contentOf(bytes: Uint8Array): Content {
  return { base64: btoa(strFromU8(bytes, true)) };
}

export async function uploadOf(files: File[]): Promise<Upload> {
  const picked = files
    .filter(({ name }) => !isPicture(name))
    .map(async (file) => [file.webkitRelativePath || file.name, new Uint8Array(await file.arrayBuffer())] as const);
  const ready = await prepareFiles(Object.fromEntries(await Promise.all(picked)), askForEncoding);
  return { files: Object.fromEntries(Object.entries(ready).map(([path, bytes]) => [path, contentOf(bytes)])) };
}
