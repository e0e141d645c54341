/** Where a campaign's centres and starting groups are: each is a site's name, or a hex. */
import { isShifted, type Shift } from "../../../drafts/draft";
import { successors } from "../../../drafts/successors";
import { amended, at, isTable, listAt, putEach, textAt } from "../../../drafts/tomlData";
import type { MapDocument, TomlTable, TomlValue } from "../../../drafts/wire";
import { coordinates, hexName } from "../../../hex/geometry";
import { LONGEST_SIDE } from "../../../painter/editableMap";
import { mapNames } from "./references";

/** Its map is places and links, and not hexes. */
export const hasPlaces = (file: TomlTable) => isTable(file.map) && at(file, ["map", "terrain"]) === undefined;

const nameOf = (site: TomlValue | undefined) => textAt(site, ["name"]).toLowerCase();
export const hexOf = (site: TomlValue | undefined) => textAt(site, ["hex"]);

/** A name that is being typed may for a moment be blank or another's. The hex then stands in for it. */
export function placeOf(site: TomlValue, sites: TomlValue[]): string {
  const name = textAt(site, ["name"]);
  const isClear = !/^[\s\d+-]*$/.test(name) && sites.filter((other) => nameOf(other) === nameOf(site)).length === 1;
  return isClear ? name : hexOf(site) || name;
}

export function siteAt(place: string, sites: TomlValue[]): TomlValue | undefined {
  return sites.find((site) => hexOf(site) === place) ?? sites.find((site) => nameOf(site) === place.toLowerCase());
}

/** A hex that is cut off at the left or the top has no number. The referee refuses this, and an undo reads it back. */
const OFF_THE_MAP = /^off the map \(column (-?\d+), row (-?\d+)\)$/;

/** A site's name stays as it is. */
function shiftedPlace(place: string, shift: Shift): string {
  const position = /^\d{4}$/.test(place) ? coordinates(place) : OFF_THE_MAP.exec(place)?.slice(1).map(Number);
  if (!position || !isShifted(shift)) return place;
  const [column, row] = [(position[0] ?? 0) + shift.columns, (position[1] ?? 0) + shift.rows];
  const hasNumber = [column, row].every((part) => part >= 1 && part <= LONGEST_SIDE);
  return hasNumber ? hexName(column, row) : `off the map (column ${column}, row ${row})`;
}

/** What each site has become: it is as it was, or has been moved, or on the same ground has been renamed. */
function siteSuccessors(before: TomlValue[], after: TomlValue[], shift: Shift, isSameGround: boolean) {
  const isThere = (old: TomlValue, now: TomlValue) => shiftedPlace(hexOf(old), shift) === hexOf(now);
  const isNamed = (old: TomlValue, now: TomlValue) => nameOf(old) === nameOf(now);
  return successors(before, after, [
    (old, now) => isThere(old, now) && isNamed(old, now),
    isNamed,
    (old, now) => isSameGround && isThere(old, now),
  ]);
}

/** Centres, groups and what rules name go with their sites, and otherwise with their ground. */
export function followSites(file: TomlTable, old: MapDocument, map: MapDocument, shift: Shift): TomlTable {
  const [before, after] = [listAt(old, ["site"]), listAt(map, ["site"])];
  const isSameGround = old.terrain === map.terrain;
  const sites = siteSuccessors(before, after, shift, isSameGround);
  const follow = (place: TomlValue, needsSite: boolean): TomlValue => {
    if (typeof place === "object") return place;
    const written = String(place);
    const was = siteAt(written, before);
    const now = was === undefined ? undefined : sites.get(was);
    if (now !== undefined) {
      const name = placeOf(now, after);
      const isRenamed = textAt(was, ["name"]) !== textAt(now, ["name"]);
      return !isRenamed && name.toLowerCase() === written.toLowerCase() ? place : name;
    }
    // A group stays where its site was removed. A centre cannot, so the referee asks for another.
    if (was !== undefined && isSameGround && !needsSite) return hexOf(was);
    const moved = shiftedPlace(written, shift);
    const founded = after.find((site) => hexOf(site) === moved);
    return founded !== undefined ? placeOf(founded, after) : moved === written ? place : moved;
  };
  const followGroup = (group: TomlValue) =>
    isTable(group) && group.at !== undefined ? { ...group, at: follow(group.at, false) } : group;
  const followCentres = (nation: TomlTable) => putEach(nation, ["centres"], (centre) => follow(centre, true));
  const named = mapNames({ rule: file.rule, table: file.table }, (text, type) =>
    type === "place" ? textAt(follow(text, false), []) : text,
  );
  return putEach(amended(file, named), ["nation"], (nation) =>
    isTable(nation) ? putEach(followCentres(nation), ["army"], followGroup) : nation,
  );
}
