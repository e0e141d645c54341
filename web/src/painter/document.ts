/** From a map's file to a plot, and back. Mistakes are for the referee to find, so reading refuses nothing. */
import { DIRECTIONS, neighbour } from "../hex/geometry";
import type { MapDocument, TomlTable, TomlValue } from "../drafts/wire";
import { terrainOf } from "./terrain";
import {
  amended,
  AREAS,
  BLANK,
  hexesBetween,
  isOn,
  isTable,
  LINES,
  LONGEST_SIDE,
  neighbours,
  pairOf,
  sideOf,
  textOf,
  type Area,
  type Extent,
  type Game,
  type Line,
  type Pair,
  type Parts,
  type EditableMap,
  type Site,
} from "./editableMap";
import { runsOf } from "../games/campaign/editor/roadRuns";

/** For a file with no picture at all. */
const DEFAULT_EXTENT = { columns: 12, rows: 10 };

const itemsOf = (value: TomlValue | undefined) => (value === undefined ? [] : Array.isArray(value) ? value : [value]);
const wordsOf = (item: TomlValue) => textOf(item).trim().split(/\s+/);

function rowsOf(picture: TomlValue | undefined): string[][] {
  const rows = textOf(picture).split("\n");
  return rows.map((row) => Array.from(row.replace(/\s/g, ""))).filter((row) => row.length > 0);
}

function extentOf(rows: string[][]): Extent {
  if (rows.length === 0) return DEFAULT_EXTENT;
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  return { columns: Math.min(columns, LONGEST_SIDE), rows: Math.min(rows.length, LONGEST_SIDE) };
}

function marksOf({ columns, rows }: Extent, picture: string[][]): string[] {
  return Array.from({ length: columns * rows }, (_, n) => picture[Math.floor(n / columns)]?.[n % columns] ?? BLANK);
}

/** "0412 N NE" */
function sidesIn(extent: Extent, item: TomlValue): Pair[] | undefined {
  const [hex = "", ...words] = wordsOf(item);
  if (!isOn(extent, hex) || words.length === 0) return undefined;
  const sides = words.map((word) => DIRECTIONS.find((side) => side === word.toUpperCase()));
  const beyond = sides.map((side) => (side ? neighbour(hex, side) : ""));
  return beyond.every((other) => isOn(extent, other)) ? beyond.map((other) => pairOf(hex, other)) : undefined;
}

/** "0101 0201 0202" */
function stretchesIn(extent: Extent, item: TomlValue): Pair[] | undefined {
  const run = wordsOf(item);
  const steps = run.slice(1).map((to, index) => [run[index] ?? "", to] as const);
  const joined = steps.every(([from, to]) => isOn(extent, from) && neighbours(extent, from).includes(to));
  return joined && steps.length > 0 ? steps.map((step) => pairOf(...step)) : undefined;
}

/** "0505" or "0101-0320" */
function hexesIn(extent: Extent, item: TomlValue): string[] | undefined {
  const [first = "", last = first, ...more] = textOf(item).split("-");
  return more.length === 0 && isOn(extent, first) && isOn(extent, last) ? hexesBetween(first, last) : undefined;
}

function sift<Thing>(list: TomlValue | undefined, read: (item: TomlValue) => Thing[] | undefined) {
  const readings = itemsOf(list).map((item) => ({ item, things: read(item) }));
  return {
    things: readings.flatMap(({ things }) => things ?? []),
    invalid: readings.filter(({ things }) => !things).map(({ item }) => item),
  };
}

function areaOf(extent: Extent, { hexes, ...details }: TomlTable): Area {
  const { things, invalid } = sift(hexes, (item) => hexesIn(extent, item));
  return { hexes: [...new Set(things)], details, invalid };
}

export function readMap(game: Game, document: MapDocument): EditableMap {
  const picture = rowsOf(document.terrain);
  const extent = extentOf(picture);
  const invalid: EditableMap["invalid"] = {};
  const [skirmish, campaign]: [TomlTable, TomlTable] = game === "skirmish" ? [document, {}] : [{}, document];
  const list = <Thing>(file: TomlTable, key: string, read: (item: TomlValue) => Thing[] | undefined) => {
    const sifted = sift(file[key], read);
    invalid[key] = sifted.invalid;
    return sifted.things;
  };
  const lines = (line: Line) =>
    list(skirmish, line, (item) => sidesIn(extent, item)).map((pair) => [pair, line] as const);
  const areas = (key: string) => list(skirmish, key, (item) => (isTable(item) ? [areaOf(extent, item)] : undefined));
  const isSite = (item: TomlValue): item is Site => isTable(item) && isOn(extent, textOf(item.hex));
  const parts: Parts = {
    ...extent,
    terrain: marksOf(extent, picture),
    heights: marksOf(extent, rowsOf(skirmish.heights)),
    lines: new Map(LINES.flatMap(lines)),
    road_end: areas("road_end"),
    zone: areas("zone"),
    objective: areas("objective"),
    labels: isTable(skirmish.labels) ? skirmish.labels : {},
    roads: new Set(list(campaign, "roads", (item) => stretchesIn(extent, item))),
    site: list(campaign, "site", (item) => (isSite(item) ? [item] : undefined)),
  };
  return { ...parts, game, invalid, source: { document, parts } };
}

