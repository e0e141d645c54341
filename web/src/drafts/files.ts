/** A draft as plain files, which are what the referee reads and what a designer downloads. */
import { strToU8, zipSync, type Zippable } from "fflate";
import { csvOf } from "../army/csv";
import type { Games } from "../shell/game";
import { fileOf, idFrom } from "./draft";
import { tomlOf, type Layout, type Spot } from "./toml";
import { textAt } from "./tomlData";
import type { Draft } from "./wire";

const ORDER = `format game id name title summary colour side hex hexes port at troops points points_for control map
  profiles list terrain heights roads rough wall barrier sights storms site centres figures crosses dice settings names
  seat army recruits road_end zone objective labels nation silhouettes battle field`.split(/\s+/);

const HEXES = "A mark for each hex, from 0101 at the top left. Even columns stand half a hex lower.";
const COMMENTS: Record<string, Layout["comments"]> = {
  skirmish: {
    terrain: [HEXES, ". clear   = road   , scrub   : field   ~ water   # rocks   x no hex"],
    heights: ["The same picture in heights, with . for 0."],
    rough: ["A hex, then the sides of it that carry the line."],
  },
  campaign: {
    terrain: [HEXES, ". plains   : farmland   f forest   h hills   ^ mountains   d desert   m marsh   t town   ~ sea"],
    sights: ["By the face of the die: what a spotter makes of one element."],
    storms: ["By the face of the die: what the sea does to a fleet."],
    site: ["Places that score, recruit or have a harbour."],
  },
};

export interface Written {
  files: Record<string, string>;
  /** By TOML file. */
  spots: Map<string, Spot[]>;
}

export function write(draft: Draft, games: Games): Written {
  const layout = { order: ORDER, inline: ["site", "storms"], comments: COMMENTS[draft.game] ?? {} };
  const documents = Object.entries(draft.documents).map(([path, table]) => ({ path, ...tomlOf(table, layout) }));
  const armyClient = games[draft.game]?.armyClient;
  const lists = Object.entries(draft.lists).flatMap(([path, rows]) =>
    armyClient ? [{ path, text: csvOf(armyClient, rows) }] : [],
  );
  return {
    files: Object.fromEntries([...documents, ...lists].map(({ path, text }) => [path, text])),
    spots: new Map(documents.map(({ path, spots }) => [path, spots])),
  };
}

export function filesOf(draft: Draft, games: Games): Record<string, string> {
  return write(draft, games).files;
}

/** Its files are in one folder, so that it unpacks tidily. */
export function zipOf(draft: Draft, games: Games, more: Record<string, Uint8Array> = {}) {
  const folder = idFrom(textAt(fileOf(draft), ["name"]), "my-scenario");
  const entries = Object.entries(filesOf(draft, games)).map(([path, text]) => {
    // Without the byte order mark, Excel would not take it for UTF-8.
    const mark = path.endsWith(".csv") && /\P{ASCII}/u.test(text) ? "\uFEFF" : "";
    return [`${folder}/${path}`, strToU8(mark + text)] as const;
  });
  // A photo is packed already.
  const others = Object.entries(more).map(([path, bytes]) => [`${folder}/${path}`, [bytes, { level: 0 }]] as const);
  const zip = zipSync(Object.fromEntries<unknown>([...entries, ...others]) as Zippable);
  return { name: `${folder}.zip`, bytes: new Uint8Array(zip) };
}
