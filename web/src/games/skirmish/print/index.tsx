/** A skirmish's print kit. A part that does not apply to a scenario has no pages, and is not offered. */
import { HEIGHT } from "../../../hex/geometry";
import { Ground, HexNumbers, mapBox } from "../../../hex/Ground";
import { armiesBySeat } from "../../../print/armies";
import { cutOut } from "../../../print/Cutouts";
import type { Kit, Part } from "../../../print/kit";
import { INCH } from "../../../print/paper";
import { mapPart } from "../../../print/Tiles";
import { SEATS } from "../pieces";
import { isForPoints, ScoringAreas } from "../Score";
import type { CheckedSkirmishArmy, Scenario, View } from "../wire";
import { carts, counters, roadblock, tokens } from "./Pieces";
import { Places } from "./Places";
import { Rules } from "./Rules";
import { armySheets, BlankArmy, groupSheets, profileSheets, scoreSheets } from "./Sheets";
import { Summary } from "./Summary";

function ambushParts(scenario: Scenario): Part[] {
  return [
    {
      id: "pieces",
      name: "Carts, roadblock and tokens",
      about: "To cut out. The tokens fold over, and hide their numbers.",
      pages: (format) => cutOut("Pieces", [carts(scenario), roadblock(scenario), tokens(scenario)], format),
    },
    {
      id: "groups",
      name: "Hidden groups",
      about: "A box for each token’s figures.",
      pages: () => groupSheets(scenario),
    },
    {
      id: "places",
      name: "Legal token hexes",
      about: "A small map for each entry end.",
      pages: () =>
        (scenario.token_hexes ?? []).map((places) => ({
          title: `Legal token hexes: ${places.end} entry`,
          body: <Places scenario={scenario} places={places} />,
        })),
    },
  ];
}

function partsOf(scenario: Scenario): Part[] {
  const { fielded, others } = armiesBySeat(scenario, SEATS);
  const art = (
    <>
      <Ground map={scenario.map} />
      <ScoringAreas scenario={scenario} zones />
      <HexNumbers map={scenario.map} />
    </>
  );
  const score: Part = {
    id: "score",
    name: "Score sheet",
    about: "Round by round.",
    pages: () => scoreSheets(scenario),
  };
  return [
    {
      id: "summary",
      name: "Summary",
      about: "The scenario on one side of a sheet, and the rules on the other.",
      pages: () => [
        { title: "Summary: the scenario", body: <Summary scenario={scenario} /> },
        { title: "Summary: the rules", body: <Rules scenario={scenario} /> },
      ],
    },
    ...(isForPoints(scenario) ? [score] : ambushParts(scenario)),
    mapPart("Map", mapBox(scenario.map), art),
    {
      id: "counters",
      name: "Counters",
      about: "For both armies, in place of figures.",
      pages: (format) =>
        cutOut(
          "Counters",
          fielded.map(({ seat, army }) => counters(scenario, seat, army)),
          format,
        ),
    },
    {
      id: "armies",
      name: "Army sheets",
      about: "Profiles, and boxes for wounds and action points.",
      pages: () => fielded.flatMap(({ seat, army }) => armySheets(scenario, army, seat)),
    },
    {
      id: "others",
      name: "The other armies’ sheets",
      about: "For players to choose from.",
      optional: true,
      pages: () => others.flatMap((army) => armySheets(scenario, army)),
    },
    {
      id: "blank",
      name: "Blank army sheet",
      about: "With the profiles to pick from, for a player who makes an army.",
      optional: true,
      pages: () => [{ title: "Army sheet", body: <BlankArmy scenario={scenario} /> }, ...profileSheets(scenario)],
    },
  ];
}

function withArmy(scenario: Scenario, named: { id: string; name: string }, checked: CheckedSkirmishArmy): Scenario {
  const read = checked.units;
  const units = read.map(({ count }, at) => ({ count, profile: scenario.profiles.length + at }));
  return {
    ...scenario,
    profiles: [...scenario.profiles, ...read.map(({ profile }) => profile)],
    armies: [...scenario.armies, { ...named, summary: "", points: checked.points, units }],
  };
}

export const kit: Kit<Scenario, View> = {
  cell: () => "hex",
  across: HEIGHT,
  usual: INCH,
  parts: partsOf,
  withArmy,
};
