import { isTable } from "../drafts/tomlData";
import type { TomlValue } from "../drafts/wire";
import { coordinates, hexName } from "../hex/geometry";
import { changeInvalid, readMap, writeMap } from "./document";
import { BLANK, isOn, LONGEST_SIDE, type EditableMap, type Extent } from "./editableMap";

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

/** Columns are added or removed on the left in twos: one would swap high columns with low, and part neighbours. */
export function mayGrow(extent: Extent, growth: Growth): boolean {
  return (growth.left ?? 0) % 2 === 0 && isDrawable(grown(extent, growth));
}

/** An item beyond the edge is shifted too, or it would come onto the map in the wrong place. */
function shiftedItem(item: TomlValue, left: number, top: number): TomlValue {
  if (isTable(item)) return typeof item.hex === "string" ? { ...item, hex: shiftedItem(item.hex, left, top) } : item;
  if (typeof item !== "string") return item;
  return item.replace(/\b\d{4}\b/g, (hex) => {
    const [column, row] = coordinates(hex);
    return isDrawable({ columns: column + left, rows: row + top }) ? hexName(column + left, row + top) : hex;
  });
}

export function resized<Map extends EditableMap>(map: Map, growth: Growth): Map {
  if (!mayGrow(map, growth) || Object.values(growth).every((count) => count === 0)) return map;
  const [extent, { left = 0, top = 0 }] = [grown(map, growth), growth];
  const marks = (old: string[]) =>
    Array.from({ length: extent.columns * extent.rows }, (_, index) => {
      const [column, row] = [(index % extent.columns) - left, Math.floor(index / extent.columns) - top];
      return (column >= 0 && column < map.columns ? old[row * map.columns + column] : undefined) ?? BLANK;
    });
  const moved = map.format.moveHexes(map, (hex) => {
    const [column, row] = coordinates(hex);
    const place = hexName(column + left, row + top);
    return isOn(extent, place) ? place : undefined;
  });
  const shifted = changeInvalid(moved, (items) => items.map((item) => shiftedItem(item, left, top)));
  // It is read again, since an invalid item may now be on the map.
  return readMap(
    map.format,
    writeMap({ ...shifted, ...extent, terrain: marks(map.terrain), heights: marks(map.heights) }),
  );
}
