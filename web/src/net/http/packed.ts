/** The browser edition's large files. The build packs them with xz, a quarter smaller than gzip, which a host may not do. */
import { XzReadableStream } from "xz-decompress";

export interface PackedFile {
  /** With a hash of its content. It lies beside the scripts. */
  name: string;
  size: number;
}

/** Defined by vite.browser.config.ts. */
declare const PACKED_ENGINE: PackedFile, PACKED_REPORT: PackedFile;

export const ENGINE = PACKED_ENGINE;
export const REPORT = PACKED_REPORT;

/** Rejects unless the whole file arrives, and passes its checksum. `onProgress` is given how much of its `size` has. */
export async function fetchPacked(file: PackedFile, onProgress?: (bytes: number) => void) {
  // The HTTP cache may hold half of a file that was being uploaded, so the host is asked.
  const response = await fetch(new URL(file.name, import.meta.url), { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${file.name} is missing (${response.status}).`);
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let received = 0;
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    received += piece.value.length;
    onProgress?.(received);
  }
  if (received !== file.size) throw new Error(`${file.name} is incomplete.`);
  return new Uint8Array(await new Response(new XzReadableStream(new Blob(pieces).stream())).arrayBuffer());
}