function pictureOf({ columns, rows }: Extent, marks: string[]): string {
  return Array.from(
    { length: rows },
    (_, row) => `${marks.slice(row * columns, (row + 1) * columns).join(" ")}\n`,
  ).join("");
}

function lineItems(lines: Parts["lines"], line: Line): string[] {
  const items = new Map<string, string>();
  const pairs = [...lines].filter(([, kind]) => kind === line).map(([pair]) => pair);
  for (const { hex, side } of pairs.sort().map(sideOf)) items.set(hex, `${items.get(hex) ?? hex} ${side}`);
  return [...items.values()];
}

function tableOf({ hexes, details, invalid }: Area): TomlTable {
  return { ...details, hexes: [...hexes.slice().sort(), ...invalid] };
}

export function writeMap(map: EditableMap): MapDocument {
  const changed = (part: keyof Parts) => map[part] !== map.source.parts[part];
  const changes: TomlTable = {};
  const list = (key: string, items: TomlValue[]) => {
    const all = [...items, ...(map.invalid[key] ?? [])];
    changes[key] = all.length > 0 ? all : undefined;
  };
  if (changed("terrain")) changes.terrain = pictureOf(map, map.terrain);
  if (map.game === "campaign") {
    if (changed("roads")) list("roads", runsOf(map.roads));
    if (changed("site")) list("site", map.site);
  } else {
    const isFlat = map.heights.every((mark) => mark === BLANK);
    if (changed("heights")) changes.heights = isFlat ? undefined : pictureOf(map, map.heights);
    if (changed("lines")) for (const line of LINES) list(line, lineItems(map.lines, line));
    for (const kind of AREAS.filter(changed)) list(kind, map[kind].map(tableOf));
    if (changed("labels")) changes.labels = Object.keys(map.labels).length > 0 ? map.labels : undefined;
  }
  return amended(map.source.document, changes);
}

const isHeight = (mark: string) => /^[.\d]$/.test(mark);

/** What the file holds that cannot be shown, and so cannot be rubbed out. */
export function invalidItems(map: EditableMap): string[] {
  const items = [...Object.values(map.invalid), ...AREAS.flatMap((kind) => map[kind].map(({ invalid }) => invalid))];
  const marks = [
    ...map.terrain.filter((mark) => !terrainOf(map.game, mark)),
    ...map.heights.filter((mark) => !isHeight(mark)),
  ];
  return [
    ...items.flat().map((item) => (isTable(item) ? textOf(item.name) : textOf(item)) || JSON.stringify(item)),
    ...Object.keys(map.labels).filter((hex) => !isOn(map, hex)),
    ...new Set(marks),
  ];
}

export function withoutInvalid(map: EditableMap): EditableMap {
  const areas = (kind: Area[]) => kind.map((area) => ({ ...area, invalid: [] }));
  return {
    ...map,
    terrain: map.terrain.map((mark) => (terrainOf(map.game, mark) ? mark : BLANK)),
    heights: map.heights.map((mark) => (isHeight(mark) ? mark : BLANK)),
    road_end: areas(map.road_end),
    zone: areas(map.zone),
    objective: areas(map.objective),
    labels: Object.fromEntries(Object.entries(map.labels).filter(([hex]) => isOn(map, hex))),
    invalid: {},
    source: { ...map.source, parts: {} },
  };
}

/** The same for two documents that differ only in the order of their keys, or in empty lists. */
export function fingerprint(document: MapDocument): string {
  const isEmpty = (value: TomlValue | undefined) => Array.isArray(value) && value.length === 0;
  return JSON.stringify(document, (_, value: TomlValue | null) => {
    if (value === null || !isTable(value)) return value;
    const entries = Object.entries(value).filter(([, inner]) => !isEmpty(inner));
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
