/** A hex map as the painter holds it. It is immutable: an edit makes a new one, which shares its unchanged parts. */
import type { MapDocument, TomlTable, TomlValue } from "../drafts/wire";
import { coordinates, DIRECTIONS, hexName, neighbour, type Direction } from "../hex/geometry";

/** Hex numbers have two digits for the column and two for the row. */
export const LONGEST_SIDE = 99;
/** The mark for open ground, and for height 0. */
export const BLANK = ".";
/** The mark for no hex at all, in a game that has it among its terrains. */
export const GAP = "x";

export interface Extent {
  columns: number;
  rows: number;
}

/** Two neighbours, the lower number first: "0101 0102". It names the side between them, and the road across it. */
export type Pair = string;

export interface Terrain {
  /** Its character in a file. */
  mark: string;
  name: string;
  /** For the flat drawing. */
  colour: string;
}

/** What every game's map has. A game extends it with its own parts. */
export interface EditableMap extends Extent {
  format: MapFormat<this>;
  /** A mark for each hex, row by row. */
  terrain: string[];
  heights: string[];
  /** By their list's key, the items that name no place on this map. They are written back as they came. */
  invalid: Record<string, TomlValue[]>;
  /** The document and the parts that were read from it, so that an untouched part keeps its wording. */
  document: MapDocument;
  original: Partial<this>;
}

/** Where a hex goes, or undefined if it is removed. */
type HexMove = (hex: string) => string | undefined;
/** Reads each item of a list in the document. Those for which `read` gives undefined are kept as invalid. */
type ListReader = <Item>(key: string, read: (item: TomlValue) => Item[] | undefined) => Item[];

/** How a game's own parts of a map are read, written and moved. */
export interface MapFormat<Map extends EditableMap = EditableMap> {
  game: string;
  terrains: Terrain[];
  /** What a blank map's document has besides its terrain. */
  blank: MapDocument;
  read(document: MapDocument, extent: Extent, list: ListReader): Omit<Map, keyof EditableMap> & Partial<Map>;
  /** The keys of those parts that differ from `map.original`. */
  write(map: Map): TomlTable;
  /** What stands on a removed hex is removed too. */
  moveHexes(map: Map, move: HexMove): Map;
  /** Changes the invalid items that its parts hold, and that are therefore not in `map.invalid`. */
  changeInvalid?(map: Map, change: (items: TomlValue[]) => TomlValue[]): Map;
  /** What is in a hex, for the readout. */
  describe(map: Map, hex: string): (string | false)[];
}

export function isOn({ columns, rows }: Extent, hex: string): boolean {
  const [column, row] = coordinates(hex);
  return /^\d{4}$/.test(hex) && column >= 1 && column <= columns && row >= 1 && row <= rows;
}

export function indexOf({ columns }: Extent, hex: string): number {
  const [column, row] = coordinates(hex);
  return (row - 1) * columns + column - 1;
}

export function hexOf({ columns }: Extent, index: number): string {
  return hexName(1 + (index % columns), 1 + Math.floor(index / columns));
}

/** The rectangle between two corners. */
export function hexesBetween(first: string, last: string): string[] {
  const [[left, top], [right, bottom]] = [coordinates(first), coordinates(last)];
  const span = (a: number, b: number) => Array.from({ length: Math.abs(a - b) + 1 }, (_, n) => Math.min(a, b) + n);
  return span(top, bottom).flatMap((row) => span(left, right).map((column) => hexName(column, row)));
}

export function neighbours(extent: Extent, hex: string): string[] {
  return DIRECTIONS.map((side) => neighbour(hex, side)).filter((next) => isOn(extent, next));
}

/** On the map, and not a gap in it. */
export function isLand(map: EditableMap, hex: string): boolean {
  return isOn(map, hex) && map.terrain[indexOf(map, hex)] !== GAP;
}

export function joinsLand(map: EditableMap, pair: Pair): boolean {
  return pair.length === 9 && endsOf(pair).every((hex) => isLand(map, hex));
}

export function pairOf(a: string, b: string): Pair {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

export function endsOf(pair: Pair): [string, string] {
  return [pair.slice(0, 4), pair.slice(5)];
}

export function sideOf(pair: Pair): { hex: string; side: Direction } {
  const [hex, other] = endsOf(pair);
  return { hex, side: DIRECTIONS.find((side) => neighbour(hex, side) === other) ?? "N" };
}

/** Empty if either end is removed. */
export function movedPair(pair: Pair, move: HexMove): Pair[] {
  const [a, b] = endsOf(pair).map(move);
  return a && b ? [`${a} ${b}`] : [];
}

export function terrainOf({ format }: EditableMap, mark: string | undefined): Terrain | undefined {
  return format.terrains.find((terrain) => terrain.mark === mark);
}

/** Of a mark in the picture of heights. */
export function heightOf(mark: string | undefined): number {
  return Number(mark) || 0;
}
