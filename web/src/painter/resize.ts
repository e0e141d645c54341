import { coordinates, hexName } from "../hex/geometry";
import type { TomlValue } from "../drafts/wire";
import { withHexesMoved } from "./brush";
import { writeMap, readMap } from "./document";
import {
  BLANK,
  isOn,
  isTable,
  LONGEST_SIDE,
  textOf,
  type AreaKind,
  type Extent,
  type EditableMap,
} from "./editableMap";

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

/** What lies beyond the edge moves too, or it would come onto the map in the wrong place. */
function invalidShifted(moved: EditableMap, before: EditableMap, left: number, top: number): Partial<EditableMap> {
  const carry = (item: TomlValue): TomlValue => {
    if (isTable(item)) return typeof item.hex === "string" ? { ...item, hex: carry(item.hex) } : item;
    if (typeof item !== "string") return item;
    return item.replace(/\b\d{4}\b/g, (hex) => {
      const [column, row] = coordinates(hex);
      return isDrawable({ columns: column + left, rows: row + top }) ? hexName(column + left, row + top) : hex;
    });
  };
  const areas = (kind: AreaKind) => moved[kind].map((area) => ({ ...area, invalid: area.invalid.map(carry) }));
  const strayLabels = Object.entries(before.labels).filter(([hex]) => !isOn(before, hex));
  const labels = strayLabels.map(([hex, text]) => [textOf(carry(hex)), text] as const);
  return {
    invalid: Object.fromEntries(Object.entries(moved.invalid).map(([key, items]) => [key, items.map(carry)])),
    road_end: areas("road_end"),
    zone: areas("zone"),
    objective: areas("objective"),
    labels: { ...Object.fromEntries(labels), ...moved.labels },
  };
}

export function resized(map: EditableMap, growth: Growth): EditableMap {
  if (!mayGrow(map, growth) || Object.values(growth).every((count) => count === 0)) return map;
  const [extent, { left = 0, top = 0 }] = [grown(map, growth), growth];
  const marks = (old: string[]) =>
    Array.from({ length: extent.columns * extent.rows }, (_, index) => {
      const [column, row] = [(index % extent.columns) - left, Math.floor(index / extent.columns) - top];
      return (column >= 0 && column < map.columns ? old[row * map.columns + column] : undefined) ?? BLANK;
    });
  const labels = Object.fromEntries(Object.entries(map.labels).filter(([hex]) => isOn(map, hex)));
  const moved = withHexesMoved({ ...map, labels }, (hex) => {
    const [column, row] = coordinates(hex);
    const place = hexName(column + left, row + top);
    return isOn(extent, place) ? place : undefined;
  });
  // It is read afresh, since a stray may now be on the map.
  const source = writeMap({
    ...moved,
    ...invalidShifted(moved, map, left, top),
    ...extent,
    terrain: marks(map.terrain),
    heights: marks(map.heights),
  });
  return readMap(map.game, source);
}
