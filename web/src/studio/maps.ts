/** A draft's map as the painter takes it, and what must follow when it changes. */
import { fileOf, MAIN, withFile } from "../drafts/draft";
import { followSites } from "../games/campaign/editor/places";
import { at, put, tableAt } from "../drafts/tomlData";
import type { Draft, MapDocument, Shift } from "../drafts/wire";

const STILL: Shift = { columns: 0, rows: 0 };

/** The file that holds the map. */
export function mapPath(draft: Draft): string {
  if (draft.game === "campaign") return MAIN;
  return Object.keys(draft.documents).find((path) => path !== MAIN) ?? "map.toml";
}

export function mapOf(draft: Draft): MapDocument {
  if (draft.game !== "campaign") return draft.documents[mapPath(draft)] ?? {};
  return put(tableAt(fileOf(draft), ["map"]), ["site"], at(fileOf(draft), ["site"]));
}

function shifted(draft: Draft, by: Shift): Draft {
  if (by.columns === 0 && by.rows === 0) return draft;
  const { columns, rows } = draft.shift ?? STILL;
  return { ...draft, shift: { columns: columns + by.columns, rows: rows + by.rows } };
}

/** `shift` says how far the change has carried the ground. */
export function withMap(draft: Draft, map: MapDocument, shift = STILL): Draft {
  if (draft.game !== "campaign") {
    const path = mapPath(draft);
    const file = Object.hasOwn(draft.documents, path) ? fileOf(draft) : { ...fileOf(draft), map: path };
    return { ...shifted(draft, shift), documents: { ...draft.documents, [MAIN]: file, [path]: map } };
  }
  const file = followSites(fileOf(draft), mapOf(draft), map, shift);
  const mapped = put(put(file, ["map"], put(map, ["site"], undefined)), ["site"], map.site);
  return withFile(shifted(draft, shift), mapped);
}
