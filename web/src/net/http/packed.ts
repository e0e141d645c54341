/** The browser edition's large files. The build gzips them, since a static host may not. */
import { Gunzip } from "fflate";

export interface PackedFile {
  /** With a hash of its content. It lies beside the scripts. */
  name: string;
  size: number;
  unpackedSize: number;
}

/** Defined by vite.browser.config.ts. */
declare const PACKED_ENGINE: PackedFile, PACKED_REPORT: PackedFile;

export const ENGINE = PACKED_ENGINE;
export const REPORT = PACKED_REPORT;

/** Rejects unless the whole file arrives. `onProgress` is given how much of its `size` has. */
export async function fetchPacked(file: PackedFile, onProgress?: (bytes: number) => void) {
  // The HTTP cache may hold half of a file that was being uploaded, so the host is asked.
  const response = await fetch(new URL(file.name, import.meta.url), { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${file.name} is missing (${response.status}).`);
  const unpacked = new Uint8Array(file.unpackedSize);
  let [received, filled] = [0, 0];
  const gunzip = new Gunzip((piece) => {
    unpacked.set(piece, filled);
    filled += piece.length;
  });
  const reader = response.body.getReader();
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    received += piece.value.length;
    gunzip.push(piece.value, received === file.size);
    onProgress?.(received);
  }
  if (received !== file.size || filled !== file.unpackedSize) throw new Error(`${file.name} is incomplete.`);
  return unpacked;
}
