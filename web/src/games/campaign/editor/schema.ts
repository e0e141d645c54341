/** The keys of a campaign's file, from which its forms are made and by which its names are followed. */
import type { KeyPath } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import type { Field } from "../../../rules/vocabulary";
import { capital } from "../../../words";

export interface Key extends Field {
  /** The keys of each table in its list. */
  items?: Key[];
  /** It is a table whose keys are names of its type. */
  isKeyed?: boolean;
  /** Left out, it follows from the rest, and the referee's reply says what it is. */
  isDerived?: boolean;
}

/** A list of named things. */
export interface ListSpec {
  path: KeyPath;
  /** Also the type of the fields that name one. */
  noun: string;
  fields: Key[];
  first?: TomlTable;
  /** In the referee's reply: the list in force, of which a file that has none gets the usual one if it `hasUsual`. */
  described?: KeyPath;
  hasUsual?: boolean;
  /** Its last item cannot be removed. */
  needsOne?: boolean;
  /** They have no ids, and their order matters. */
  isSequence?: boolean;
  /** The referee knows these ids, so they stay whatever the name. */
  fixedIds?: string[];
}

const key = (name: string, label: string, type: string, more: Partial<Key> = {}): Key => ({
  key: name,
  label,
  type,
  optional: true,
  ...more,
});
const choicesOf = (words: string) => words.split(" ").map((id) => ({ id, label: capital(id) }));
const under = (...mechanics: string[]) => ({ mechanics });
const [many, advanced, isDerived, needed] = [true, true, true, { optional: false }];
const TAGS = key("tags", "Tags, for rules to go by", "text", { many });
const WITH_GOLD = under("income", "upkeep", "purchases", "building");

export const UNITS: ListSpec = {
  path: ["unit"],
  noun: "unit",
  first: { cost: 1 },
  described: ["units"],
  needsOne: true,
  fields: [
    key("cost", "Cost in points", "number", { ...needed, least: 1 }),
    key("hits", "Hits to destroy", "number", { least: 1, usual: 1 }),
    key("mounted", "Mounted", "flag"),
    TAGS,
    key("price", "Price in gold", "number", { isDerived, ...under("purchases") }),
    key("upkeep", "Upkeep", "number", { isDerived, ...under("upkeep") }),
    key("carries", "Points that it ships", "number", under("fleets")),
    key("strength", "Strength by formula", "number", { isDerived, advanced }),
    key("silhouette", "Silhouette", "choice", { advanced, choices: choicesOf("foot mounted large flying") }),
    key("flying", "Flying", "flag", { advanced }),
    key("leads", "Can be a general", "flag", { advanced, usual: true }),
    key("militia", "Serves as militia", "flag", { advanced }),
  ],
};

export const TERRAIN = key("terrain", "Terrain", "choice", {
  usual: "plains",
  choices: choicesOf("plains farmland forest hills mountains desert marsh town"),
});

export const PLACE_KEYS = [
  key("control", "Held at the start by", "nation", { usual: "nobody" }),
  key("points", "Points", "number", { usual: 0 }),
  TERRAIN,
  key("port", "Port", "flag"),
];

/** Those that a site has on any map, besides its points, holder and port. */
export const SITE_KEYS = [
  TAGS,
  key("gold", "Gold", "number", { usual: "usual", ...under("income") }),
  key("walls", "Walls", "maybe", { usual: "if a centre, or worth points", ...under("sieges") }),
  key("musters", "Troops are bought here, as at a centre", "flag", under("purchases")),
  key("supplies", "Gives supply, as a centre does", "flag", under("supply")),
  key("buildings", "Buildings", "building", { many, ...under("building") }),
  key("garrison", "Garrison", "troops", under("garrisons")),
];

export const LINK_KEYS = [
  key("kind", "Kind", "kind of link", needed),
  key("one_way", "One way, from the first place to the second", "flag"),
];

export const KINDS: ListSpec = {
  path: ["map", "kinds"],
  noun: "kind of link",
  described: ["map", "kinds"],
  fixedIds: ["road", "rough", "sea"],
  fields: [
    key("foot", "Links a turn on foot", "number", { isDerived }),
    key("mounted", "Links a turn mounted", "number", { isDerived }),
    key("sea", "By ship", "flag", { isDerived }),
    key("colour", "Colour", "colour", { usual: "#54381a" }),
    key("hazard", "Hazard", "table", { choices: choicesOf("none storms"), usual: "as usual" }),
    key("only", "Only for", "unit or tag", { usual: "any troops" }),
    key("closed", "Closed in", "season", { many, ...under("seasons") }),
    key("safe", "No hazard in", "season", { many, ...under("seasons") }),
  ],
};

