import type { MapDocument } from "../drafts/wire";

/** Open ground, with nothing on it. */
export function blankMap(game: string, columns: number, rows: number): MapDocument {
  const terrain = `${Array<string>(columns).fill(".").join(" ")}\n`.repeat(rows);
  return game === "campaign" ? { terrain } : { format: 1, terrain };
}
