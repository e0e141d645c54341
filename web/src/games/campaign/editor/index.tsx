/** A campaign in the studio. */
import { fileOf, MAIN, withFile, type Draft } from "../../../drafts/draft";
import { put, tableAt } from "../../../drafts/tomlData";
import { hexName } from "../../../hex/geometry";
import { blankMap } from "../../../painter/document";
import type { Extent } from "../../../painter/editableMap";
import { useStudio } from "../../../studio/context";
import { fieldNamed } from "../../../studio/deepLink";
import { HEXES_COMMENT, mapTab, type MapSource } from "../../../studio/MapTab";
import { settingsTab, SettingsTab, SettingsTable } from "../../../studio/SettingsTab";
import type { StudioClient } from "../../../studio/studioClient";
import { CurrentGame } from "../../../ui/RuleBook";
import { mapClient } from "./mapClient";
import { format } from "./mapFormat";
import { addNationAt, nationItems, nationsOf } from "./nations";
import { NationsTab } from "./NationsTab";
import { followSites } from "./places";
import { withOwnPreset } from "./presets";
import { TablesTab } from "./TablesTab";
import "./editor.css";

/** The painter takes [map] and the sites as one document. */
export const mapSource: MapSource = {
  client: mapClient,
  mapOf: (draft) => put(tableAt(fileOf(draft), ["map"]), ["site"], fileOf(draft).site),
  withMap(draft, map, shift) {
    const file = followSites(fileOf(draft), mapSource.mapOf(draft), map, shift);
    return withFile(draft, put(put(file, ["map"], put(map, ["site"], undefined)), ["site"], map.site));
  },
};

/** Two nations, with a capital each and a prize between them. */
function create(extent: Extent): Draft {
  const inMiddleRow = (column: number) => hexName(column, Math.ceil(extent.rows / 2));
  const file = {
    format: 1,
    game: "campaign",
    summary: "Two nations march on the land between them.",
    map: blankMap(format, extent),
    site: [
      { name: "Westhold", hex: inMiddleRow(1), points: 1 },
      { name: "Easthold", hex: inMiddleRow(extent.columns), points: 1 },
      { name: "Crossroads", hex: inMiddleRow(Math.ceil(extent.columns / 2)), points: 3 },
    ],
  };
  const settled = addNationAt(addNationAt(file, "The West", 0), "The East", 1);
  return { game: "campaign", documents: { [MAIN]: settled }, lists: {} };
}

/** The map decides these for each battle. */
const FROM_THE_MAP = /^(points|half_small|terrain|defender|.*_army)$/;

function BattleSettings({ search }: { search: string }) {
  const settings = useStudio().bundled("battle")?.settings ?? [];
  const all = settings.filter(({ key }) => !FROM_THE_MAP.test(key));
  return (
    <CurrentGame.Provider value="battle">
      <section>
        <h2>In its battles</h2>
        <SettingsTable path={["battle", "settings"]} all={all} search={search} />
      </section>
    </CurrentGame.Provider>
  );
}

const TABLE_KEYS = ["nation.*.recruits", "sights", "storms", "silhouettes", "battle"];

export const studio: StudioClient = {
  tabs: [
    { ...settingsTab, Page: () => <SettingsTab More={BattleSettings} />, keys: ["settings", "battle.settings"] },
    mapTab(mapSource, ["map", "site"]),
    { id: "nations", title: "Nations", Page: NationsTab, keys: ["nation"], items: nationItems },
    { id: "tables", title: "Tables", Page: TablesTab, keys: TABLE_KEYS, items: nationItems },
  ],
  layout: {
    order: `colour hex port at troops points points_for control sights storms site map map.terrain centres figures
      crosses dice settings names army recruits nation silhouettes battle`.split(/\s+/),
    comments: {
      "map.terrain": [
        HEXES_COMMENT,
        ". plains   : farmland   f forest   h hills   ^ mountains   d desert   m marsh   t town   ~ sea",
      ],
      sights: ["By the face of the die: what a spotter makes of one element."],
      storms: ["By the face of the die: what the sea does to a fleet."],
      site: ["Places that score, recruit or have a harbour."],
    },
  },
  blank: {
    description: "Open plains, with two nations and a prize between them.",
    usual: { columns: 9, rows: 7 },
    shortestSide: 3,
    create,
  },
  destinationOf({ kind, name }, draft) {
    if (kind === "troop") return { tab: "tables", field: fieldNamed(name) };
    const selected = nationsOf(fileOf(draft)).findIndex(({ id }) => kind === "nation" && id === name);
    return selected < 0 ? undefined : { tab: "nations", selected, field: fieldNamed("army") };
  },
  forPlay: (scenario, file) => withOwnPreset(scenario, tableAt(file, ["settings"])),
};
