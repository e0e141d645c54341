import { coordinates } from "../../../hex/geometry";
import type { Hex } from "../wire";

/** Column by column, with each unbroken run as its ends: "0101–0103, 0205". */
export function inRuns(hexes: Hex[]): string {
  const runs: [first: Hex, last: Hex][] = [];
  for (const hex of hexes.slice().sort()) {
    const run = runs.at(-1);
    const [[column, row], [lastColumn, lastRow]] = [coordinates(hex), coordinates(run?.[1] ?? hex)];
    if (run && column === lastColumn && row === lastRow + 1) run[1] = hex;
    else runs.push([hex, hex]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(", ");
}
