/** Changes to a campaign's nations, with all that must follow from each. */
import { fileOf, idFrom, uniqueName, type Draft } from "../../../drafts/draft";
import { at, listAt, put, putEach, textAt, type KeyPath } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import type { TabItem } from "../../../studio/studioClient";
import { capital } from "../../../words";
import type { Troop } from "../../battle/wire";
import { heldSite, spareHex, spareSite } from "./freeSites";
import { hasPlaces, placeOf } from "./hexPlaces";
import { followName, picksFor } from "./references";
import { countIn, joined, kindOf, readTroops, troopsText, withCount, worthOf, type TroopCounts } from "./troops";

/** In the order in which the referee gives them to nations that have none. */
export const COLOURS = {
  Blue: "#24569b",
  Red: "#b3261e",
  Green: "#2e7040",
  Purple: "#7a3f9d",
  Ochre: "#8f4a00",
  Teal: "#0f6f78",
  Rose: "#a8306c",
  Slate: "#4d4a45",
  Olive: "#5c5c00",
  Navy: "#1b2a5e",
  Maroon: "#6e1423",
  Azure: "#005f94",
  Brown: "#5c3a1e",
  Orange: "#a8380a",
  Indigo: "#4f46c8",
  Pine: "#14452f",
};
const USUAL = Object.values(COLOURS);
/** Words that actions use for something else. */
const RESERVED = ["all", "none", "host", "umpire", "system", "public"];
const FIRST_TROOPS = "4 spears, 2 blades, 3 shooters, 3 riders";
const FIRST_TABLE = [
  "3 spears, 2 shooters",
  "3 blades, 2 shooters",
  "2 spears, 3 riders",
  "3 knights, 2 spears",
  "1 magician, 3 spears",
  "1 hero, 2 blades, 1 riders",
];

export interface Nation {
  id: string;
  name: string;
  colour: string;
}

export function nationsOf(file: TomlTable): Nation[] {
  return listAt(file, ["nation"]).map((nation, index) => {
    const [id, colour] = [textAt(nation, ["id"]), textAt(nation, ["colour"]).toLowerCase()];
    return {
      id,
      name: textAt(nation, ["name"], capital(id)),
      colour: /^#[0-9a-f]{6}$/.test(colour) ? colour : (USUAL[index % USUAL.length] ?? ""),
    };
  });
}

/** For a tab that shows one nation at a time, or that `part` of each. */
export function nationItems(draft: Draft, ...part: KeyPath): TabItem[] {
  return nationsOf(fileOf(draft)).map(({ name, colour }, index) => ({
    index,
    name,
    colour,
    path: ["nation", index, ...part],
  }));
}

export function renameNation(file: TomlTable, index: number, name: string): TomlTable {
  const ids = nationsOf(file).map(({ id }) => id);
  const id = idFrom(name, "nation", [...RESERVED, ...picksFor("nation"), ...ids.filter((_, other) => other !== index)]);
  const named = put(put(file, ["nation", index, "id"], id), ["nation", index, "name"], name);
  return ids[index] ? followName(named, "nation", [ids[index]], id) : named;
}

/** For one more centre: a site that the nation holds, or a spare one. */
export function nextCentre(file: TomlTable, index: number): string | undefined {
  const site = heldSite(file, textAt(file, ["nation", index, "id"])) ?? spareSite(file);
  return site === undefined ? undefined : placeOf(site, listAt(file, ["site"]));
}

/** With other troops than the battle's, a new nation is like the first. */
function firstTroops(file: TomlTable): { troops: string; recruits: string[] } {
  if (kindOf(file) === "battle") return { troops: FIRST_TROOPS, recruits: FIRST_TABLE };
  const model = listAt(file, ["nation"]).find((nation) => at(nation, ["neutral"]) !== true);
  const recruits = listAt(model, ["recruits"]).map((row) => partsOf(row, 1)[0] ?? "");
  return { troops: textAt(model, ["army", 0, "troops"]), recruits };
}

