/** A skirmish's map.toml, as the painter holds it. */
import { at, isTable, tableAt, textAt, textOf } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import { DIRECTIONS, neighbour } from "../../../hex/geometry";
import { marksOf, pictureText, readList, wordsOf } from "../../../painter/document";
import {
  BLANK,
  endsOf,
  hexesBetween,
  isOn,
  movedPair,
  pairOf,
  sideOf,
  type EditableMap,
  type Extent,
  type MapFormat,
  type Pair,
} from "../../../painter/editableMap";

export const ROAD = "=";

export const LINES = ["rough", "wall", "barrier"] as const;
export type Line = (typeof LINES)[number];

const AREAS = ["road_end", "zone", "objective"] as const;
export type AreaKind = (typeof AREAS)[number];

export interface Area {
  hexes: string[];
  /** Its name, its points and any other keys. */
  details: TomlTable;
  invalid: TomlValue[];
}

export interface DraftMap extends EditableMap, Record<AreaKind, Area[]> {
  lines: ReadonlyMap<Pair, Line>;
  /** By hex. */
  labels: TomlTable;
  /** Those that are off the map, each as a table of its `hex` and its `text`. */
  invalidLabels: TomlValue[];
}

/** "0412 N NE" */
function sidesIn(extent: Extent, item: TomlValue): Pair[] | undefined {
  const [hex = "", ...words] = wordsOf(item);
  if (!isOn(extent, hex) || words.length === 0) return undefined;
  const sides = words.map((word) => DIRECTIONS.find((side) => side === word.toUpperCase()));
  const beyond = sides.map((side) => (side ? neighbour(hex, side) : ""));
  return beyond.every((other) => isOn(extent, other)) ? beyond.map((other) => pairOf(hex, other)) : undefined;
}

/** "0505" or "0101-0320" */
function hexesIn(extent: Extent, item: TomlValue): string[] | undefined {
  const [first = "", last = first, ...more] = textOf(item).split("-");
  return more.length === 0 && isOn(extent, first) && isOn(extent, last) ? hexesBetween(first, last) : undefined;
}

function areaOf(extent: Extent, { hexes, ...details }: TomlTable): Area {
  const { valid, invalid } = readList(hexes, (item) => hexesIn(extent, item));
  return { hexes: [...new Set(valid)], details, invalid };
}

function lineItems(lines: DraftMap["lines"], line: Line): string[] {
  const items = new Map<string, string>();
  const pairs = [...lines].filter(([, kind]) => kind === line).map(([pair]) => pair);
  for (const { hex, side } of pairs.sort().map(sideOf)) items.set(hex, `${items.get(hex) ?? hex} ${side}`);
  return [...items.values()];
}

function tableOf({ hexes, details, invalid }: Area): TomlTable {
  return { ...details, hexes: [...hexes.slice().sort(), ...invalid] };
}

/** An objective with no hexes is gone. The two road ends, or the two zones, go only together. */
export function withoutEmpty(kind: AreaKind, areas: Area[]): Area[] {
  const isHeld = ({ hexes, invalid }: Area) => hexes.length + invalid.length > 0;
  return kind === "objective" ? areas.filter(isHeld) : areas.some(isHeld) ? areas : [];
}

function byAreaKind(areas: (kind: AreaKind) => Area[]): Record<AreaKind, Area[]> {
  return { road_end: areas("road_end"), zone: areas("zone"), objective: areas("objective") };
}

export const format: MapFormat<DraftMap> = {
  game: "skirmish",
  terrains: [
    { mark: ".", name: "clear", colour: "#c9cf98" },
    { mark: ",", name: "scrub", colour: "#8fa863" },
    { mark: ":", name: "field", colour: "#dcc673" },
    { mark: "~", name: "water", colour: "#7fb0c0" },
    { mark: "#", name: "rocks", colour: "#8b8676" },
    { mark: "x", name: "gap", colour: "#f1e8cf" },
    { mark: ROAD, name: "road", colour: "#ead7a8" },
  ],
  blank: { format: 1 },
  read(document, extent, list) {
    const lines = (line: Line) => list(line, (item) => sidesIn(extent, item)).map((pair) => [pair, line] as const);
    const labels = Object.entries(tableAt(document, ["labels"]));
    return {
      heights: marksOf(extent, document.heights),
      lines: new Map(LINES.flatMap(lines)),
      ...byAreaKind((kind) => list(kind, (item) => (isTable(item) ? [areaOf(extent, item)] : undefined))),
      labels: Object.fromEntries(labels.filter(([hex]) => isOn(extent, hex))),
      invalidLabels: labels.filter(([hex]) => !isOn(extent, hex)).map(([hex, text]) => ({ name: hex, hex, text })),
    };
  },
  write(map) {
    const changed = (part: keyof DraftMap) => map[part] !== map.original[part];
    const changes: TomlTable = {};
    const isFlat = map.heights.every((mark) => mark === BLANK);
    if (changed("heights")) changes.heights = isFlat ? undefined : pictureText(map, map.heights);
    if (changed("lines")) for (const line of LINES) changes[line] = lineItems(map.lines, line);
    for (const kind of AREAS.filter(changed)) changes[kind] = map[kind].map(tableOf);
    const offMap = map.invalidLabels.map((label) => [textAt(label, ["hex"]), at(label, ["text"])] as const);
    const labels = { ...Object.fromEntries(offMap), ...map.labels };
    if (changed("labels")) changes.labels = Object.keys(labels).length > 0 ? labels : undefined;
    return changes;
  },
  moveHexes(map, move) {
    const movedArea = (area: Area) => ({ ...area, hexes: area.hexes.flatMap((hex) => move(hex) ?? []) });
    const labels = Object.entries(map.labels).map(([hex, text]) => [move(hex) ?? "", text] as const);
    return {
      ...map,
      lines: new Map([...map.lines].flatMap(([old, line]) => movedPair(old, move).map((pair) => [pair, line]))),
      ...byAreaKind((kind) => withoutEmpty(kind, map[kind].map(movedArea))),
      labels: Object.fromEntries(labels.filter(([hex]) => hex)),
    };
  },
  changeInvalid: (map, change) => ({
    ...map,
    ...byAreaKind((kind) => map[kind].map((area) => ({ ...area, invalid: change(area.invalid) }))),
    invalidLabels: change(map.invalidLabels),
  }),
  describe: (map, hex) => [
    ...new Set([...map.lines].filter(([pair]) => endsOf(pair).includes(hex)).map(([, line]) => `${line} line`)),
    ...AREAS.flatMap((kind) =>
      map[kind].map(({ hexes, details }) => hexes.includes(hex) && `${kind.replace("_", " ")} ${textOf(details.name)}`),
    ),
    textOf(map.labels[hex]),
  ],
};
