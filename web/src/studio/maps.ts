/** A draft's map as the painter takes it, and what must follow when it changes. */
import { fileOf, MAIN, withFile } from "./draft";
import { at, isTable, listAt, put, putEach, tableAt, textAt } from "./tree";
import type { Draft, MapDocument, Table, Value } from "./wire";

/** The file that holds the map. */
export function mapPath(draft: Draft): string {
  if (draft.game === "campaign") return MAIN;
  return Object.keys(draft.documents).find((path) => path !== MAIN) ?? "map.toml";
}

export function mapOf(draft: Draft): MapDocument {
  if (draft.game !== "campaign") return draft.documents[mapPath(draft)] ?? {};
  return put(tableAt(fileOf(draft), ["map"]), ["site"], at(fileOf(draft), ["site"]));
}

const isNamed = (site: Value, name: string) => textAt(site, ["name"]).toLowerCase() === name.toLowerCase();

/** A name that is being typed may for a moment be blank or another's. The hex then stands in for it. */
export function placeOf(site: Value, sites: Value[]): string {
  const name = textAt(site, ["name"]);
  const isClear = !/^[\s\d+-]*$/.test(name) && sites.filter((other) => isNamed(other, name)).length === 1;
  return isClear ? name : textAt(site, ["hex"]);
}

function followSites(file: Table, sites: Value[]): Table {
  const before = listAt(file, ["site"]);
  const follow = (place: Value): Value => {
    if (typeof place !== "string") return place;
    const old = before.find((site) => textAt(site, ["hex"]) === place) ?? before.find((site) => isNamed(site, place));
    const now = old && sites.find((site) => textAt(site, ["hex"]) === textAt(old, ["hex"]));
    if (!old || !now) return place;
    // A site that has moved, and whose hex another has taken, is still known by its name.
    const was = placeOf(old, before);
    const isStillThere = sites.some((site) => placeOf(site, sites) === was) && was !== textAt(old, ["hex"]);
    return isStillThere ? place : placeOf(now, sites);
  };
  const followGroup = (group: Value) =>
    isTable(group) && group.at !== undefined ? { ...group, at: follow(group.at) } : group;
  return putEach(file, ["nation"], (nation) =>
    isTable(nation) ? putEach(putEach(nation, ["centres"], follow), ["army"], followGroup) : nation,
  );
}

export function withMap(draft: Draft, map: MapDocument): Draft {
  if (draft.game !== "campaign") {
    const path = mapPath(draft);
    const file = Object.hasOwn(draft.documents, path) ? fileOf(draft) : { ...fileOf(draft), map: path };
    return { ...draft, documents: { ...draft.documents, [MAIN]: file, [path]: map } };
  }
  const file = followSites(fileOf(draft), listAt(map, ["site"]));
  return withFile(draft, put(put(file, ["map"], put(map, ["site"], undefined)), ["site"], map.site));
}
