/** Where a new nation or centre can go without taking anything from the others. */
import { at, entriesOf, listAt, tableAt, textAt } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import { readMap } from "../../../painter/document";
import { hexOf as hexAtIndex, indexOf, neighbours, type Extent } from "../../../painter/editableMap";
import { format } from "./mapFormat";
import { hexOf, siteAt } from "./hexPlaces";
import { wordFor } from "./references";

const SEA = "~";
const MOST_SITES = 200;

function isVictoryHex(site: TomlValue): boolean {
  const worths = [at(site, ["points"]), ...entriesOf(tableAt(site, ["points_for"])).map(([, points]) => points)];
  return worths.some((points) => points !== undefined && points !== 0);
}

function hexesOf(file: TomlTable, places: (nation: TomlValue) => (TomlValue | undefined)[]): string[] {
  const written = listAt(file, ["nation"]).flatMap((nation) => places(nation).map((place) => textAt(place, [])));
  return written.map((place) => hexOf(siteAt(place, listAt(file, ["site"]))) || wordFor(place));
}

const keyOf = (site: TomlValue) => hexOf(site) || wordFor(textAt(site, ["name"]));
const centresOf = (nation: TomlValue) => listAt(nation, ["centres"]);
const groupsOf = (nation: TomlValue) => listAt(nation, ["army"]).map((group) => at(group, ["at"]));
const startsIn = (file: TomlTable) => hexesOf(file, (nation) => [...centresOf(nation), ...groupsOf(nation)]);

/** A site that is only a name: it scores nothing, has no harbour, and nobody holds it or starts there. */
export function spareSite(file: TomlTable): TomlValue | undefined {
  const starts = startsIn(file);
  return listAt(file, ["site"]).find(
    (site) =>
      !isVictoryHex(site) && at(site, ["port"]) !== true && !at(site, ["control"]) && !starts.includes(keyOf(site)),
  );
}

/** One that the nation holds, and that is nobody's centre. */
export function heldSite(file: TomlTable, id: string): TomlValue | undefined {
  const centres = hexesOf(file, centresOf);
  return listAt(file, ["site"]).find(
    (site) => textAt(site, ["control"]).toLowerCase() === id.toLowerCase() && !centres.includes(keyOf(site)),
  );
}

/** Of the hexes that can be reached by land. */
function distancesFrom(map: Extent, land: Set<string>, starts: string[]): Map<string, number> {
  const steps = new Map(starts.filter((hex) => land.has(hex)).map((hex) => [hex, 0]));
  for (const [hex, count] of steps)
    for (const next of neighbours(map, hex)) if (land.has(next) && !steps.has(next)) steps.set(next, count + 1);
  return steps;
}

/** Empty land, as far as can be from the other nations, but not cut off from them. Then far from the prizes too. */
export function spareHex(file: TomlTable): string | undefined {
  const [map, sites] = [readMap(format, tableAt(file, ["map"])), listAt(file, ["site"])];
  const hexes = map.terrain.map((_, index) => hexAtIndex(map, index));
  const land = new Set(hexes.filter((hex) => map.terrain[indexOf(map, hex)] !== SEA));
  const march = (starts: string[]) => distancesFrom(map, land, starts);
  const [fromNations, fromPrizes] = [march(startsIn(file)), march(sites.filter(isVictoryHex).map(hexOf))];
  const taken = [...startsIn(file), ...sites.map(hexOf)];
  const farther = (steps: Map<string, number>, a: string, b: string) => (steps.get(b) ?? -1) - (steps.get(a) ?? -1);
  const free = sites.length < MOST_SITES ? [...land].filter((hex) => !taken.includes(hex)) : [];
  return free.sort((a, b) => farther(fromNations, a, b) || farther(fromPrizes, a, b))[0];
}
