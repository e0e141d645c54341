/** How a map is shared among pages. Every length is in millimetres. */
import type { Size } from "../art/plane";

/** Each page runs on this far under its neighbours to the east and south, for the glue. */
export const OVERLAP = 6;

export interface Tiling {
  columns: number;
  rows: number;
  /** Of the map that each page adds. They are equal, so that no page is a sliver. */
  step: Size;
  /** The map lies on its side, which takes fewer pages. */
  turned: boolean;
}

export function tilingOf(map: Size, room: Size): Tiling {
  const count = (length: number, most: number) => (length <= most ? 1 : Math.ceil(length / (most - OVERLAP)));
  const within = (width: number, height: number, turned: boolean) => {
    const [columns, rows] = [count(map.width, width), count(map.height, height)];
    return { columns, rows, step: { width: map.width / columns, height: map.height / rows }, turned };
  };
  const [upright, turned] = [within(room.width, room.height, false), within(room.height, room.width, true)];
  return turned.columns * turned.rows < upright.columns * upright.rows ? turned : upright;
}

/** As a spreadsheet names its cells, from 0 at the north-west: "A1", "AB3". */
export function tileName(column: number, row: number): string {
  const letters = (n: number): string =>
    n < 0 ? "" : letters(Math.floor(n / 26) - 1) + String.fromCharCode(65 + (n % 26));
  return `${letters(column)}${row + 1}`;
}
