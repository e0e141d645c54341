/** A campaign's print kit. */
import { HEIGHT } from "../../../hex/geometry";
import { cutOut, type Cutouts } from "../../../print/Cutouts";
import type { Kit, Part } from "../../../print/kit";
import { upTo } from "../../../print/paper";
import { numberSetting, withSettings } from "../../../print/settings";
import { mapPart } from "../../../print/Tiles";
import { reference } from "../../battle/print/Reference";
import { ClashSign, GroupCounter } from "../Counters";
import { geometryOf } from "../geometry";
import { NationMark, styleOf } from "../nations";
import type { Nation, Scenario, View } from "../wire";
import { battleParts } from "./Battles";
import { PaperMap } from "./Map";
import { forceSheets, resultSheet, scoreSheets } from "./Sheets";
import { orderSheets } from "./Orders";
import { ownRules } from "./OwnRules";
import { Summary } from "./Summary";
import { nationTables, sharedTables } from "./Tables";
import { Turn } from "./Turn";

/** Four can stand round a hex's middle. */
const COUNTER = { width: 26, height: 26 };
const CLASHES = 6;
/** Numbers are used again long before a nation has more groups than this. */
const MOST_GROUPS = 30;
/** With more sites than this, a nation gets markers for twice its share. */
const USUAL_MARKERS = 30;

function countersOf(scenario: Scenario, { id, name, army, centres }: Nation): Cutouts {
  const [style, { map, nations }] = [styleOf(scenario, id), scenario];
  const markers = Math.min(
    map.sites.length,
    Math.max(USUAL_MARKERS, Math.ceil((2 * map.sites.length) / nations.length)),
  );
  const groups = Math.max(
    army.length,
    Math.min(army.length + centres.length * numberSetting(scenario, "turns"), MOST_GROUPS),
  );
  return {
    name,
    advice: "A numbered counter for each group, and a plain marker for each site that it controls.",
    size: COUNTER,
    pieces: [
      ...upTo(groups).map((group) => <GroupCounter key={group} scenario={scenario} id={`${id}-${group}`} />),
      ...upTo(markers).map((n) =>
        style.initials ? (
          <NationMark key={-n} style={style} outline={0} />
        ) : (
          <path key={-n} d={style.shape} fill={style.colour} stroke="#000" stroke-width="0.5" />
        ),
      ),
    ],
  };
}

const MARKERS: Cutouts = {
  name: "Meetings and battles",
  advice: "To mark them on the map during execution.",
  size: COUNTER,
  pieces: (["meeting", "battle"] as const).flatMap((kind) =>
    upTo(CLASHES).map((n) => (
      <g key={`${kind}${n}`} transform="scale(1.35)">
        <ClashSign kind={kind} />
      </g>
    )),
  ),
};

function partsOf(described: Scenario, view: View | undefined): Part[] {
  // The host may have changed the number of turns.
  const scenario = view ? withSettings(described, { turns: view.turns }) : described;
  const { nations } = scenario;
  return [
    {
      id: "summary",
      name: "Summary",
      about: "The campaign on one side of a sheet, and the rules of a turn on the other.",
      pages: () => [
        { title: "Summary: the campaign", body: <Summary scenario={scenario} /> },
        { title: "Summary: a turn", body: <Turn scenario={scenario} /> },
      ],
    },
    {
      id: "rules",
      name: "Its own rules",
      about: "Each mechanic with its numbers, and each house rule.",
      pages: () => ownRules(scenario),
    },
    mapPart("Map", geometryOf(scenario.map).box, <PaperMap scenario={scenario} reader={null} />),
    {
      id: "counters",
      name: "Counters",
      about: "Groups, and markers for control and battles.",
      pages: (format) =>
        cutOut("Counters", [...nations.map((nation) => countersOf(scenario, nation)), MARKERS], format),
    },
    {
      id: "orders",
      name: "Order sheets",
      about: `One for each nation. The whole campaign takes ${numberSetting(scenario, "turns")} copies.`,
      pages: () => orderSheets(scenario),
    },
    {
      id: "tables",
      name: "Tables",
      about: "Points, spotting and storms, and each nation’s recruits and troops.",
      pages: () => [...sharedTables(scenario), ...nations.flatMap((nation) => nationTables(scenario, nation))],
    },
    { id: "score", name: "Score sheet", about: "Scores and sites, turn by turn.", pages: () => scoreSheets(scenario) },
    ...(scenario.own_units
      ? [resultSheet(scenario)]
      : [reference(scenario.troops, scenario.battle_settings), ...battleParts(scenario)]),
    {
      id: "forces",
      name: "Forces as they stand",
      about: "Secret: what is in each group that your link can see into.",
      optional: true,
      once: true,
      pages: () => (view ? forceSheets(scenario, view) : []),
    },
  ];
}

export const kit: Kit<Scenario, View> = {
  cell: ({ map }) => geometryOf(map).noun,
  across: HEIGHT,
  usual: 31.75,
  parts: partsOf,
};
