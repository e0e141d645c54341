import type { Content, Upload } from "../drafts/wire";
import { askForEncoding } from "./EncodingChoice";
import { isPicture, prepareFiles } from "./prepare";

export function contentOf(bytes: Uint8Array): Promise<Content> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const url = typeof reader.result === "string" ? reader.result : "";
      resolve({ base64: url.includes(",") ? url.slice(url.lastIndexOf(",") + 1) : "" });
    };
    reader.onerror = () => reject(reader.error ?? new Error("This file cannot be read."));
    reader.readAsDataURL(new Blob([bytes as BlobPart]));
  });
}

export async function uploadOf(files: File[]): Promise<Upload> {
  const picked = files
    .filter(({ name }) => !isPicture(name))
    .map(async (file) => [file.webkitRelativePath || file.name, new Uint8Array(await file.arrayBuffer())] as const);
  const ready = await prepareFiles(Object.fromEntries(await Promise.all(picked)), askForEncoding);
  const entries = Object.entries(ready).map(async ([path, bytes]) => [path, await contentOf(bytes)] as const);
  return { files: Object.fromEntries(await Promise.all(entries)) };
}
