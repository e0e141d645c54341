/** Pieces laid in rows over pages. Every length is in millimetres. */
import type { Size } from "../art/plane";
import { chunks } from "./paper";

/** The room that a batch's heading takes. */
export const HEADING = 13;

interface Batch<Piece> {
  /** Of each piece. */
  size: Size;
  gap: number;
  pieces: Piece[];
}

/** For each page, the batches on it with their rows. A batch that runs over is headed again. Each piece must fit. */
export function packed<Each extends Batch<unknown>>(batches: Each[], room: Size) {
  const pages: { batch: Each; rows: Each["pieces"][] }[][] = [];
  let left = 0;
  for (const batch of batches) {
    const fitting = (length: number, each: number) => Math.floor((length + batch.gap) / (each + batch.gap) + 1e-9);
    const rows = chunks(batch.pieces, Math.max(1, fitting(room.width, batch.size.width)));
    while (rows.length > 0) {
      if (fitting(left - HEADING, batch.size.height) < 1) {
        pages.push([]);
        left = room.height;
      }
      const taken = rows.splice(0, Math.max(1, fitting(left - HEADING, batch.size.height)));
      pages.at(-1)?.push({ batch, rows: taken });
      left -= HEADING + taken.length * (batch.size.height + batch.gap) - batch.gap;
    }
  }
  return pages;
}