export const SEASONS: ListSpec = {
  path: ["season"],
  noun: "season",
  described: ["seasons"],
  hasUsual: true,
  needsOne: true,
  isSequence: true,
  fields: [key("winter", "Is a winter", "flag", { isDerived })],
};

export const BUILDINGS: ListSpec = {
  path: ["building"],
  noun: "building",
  described: ["buildings"],
  hasUsual: true,
  needsOne: true,
  fields: [
    key("price", "Price", "number", { isDerived }),
    key("gold", "Gold that it adds", "number"),
    key("points", "Points that it adds", "number"),
    key("defence", "Defence, per cent", "number"),
    key("militia", "Militia that it adds", "number", { advanced }),
    key("walls", "Gives walls", "flag", under("sieges")),
    key("musters", "Troops are bought here", "flag", under("purchases")),
    key("supplies", "Gives supply", "flag", under("supply")),
    key("needs", "Only at sites tagged", "tag", { advanced }),
  ],
};

export const FEATS: ListSpec = {
  path: ["feat"],
  noun: "feat",
  described: ["feats"],
  hasUsual: true,
  fields: [
    key("points", "Prestige", "number", { usual: 1 }),
    key("losses", "Elements that it costs the enemy", "number"),
  ],
};

export const COUNTERS: ListSpec = {
  path: ["counter"],
  noun: "counter",
  first: { of: "nation" },
  fields: [
    key("of", "Kept for", "owner", needed),
    key("start", "Starts at", "number", { least: -1e6, usual: 0 }),
    key("least", "Least", "number", { least: -1e6 }),
    key("most", "Most", "number", { least: -1e6 }),
    key("secret", "Secret", "flag"),
    key("by_hand", "Only the umpire changes it", "flag", { advanced }),
  ],
};

export const TABLE_ROW = [
  key("text", "What the players are told", "text"),
  key("faces", "Faces of the die", "number", { least: 1, usual: 1 }),
  key("do", "Do", "effects"),
];

export const TABLES: ListSpec = {
  path: ["table"],
  noun: "table",
  fixedIds: ["events"],
  first: { rows: [{ text: "Nothing happens." }] },
  fields: [key("secret", "Rolled in secret", "flag"), key("by_hand", "Only the umpire rolls on it", "flag")],
};

export const VICTORY_KEYS = [key("victory_tag", "The sites that win have the tag", "tag", { usual: "none" })];

export const NATION_ROLE = [
  key("neutral", "Neutral: nobody plays it", "flag"),
  key("joins", "Joins", "joining", { usual: "at the start" }),
  key("leaves", "Is gone from turn", "number", { least: 2, usual: "never" }),
];

export const NATION_MEANS = [
  key("gold", "Gold at the start", "number", { usual: "usual", ...WITH_GOLD }),
  key("units", "It may buy only", "unit", { many, usual: "any", ...under("purchases") }),
  key("reserve", "Reserve at the start", "troops", under("reserve")),
];

export const NATION_RELATIONS = [
  key("war", "At war with", "nation", { many }),
  key("peace", "At peace with", "nation", { many }),
  key("allies", "Allied with", "nation", { many }),
  key("passage", "Gives passage to", "nation", { many, ...under("passage") }),
  key("overlord", "Vassal of", "nation", under("vassals")),
];

const list = (name: string, items: Key[]) => key(name, "", "items", { items });
const keyed = (name: string, type: string) => key(name, "", type, { isKeyed: true });

/** Wherever one thing names another. */
export const FILE_KEYS = [
  list("site", [...PLACE_KEYS, ...SITE_KEYS, keyed("points_for", "nation")]),
  list("map", [list("links", [...LINK_KEYS, key("between", "", "place", needed)]), list("kinds", KINDS.fields)]),
  list("nation", [
    ...NATION_MEANS,
    ...NATION_RELATIONS,
    key("centres", "", "place", { many }),
    list("army", [key("at", "", "place", needed), key("troops", "", "troops", needed)]),
    key("recruits", "", "recruits"),
    key("figures", "", "troops"),
    keyed("names", "unit"),
  ]),
  keyed("silhouettes", "unit"),
  list("table", [list("rows", TABLE_ROW)]),
  key("rule", "", "rules"),
];
