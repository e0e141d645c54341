/** A campaign's [map] with its sites, as the painter holds them. */
import { isTable, textOf } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import { wordsOf } from "../../../painter/document";
import {
  endsOf,
  isOn,
  movedPair,
  neighbours,
  pairOf,
  type EditableMap,
  type Extent,
  type MapFormat,
  type Pair,
} from "../../../painter/editableMap";

export type Site = TomlTable & { hex: string };

export interface DraftMap extends EditableMap {
  roads: ReadonlySet<Pair>;
  site: Site[];
}

/** "0101 0201 0202" */
function stretchesIn(extent: Extent, item: TomlValue): Pair[] | undefined {
  const run = wordsOf(item);
  const steps = run.slice(1).map((to, index) => [run[index] ?? "", to] as const);
  const joined = steps.every(([from, to]) => isOn(extent, from) && neighbours(extent, from).includes(to));
  return joined && steps.length > 0 ? steps.map((step) => pairOf(...step)) : undefined;
}

/** Roads as a file lists them. Runs start at dead ends and forks where they can, so that they are few and long. */
export function runsOf(roads: Iterable<Pair>): string[] {
  const ways = new Map<string, Set<string>>();
  for (const [a, b] of [...roads].sort().map(endsOf)) {
    ways.set(a, (ways.get(a) ?? new Set<string>()).add(b));
    ways.set(b, (ways.get(b) ?? new Set<string>()).add(a));
  }
  const runFrom = (start: string) => {
    const run = [start];
    for (let here = start; ;) {
      const [next] = ways.get(here) ?? [];
      if (next === undefined) return run.join(" ");
      ways.get(here)?.delete(next);
      ways.get(next)?.delete(here);
      run.push((here = next));
    }
  };
  const runs: string[] = [];
  for (const [hex, onward] of ways) if (onward.size % 2 === 1) runs.push(runFrom(hex));
  for (const [hex, onward] of ways) if (onward.size > 0) runs.push(runFrom(hex));
  return runs;
}

export const format: MapFormat<DraftMap> = {
  game: "campaign",
  terrains: [
    { mark: ".", name: "plains", colour: "#c9cf98" },
    { mark: ":", name: "farmland", colour: "#dcd07f" },
    { mark: "f", name: "forest", colour: "#6f9550" },
    { mark: "h", name: "hills", colour: "#bfa46c" },
    { mark: "^", name: "mountains", colour: "#8d8370" },
    { mark: "d", name: "desert", colour: "#f3e2ab" },
    { mark: "m", name: "marsh", colour: "#8fb39c" },
    { mark: "t", name: "town", colour: "#c58a68" },
    { mark: "~", name: "sea", colour: "#7fb0c0" },
  ],
  blank: {},
  read: (_, extent, list) => ({
    roads: new Set(list("roads", (item) => stretchesIn(extent, item))),
    site: list("site", (item) => (isTable(item) && isOn(extent, textOf(item.hex)) ? [item as Site] : undefined)),
  }),
  write: ({ roads, site, original }) => ({
    ...(roads !== original.roads && { roads: runsOf(roads) }),
    ...(site !== original.site && { site }),
  }),
  moveHexes: (map, move) => ({
    ...map,
    roads: new Set([...map.roads].flatMap((pair) => movedPair(pair, move))),
    site: map.site.map((site) => ({ ...site, hex: move(site.hex) ?? "" })).filter(({ hex }) => hex),
  }),
  describe: ({ roads, site }, hex) => [
    [...roads].some((pair) => endsOf(pair).includes(hex)) && "road",
    ...site.map((each) => each.hex === hex && textOf(each.name)),
  ],
};
