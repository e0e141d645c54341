/** From a map's document to an EditableMap, and back. Reading refuses nothing: mistakes are for the referee. */
import { amended, isTable, textOf } from "../drafts/tomlData";
import type { MapDocument, TomlValue } from "../drafts/wire";
import { BLANK, LONGEST_SIDE, terrainOf, type EditableMap, type Extent, type MapFormat } from "./editableMap";

/** For a file with no picture at all. */
const DEFAULT_EXTENT = { columns: 12, rows: 10 };

const itemsOf = (value: TomlValue | undefined) => (value === undefined ? [] : Array.isArray(value) ? value : [value]);
export const wordsOf = (item: TomlValue) => textOf(item).trim().split(/\s+/);

function rowsOf(picture: TomlValue | undefined): string[][] {
  const rows = textOf(picture).split("\n");
  return rows.map((row) => Array.from(row.replace(/\s/g, ""))).filter((row) => row.length > 0);
}

function extentOf(rows: string[][]): Extent {
  if (rows.length === 0) return DEFAULT_EXTENT;
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { columns: Math.min(columns, LONGEST_SIDE), rows: Math.min(rows.length, LONGEST_SIDE) };
}

export function marksOf({ columns, rows }: Extent, picture: TomlValue | undefined): string[] {
  const marks = rowsOf(picture);
  return Array.from({ length: columns * rows }, (_, n) => marks[Math.floor(n / columns)]?.[n % columns] ?? BLANK);
}

/** Splits a list into what `read` makes of its items, and the items that it cannot read. */
export function readList<Item>(list: TomlValue | undefined, read: (item: TomlValue) => Item[] | undefined) {
  const results = itemsOf(list).map((item) => ({ item, values: read(item) }));
  return {
    valid: results.flatMap(({ values }) => values ?? []),
    invalid: results.filter(({ values }) => !values).map(({ item }) => item),
  };
}

export function readMap<Map extends EditableMap>(format: MapFormat<Map>, document: MapDocument): Map {
  const extent = extentOf(rowsOf(document.terrain));
  const invalid: EditableMap["invalid"] = {};
  const own = format.read(document, extent, (key, read) => {
    const list = readList(document[key], read);
    invalid[key] = list.invalid;
    return list.valid;
  });
  const original = { ...extent, terrain: marksOf(extent, document.terrain), heights: marksOf(extent, ""), ...own };
  return { ...original, format, invalid, document, original } as Map;
}

export function pictureText({ columns, rows }: Extent, marks: string[]): string {
  const line = (row: number) => `${marks.slice(row * columns, (row + 1) * columns).join(" ")}\n`;
  return Array.from({ length: rows }, (_, row) => line(row)).join("");
}

export function blankMap({ blank }: Pick<MapFormat, "blank">, extent: Extent): MapDocument {
  return { ...blank, terrain: pictureText(extent, marksOf(extent, "")) };
}

export function writeMap(map: EditableMap): MapDocument {
  const changes = map.format.write(map);
  for (const [key, value] of Object.entries(changes)) {
    const items = Array.isArray(value) && [...value, ...(map.invalid[key] ?? [])];
    if (items) changes[key] = items.length > 0 ? items : undefined;
  }
  if (map.terrain !== map.original.terrain) changes.terrain = pictureText(map, map.terrain);
  return amended(map.document, changes);
}

export function changeInvalid(map: EditableMap, change: (items: TomlValue[]) => TomlValue[]): EditableMap {
  const invalid = Object.fromEntries(Object.entries(map.invalid).map(([key, items]) => [key, change(items)]));
  return { ...(map.format.changeInvalid?.(map, change) ?? map), invalid };
}

const isHeight = (mark: string) => /^[.\d]$/.test(mark);

/** What the file holds that cannot be drawn, and so cannot be erased by a brush. */
export function invalidItems(map: EditableMap): string[] {
  const items: TomlValue[] = [];
  changeInvalid(map, (list) => {
    items.push(...list);
    return list;
  });
  const marks = [
    ...map.terrain.filter((mark) => !terrainOf(map, mark)),
    ...map.heights.filter((mark) => !isHeight(mark)),
  ];
  return [...items.map((item) => textOf(isTable(item) ? item.name : item) || JSON.stringify(item)), ...new Set(marks)];
}

export function withoutInvalid(map: EditableMap): EditableMap {
  return {
    ...changeInvalid(map, () => []),
    terrain: map.terrain.map((mark) => (terrainOf(map, mark) ? mark : BLANK)),
    heights: map.heights.map((mark) => (isHeight(mark) ? mark : BLANK)),
    original: {},
  };
}

/** The same for two documents that differ only in the order of their keys, or in empty lists. */
export function canonicalJson(document: MapDocument): string {
  const isEmpty = (value: TomlValue | undefined) => Array.isArray(value) && value.length === 0;
  return JSON.stringify(document, (_, value: TomlValue | null) => {
    if (value === null || !isTable(value)) return value;
    const entries = Object.entries(value).filter(([, inner]) => !isEmpty(inner));
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
