/** A skirmish in the studio. */
import { copyOfBundled } from "../../../drafts/create";
import { fileOf, MAIN, NO_SHIFT, withFile, type Draft } from "../../../drafts/draft";
import { listAt, textAt } from "../../../drafts/tomlData";
import type { Row } from "../../../drafts/wire";
import { hexName } from "../../../hex/geometry";
import type { StudioTarget } from "../../../net/links";
import { blankMap } from "../../../painter/document";
import { editorFor } from "../../../painter/MapEditorState";
import { armiesOf, armyDestination, rowField, rowsOf } from "../../../studio/armies";
import { armiesTab } from "../../../studio/ArmiesTab";
import { labKey } from "../../../studio/deepLink";
import { HEXES_COMMENT, mapTab, type MapSource } from "../../../studio/MapTab";
import { settingsTab } from "../../../studio/SettingsTab";
import type { BlankDraft, Destination, StudioClient } from "../../../studio/studioClient";
import type { Setting } from "../../../wire";
import { selectArea } from "./areaTool";
import { mapClient } from "./mapClient";
import { format, type AreaKind } from "./mapFormat";
import { profilesPath } from "./profiles";
import { armyRules, PROFILES, ProfilesPage } from "./ProfilesPage";
import "./editor.css";

const mapPath = (draft: Draft) => Object.keys(draft.documents).find((path) => path !== MAIN) ?? "map.toml";

export const mapSource: MapSource = {
  client: mapClient,
  mapOf: (draft) => draft.documents[mapPath(draft)] ?? {},
  withMap(draft, map) {
    const path = mapPath(draft);
    const file = Object.hasOwn(draft.documents, path) ? fileOf(draft) : { ...fileOf(draft), map: path };
    return { ...draft, documents: { ...draft.documents, [MAIN]: file, [path]: map } };
  },
};

/** A side deploys at each end, and the middle is worth holding. The armies are those of a bundled scenario. */
const create: BlankDraft["create"] = async ({ columns, rows }, bundled) => {
  const skirmishes = bundled.filter(({ game }) => game === "skirmish");
  const isZoned = ({ key, value }: Setting) => key === "deployment" && value === "zones";
  const copy = await copyOfBundled(
    (skirmishes.find(({ settings }) => settings.some(isZoned)) ?? skirmishes[0])?.name ?? "",
  );
  const depth = Math.max(2, Math.floor(columns / 6));
  const zone = [
    { name: "west", hexes: [`0101-${hexName(depth, rows)}`] },
    { name: "east", hexes: [`${hexName(columns - depth + 1, 1)}-${hexName(columns, rows)}`] },
  ];
  // With an even number of columns or rows it is two hexes across, so that it is as near to both sides.
  const first = hexName(Math.ceil(columns / 2), Math.ceil(rows / 2));
  const last = hexName(Math.floor(columns / 2) + 1, Math.floor(rows / 2) + 1);
  const objective = [{ name: "The Middle", hexes: [`${first}-${last}`], points: 2 }];
  const summary = "Two sides deploy face to face, and fight for the ground between them.";
  const map = { ...blankMap(format, { columns, rows }), zone, objective };
  return mapSource.withMap(withFile(copy, { ...fileOf(copy), summary }), map, NO_SHIFT);
};

/** Its price is among the profiles, unless an army's own row gives one. */
function profileDestination({ name }: StudioTarget, draft: Draft): Destination | undefined {
  const isPriced = (row: Row) => labKey(row.name) === labKey(name) && row.points !== undefined;
  const armies = armiesOf(draft).map(({ list }, selected) => ({ list, selected }));
  return [...armies, { list: profilesPath(draft), selected: PROFILES }].flatMap(({ list, selected }) => {
    const row = rowsOf(draft, list).findIndex(isPriced);
    return row < 0 ? [] : [{ tab: "armies", selected, field: rowField(row), isFolded: true }];
  })[0];
}

function areaDestination(kind: AreaKind, { name, part }: StudioTarget, draft: Draft): Destination | undefined {
  const map = mapSource.mapOf(draft);
  const names = listAt(map, [kind]).map((area) => textAt(area, ["name"]));
  const index = names[Number(part)] === "" ? Number(part) : names.findIndex((each) => labKey(each) === labKey(name));
  const prepare = (id: string) => selectArea(editorFor(id, mapClient, map), kind, index);
  return index < 0 ? undefined : { tab: "map", field: ".painter-form", prepare };
}

export const studio: StudioClient = {
  tabs: [
    settingsTab,
    mapTab(mapSource, ["map"]),
    armiesTab(armyRules, { index: PROFILES, name: "Profiles", path: ["profiles"], Page: ProfilesPage }),
  ],
  layout: {
    order:
      "hexes points map profiles list terrain heights rough wall barrier settings army road_end zone objective".split(
        " ",
      ),
    comments: {
      terrain: [HEXES_COMMENT, ". clear   = road   , scrub   : field   ~ water   # rocks   x no hex"],
      heights: ["The same picture in heights, with . for 0."],
      rough: ["A hex, then the sides of it that carry the line."],
    },
  },
  blank: {
    description: "Open ground, with a zone for each side and ready armies.",
    usual: { columns: 16, rows: 12 },
    // It leaves room for the ready armies.
    shortestSide: 8,
    create,
  },
  destinationOf(target, draft) {
    if (target.kind === "objective" || target.kind === "zone") return areaDestination(target.kind, target, draft);
    return target.kind === "profile" ? profileDestination(target, draft) : armyDestination(target, draft);
  },
};
