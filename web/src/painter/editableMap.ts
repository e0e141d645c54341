/** A map as the painter holds it. No plot is ever changed: an edit makes a new one, which shares what it left alone. */
import { coordinates, DIRECTIONS, hexName, neighbour, type Direction } from "../hex/geometry";
import type { MapDocument, PainterProps, TomlTable, TomlValue } from "../drafts/wire";

export type Game = PainterProps["game"];

export const LINES = ["rough", "wall", "barrier"] as const;
export type Line = (typeof LINES)[number];

export const AREAS = ["road_end", "zone", "objective"] as const;
export type AreaKind = (typeof AREAS)[number];

/** Hex numbers have two digits for the column and two for the row. */
export const LONGEST_SIDE = 99;
/** Clear ground, plains, and height 0. */
export const BLANK = ".";
export const ROAD = "=";
export const GAP = "x";

export interface Extent {
  columns: number;
  rows: number;
}

/** Two neighbours, the lower number first: "0101 0102". It names the side between them, and the road across it. */
export type Pair = string;

export interface Area {
  hexes: string[];
  /** Its name, its points and whatever else it was given. */
  details: TomlTable;
  invalid: TomlValue[];
}

export type Site = TomlTable & { hex: string };

export interface Parts extends Extent, Record<AreaKind, Area[]> {
  /** A mark for each hex, row by row. */
  terrain: string[];
  heights: string[];
  lines: ReadonlyMap<Pair, Line>;
  roads: ReadonlySet<Pair>;
  labels: TomlTable;
  site: Site[];
}

export interface EditableMap extends Parts {
  game: Game;
  /** By key, the items that name no place on this map. They are written back as they came. */
  invalid: Record<string, TomlValue[]>;
  /** What it was read from, so that a part that is untouched keeps its wording. */
  source: { document: MapDocument; parts: Partial<Parts> };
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

export function isTable(value: TomlValue | undefined): value is TomlTable {
  return typeof value === "object" && !Array.isArray(value);
}

export function textOf(value: TomlValue | undefined): string {
  return typeof value === "string" ? value : "";
}

export function numberOf(value: TomlValue | undefined): number | undefined {
  return typeof value === "number" ? value : undefined;
}

/** A key that is given no value is taken out. */
export function amended<Kind extends TomlTable>(table: Kind, changes: TomlTable): Kind {
  const entries = Object.entries({ ...table, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Kind;
}
