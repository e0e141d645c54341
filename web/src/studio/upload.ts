import type { Content, Upload } from "./wire";

/** As bytes, since the referee knows more encodings than a browser guesses. */
export function contentOf(file: Blob): Promise<Content> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      const url = typeof reader.result === "string" ? reader.result : "";
      resolve({ base64: url.includes(",") ? url.slice(url.lastIndexOf(",") + 1) : "" });
    };
    reader.onerror = () => reject(reader.error ?? new Error("This file cannot be read."));
    reader.readAsDataURL(file);
  });
}

/** A folder often holds photos and tile art too, which the referee has no use for. */
const UNUSED = /\.(png|jpe?g|gif|webp|heic|bmp|pdf)$/i;

export async function uploadOf(files: File[]): Promise<Upload> {
  const entries = files
    .filter(({ name }) => !UNUSED.test(name))
    .map(async (file) => [file.webkitRelativePath || file.name, await contentOf(file)] as const);
  return { files: Object.fromEntries(await Promise.all(entries)) };
}
