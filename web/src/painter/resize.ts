import { coordinates, hexName } from "../hex/geometry";
import { rehoused } from "./brush";
import { documentOf, plotOf } from "./document";
import { BLANK, isOn, LONGEST_SIDE, type Extent, type Plot } from "./plot";

/** Columns and rows to add on each side, or to take away. */
export interface Growth {
  left?: number;
  right?: number;
  top?: number;
  bottom?: number;
}

function grown({ columns, rows }: Extent, { left = 0, right = 0, top = 0, bottom = 0 }: Growth): Extent {
  return { columns: columns + left + right, rows: rows + top + bottom };
}

export function isDrawable({ columns, rows }: Extent): boolean {
  return [columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= LONGEST_SIDE);
}

/** Columns come and go on the left in twos: one would turn high columns into low, and part neighbours. */
export function mayGrow(extent: Extent, growth: Growth): boolean {
  return (growth.left ?? 0) % 2 === 0 && isDrawable(grown(extent, growth));
}

export function resized(plot: Plot, growth: Growth): Plot {
  if (!mayGrow(plot, growth) || Object.values(growth).every((count) => count === 0)) return plot;
  const [extent, { left = 0, top = 0 }] = [grown(plot, growth), growth];
  const marks = (old: string[]) =>
    Array.from({ length: extent.columns * extent.rows }, (_, index) => {
      const [column, row] = [(index % extent.columns) - left, Math.floor(index / extent.columns) - top];
      return (column >= 0 && column < plot.columns ? old[row * plot.columns + column] : undefined) ?? BLANK;
    });
  const moved = rehoused(plot, (hex) => {
    const [column, row] = coordinates(hex);
    const place = hexName(column + left, row + top);
    return isOn(extent, place) ? place : undefined;
  });
  // It is read afresh, since a stray may now be on the map.
  const map = documentOf({ ...moved, ...extent, terrain: marks(plot.terrain), heights: marks(plot.heights) });
  return plotOf(plot.game, map);
}
