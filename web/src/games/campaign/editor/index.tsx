/** A campaign in the studio. */
import { fileOf, MAIN, withFile, type Draft } from "../../../drafts/draft";
import { put, tableAt } from "../../../drafts/tomlData";
import { hexName } from "../../../hex/geometry";
import { blankMap } from "../../../painter/document";
import type { Extent } from "../../../painter/editableMap";
import { loadVocabulary } from "../../../rules/vocabulary";
import { useStudio } from "../../../studio/context";
import { fieldNamed } from "../../../studio/deepLink";
import { FindingsAt } from "../../../studio/FindingList";
import { HEXES_COMMENT, mapTab, type MapSource } from "../../../studio/MapTab";
import { settingsTab, SettingsTab, SettingsTable } from "../../../studio/SettingsTab";
import type { StudioClient } from "../../../studio/studioClient";
import { CurrentGame } from "../../../ui/RuleBook";
import { mapClient } from "./mapClient";
import { format } from "./mapFormat";
import { addNationAt, nationItems, nationsOf } from "./nations";
import { NationsTab } from "./NationsTab";
import { followSites, hasPlaces } from "./hexPlaces";
import { MechanicsTab } from "./MechanicsTab";
import { picture } from "./places/picture";
import { PlacesTab } from "./places/PlacesTab";
import { withOwnPreset } from "./presets";
import { vocabulary } from "./references";
import { ruleItems, RulesTab } from "./RulesTab";
import { TablesTab } from "./TablesTab";
import { kindOf } from "./troops";
import { isAboutTroops, TroopsTab } from "./TroopsTab";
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

/** Two nations, which settle at the first two places that are added. */
function createOnPlaces(): Draft {
  const file = { format: 1, game: "campaign", summary: "A campaign of our own.", map: { links: [] } };
  const peopled = addNationAt(addNationAt(file, "Blue Realm", undefined), "Red Realm", undefined);
  return { game: "campaign", documents: { [MAIN]: peopled }, lists: {} };
}

/** The map decides these for each battle. */
const FROM_THE_MAP = /^(points|half_small|terrain|defender|.*_army)$/;

function BattleSettings({ search }: { search: string }) {
  const { file, bundled } = useStudio();
  if (kindOf(file) !== "battle") return <FindingsAt path={["battle", "settings"]} />;
  const settings = bundled("battle")?.settings ?? [];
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
    { ...mapTab(mapSource, ["map", "site"]), isFor: (draft) => !hasPlaces(fileOf(draft)) },
    {
      id: "map",
      title: "Map",
      Page: PlacesTab,
      keys: ["map", "site"],
      isMap: true,
      isFor: (draft) => hasPlaces(fileOf(draft)),
    },
    { id: "troops", title: "Troops", Page: TroopsTab, keys: ["unit"], hasSetting: isAboutTroops },
    { id: "nations", title: "Nations", Page: NationsTab, keys: ["nation"], items: nationItems },
    { id: "tables", title: "Tables", Page: TablesTab, keys: TABLE_KEYS, items: nationItems },
    {
      id: "mechanics",
      title: "Mechanics",
      Page: MechanicsTab,
      keys: ["season", "building", "feat", "victory_tag"],
      hasSetting: ({ mechanic }) => mechanic !== undefined,
    },
    { id: "rules", title: "House rules", Page: RulesTab, keys: ["rule", "counter", "table"], items: ruleItems },
  ],
  async prepare() {
    vocabulary.value = await loadVocabulary("campaign");
  },
  picture,
  free: {
    title: "Campaign of places and links",
    description: "Towns and routes, on a picture of your own map or on one that is drawn for you.",
    create: createOnPlaces,
  },
  layout: {
    order: `colour hex port at troops points points_for control sights storms unit site map map.picture map.terrain
      centres figures crosses dice settings names army recruits nation silhouettes battle when if do rule`.split(/\s+/),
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
    if (kind === "troop")
      return { tab: kindOf(fileOf(draft)) === "own" ? "troops" : "tables", field: fieldNamed(name) };
    const selected = nationsOf(fileOf(draft)).findIndex(({ id }) => kind === "nation" && id === name);
    return selected < 0 ? undefined : { tab: "nations", selected, field: fieldNamed("army") };
  },
  forPlay: (scenario, file) => withOwnPreset(scenario, tableAt(file, ["settings"])),
};