/** It starts at that site, and holds it. */
export function addNationAt(file: TomlTable, name: string, site: number | undefined): TomlTable {
  const [nations, sites] = [nationsOf(file), listAt(file, ["site"])];
  const homes = sites.filter((_, index) => index === site).map((home) => placeOf(home, sites));
  const { troops, recruits } = firstTroops(file);
  const nation = {
    colour: USUAL.find((colour) => !nations.some((other) => other.colour === colour)),
    centres: homes,
    army: troops ? [{ at: homes[0] ?? "", troops }] : [],
    ...(recruits.length > 0 && { recruits }),
  };
  const taken = nations.map((other) => other.name);
  const added = renameNation(put(file, ["nation", nations.length], nation), nations.length, uniqueName(name, taken));
  return site === undefined
    ? added
    : put(added, ["site", site, "control"], at(added, ["nation", nations.length, "id"]));
}

/** It takes nothing from the others: its home is a spare site, or a new one that scores nothing. */
export function addNation(file: TomlTable, name = "New nation"): TomlTable {
  const [sites, spare, hex] = [listAt(file, ["site"]), spareSite(file), hasPlaces(file) ? undefined : spareHex(file)];
  if (spare !== undefined) return addNationAt(file, name, sites.indexOf(spare));
  if (hex === undefined) return addNationAt(file, name, undefined);
  const taken = sites.map((site) => textAt(site, ["name"]));
  return addNationAt(
    put(file, ["site", sites.length], { name: uniqueName("New Town", taken), hex }),
    name,
    sites.length,
  );
}

export function removeNation(file: TomlTable, index: number): TomlTable {
  const nations = nationsOf(file);
  // A colour that came from a nation's place in the list must not pass to the next.
  const pinned = nations.reduce(
    (changed, { colour }, other) => (other > index ? put(changed, ["nation", other, "colour"], colour) : changed),
    file,
  );
  return followName(put(pinned, ["nation", index], undefined), "nation", [nations[index]?.id ?? ""], undefined);
}

/** A row of a recruitment table: troops for each centre. */
export function partsOf(row: TomlValue | undefined, centres: number): string[] {
  const parts = (Array.isArray(row) ? row : [row]).map((part) => textAt(part, []));
  const fitted = Array.from({ length: Math.max(1, centres) }, (_, centre) => parts[centre] ?? "");
  // Troops for a centre that is not there come to the first.
  const firsts = [parts[0] ?? "", ...parts.slice(fitted.length)].filter(Boolean);
  const arePoints = firsts.length > 1 && firsts.every((part) => /^\d+$/.test(part));
  return [arePoints ? String(worthOf(firsts, [])) : firsts.join(", "), ...fitted.slice(1)];
}

export function rowOf(parts: string[]): TomlValue {
  return parts.length > 1 ? parts : (parts[0] ?? "");
}

export function addCentre(file: TomlTable, index: number, place: string): TomlTable {
  const count = listAt(file, ["nation", index, "centres"]).length;
  const added = put(file, ["nation", index, "centres", count], place);
  return putEach(added, ["nation", index, "recruits"], (row) => rowOf(partsOf(row, count + 1)));
}

/** Its recruits go to the first centre that is left. */
export function removeCentre(file: TomlTable, index: number, centre: number, table: Troop[]): TomlTable {
  const count = listAt(file, ["nation", index, "centres"]).length;
  return putEach(put(file, ["nation", index, "centres", centre], undefined), ["nation", index, "recruits"], (row) => {
    const parts = partsOf(row, count);
    const [first = "", ...rest] = parts.filter((_, other) => other !== centre);
    const both = [first, parts[centre] ?? ""];
    return rowOf([
      table.length > 0 ? troopsText(readTroops(both.join(), table)) : `${worthOf(both, table) || ""}`,
      ...rest,
    ]);
  });
}

export function startingTroops(nation: TomlValue | undefined, table: Troop[]): TroopCounts {
  return joined(...listAt(nation, ["army"]).map((group) => readTroops(textAt(group, ["troops"]), table)));
}

/** Enough for the starting army and for any one roll of recruits. */
export function firstFigures(nation: TomlValue | undefined, table: Troop[]): TroopCounts {
  const most = listAt(nation, ["recruits"])
    .flatMap((row) => readTroops(partsOf(row, 1).join(), table))
    .reduce<TroopCounts>((all, [type, count]) => withCount(all, type, Math.max(count, countIn(all, type))), []);
  return joined(startingTroops(nation, table), most);
}
