/** Changes to a map of places, with all that must follow from each. */
import { uniqueName } from "../../../../drafts/draft";
import { at, listAt, put, putEach, tableAt, textAt } from "../../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../../drafts/wire";
import type { Troop } from "../../../battle/wire";
import { idOf, nameOf } from "../lists";
import { addCentre, removeCentre } from "../nations";
import { followName, wordFor } from "../references";
import { kindsIn } from "../scope";

export type Pixel = [x: number, y: number];

export const LINKS = ["map", "links"];

export function pixelIn(value: TomlValue | undefined): Pixel | undefined {
  const [x, y] = listAt(value, []);
  return typeof x === "number" && typeof y === "number" ? [x, y] : undefined;
}

const placeName = (file: TomlTable, index: number) => nameOf(at(file, ["site", index]));
const isSamePlace = (a: TomlValue | undefined, b: string) => wordFor(textAt(a, [])) === wordFor(b);

/** The index of the nation whose first centre it is, or -1. */
export function homeOf(file: TomlTable, place: number): number {
  return listAt(file, ["nation"]).findIndex((nation) =>
    isSamePlace(at(nation, ["centres", 0]), placeName(file, place)),
  );
}

function moveGroups(file: TomlTable, nation: number, from: string[], to: string): TomlTable {
  return putEach(file, ["nation", nation, "army"], (group) =>
    from.some((place) => isSamePlace(at(group, ["at"]), place)) ? { ...tableAt(group, []), at: to } : group,
  );
}

/** The place becomes its first centre, and it holds it. Groups at its old home, or at none, come too. */
export function settle(file: TomlTable, nation: number, place: number): TomlTable {
  const [name, path] = [placeName(file, place), ["nation", nation, "centres"]];
  const [centres, old] = [listAt(file, path), textAt(file, [...path, 0])];
  const swapped = centres.map((centre, index) => (index === 0 ? name : isSamePlace(centre, name) ? old : centre));
  const housed = centres.length > 0 ? put(file, path, swapped) : addCentre(file, nation, name);
  return put(
    moveGroups(housed, nation, [old, ""], name),
    ["site", place, "control"],
    at(file, ["nation", nation, "id"]),
  );
}

/** The first nation that is played and has no home, or -1. */
export function homeless(file: TomlTable): number {
  return listAt(file, ["nation"]).findIndex(
    (nation) => listAt(nation, ["centres"]).length === 0 && at(nation, ["neutral"]) !== true,
  );
}

/** A nation that has no home settles there. */
export function addPlace(file: TomlTable, pixel: Pixel): TomlTable {
  const sites = listAt(file, ["site"]);
  const name = uniqueName(`Place ${sites.length + 1}`, sites.map(nameOf), "-");
  const added = put(file, ["site", sites.length], { name, at: pixel, points: 1 });
  return homeless(added) < 0 ? added : settle(added, homeless(added), sites.length);
}

export function renamePlace(file: TomlTable, index: number, name: string): TomlTable {
  return put(followName(file, "place", [placeName(file, index)], name), ["site", index, "name"], name);
}

/** Its links go. Groups there go to their nation's home, or wait for it to have one. */
export function removePlace(file: TomlTable, index: number, troops: Troop[]): TomlTable {
  const name = placeName(file, index);
  const vacated = listAt(file, ["nation"]).reduce<TomlTable>((changed, nation, number) => {
    const centre = listAt(nation, ["centres"]).findIndex((each) => isSamePlace(each, name));
    const left = centre < 0 ? changed : removeCentre(changed, number, centre, troops);
    return moveGroups(left, number, [name], textAt(left, ["nation", number, "centres", 0]));
  }, file);
  return put(followName(vacated, "place", [name], undefined), ["site", index], undefined);
}

/** The index of a link between them that `suits`, or -1. */
export function linkBetween(file: TomlTable, ends: [number, number], suits: (kind: string) => boolean): number {
  const joins = (link: TomlValue) =>
    ends.every((end) => listAt(link, ["between"]).some((place) => isSamePlace(place, placeName(file, end))));
  return listAt(file, LINKS).findIndex((link) => joins(link) && suits(textAt(link, ["kind"], "road")));
}

/** A new way by land takes the place of the old one, and lies beside one by sea. */
export function addLink(file: TomlTable, ends: [number, number], kind: string): TomlTable {
  const isSea = (id: string) => kindsIn(file).some((each) => wordFor(idOf(each)) === wordFor(id) && each.sea === true);
  if (linkBetween(file, ends, (its) => its === kind) >= 0) return file;
  const old = linkBetween(file, ends, (its) => isSea(its) === isSea(kind));
  if (old >= 0) return put(file, [...LINKS, old, "kind"], kind);
  return put(file, [...LINKS, listAt(file, LINKS).length], { between: ends.map((end) => placeName(file, end)), kind });
}

/** Every place, and every corner of an area. */
export function mapPixels(file: TomlTable, move: (pixel: Pixel) => Pixel): TomlTable {
  const moved = (value: TomlValue) => {
    const pixel = pixelIn(value);
    return pixel ? move(pixel).map(Math.round) : value;
  };
  return putEach(file, ["site"], (item) => {
    const site = putEach(tableAt(item, []), ["area"], moved);
    return site.at === undefined ? site : { ...site, at: moved(site.at) };
  });
}
