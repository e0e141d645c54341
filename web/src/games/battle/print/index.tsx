/** A pitched battle's print kit. */
import { armiesBySeat } from "../../../print/armies";
import { cutOut, type Cutouts } from "../../../print/Cutouts";
import { numbered, type Kit, type Page, type Part } from "../../../print/kit";
import { chunks, INCH } from "../../../print/paper";
import { Blanks, Boxes, PrintedTable, InlineArt } from "../../../print/Text";
import { SIZE } from "../../../square/lattice";
import { capital, counted } from "../../../words";
import { Counter, Stronghold } from "../Counters";
import { SIDES } from "../pieces";
import type { CheckedBattleArmy, Army, Scenario, Side, View } from "../wire";
import { fieldPart } from "./field";
import { numbersOf, reference, TROOP_HEADS } from "./Reference";

const ELEMENTS_ON_A_PAGE = 20;

function sideOf({ sides }: Scenario, seat: string | undefined): Side {
  return sides.find((each) => each.seat === seat)?.side ?? "blue";
}

function armySheets(scenario: Scenario, army: Army, seat?: string): Page[] {
  const rows = army.elements.flatMap(({ name, type, general, arrives }, at) => {
    const troop = scenario.troops.find((each) => each.type === type);
    if (!troop) return [];
    const label = (
      <span class="legend unbroken">
        <InlineArt reach={27}>
          <Counter side={sideOf(scenario, seat)} type={type} general={general} />
        </InlineArt>
        <span>
          <b>{name}</b>
          <br />
          <small>{[troop.name, general && "general", arrives && `bound ${arrives}`].filter(Boolean).join(", ")}</small>
        </span>
      </span>
    );
    return [[at + 1, label, ...numbersOf(troop), troop.beaten, <Boxes count={1} />]];
  });
  const bodies = chunks(rows, ELEMENTS_ON_A_PAGE).map((some) => (
    <div class="upright">
      <p class="lead">{army.summary}</p>
      <p>
        {counted(army.elements.length, "element")}, {army.points} army points (AP): half is {army.points / 2}, and a
        quarter {army.points / 4}. <cite>B28, B30</cite>
      </p>
      <PrintedTable heads={["No.", "Element", ...TROOP_HEADS, "If it is beaten", "Lost"]} rows={some} wordy={[1, 8]} />
      <Blanks names={["Player", "AP lost"]} />
    </div>
  ));
  return numbered(seat ? `${capital(seat)}: ${army.name}` : army.name, bodies);
}

function counters(scenario: Scenario, seat: string, army: Army): Cutouts {
  return {
    name: `${capital(seat)}: ${army.name}`,
    advice: "The yellow edge is the front, and a crown marks a general. Its number is on the army sheet.",
    size: { width: SIZE, height: SIZE },
    pieces: army.elements.map(({ type, general }, at) => (
      <g key={at} transform="translate(0 1.2) scale(0.88)">
        <Counter side={sideOf(scenario, seat)} type={type} general={general} bearing={0} number={String(at + 1)} />
      </g>
    )),
  };
}

const STRONGHOLDS: Cutouts = {
  name: "Strongholds",
  advice: "Only the defender’s is used.",
  size: { width: 2 * SIZE, height: 2 * SIZE },
  pieces: SIDES.map((side) => <Stronghold key={side} side={side} />),
};

function partsOf(scenario: Scenario, view: View | undefined): Part[] {
  const { fielded, others } = armiesBySeat(
    scenario,
    scenario.sides.map(({ seat }) => seat),
  );
  // Unless it is fixed, a field is drawn for each game.
  const field = view?.field.length ? view.field : (scenario.sample_field ?? scenario.likeness);
  return [
    reference(scenario.troops, scenario.settings),
    {
      id: "armies",
      name: "Army sheets",
      about: "Each element, with its factors and moves.",
      pages: () => fielded.flatMap(({ seat, army }) => armySheets(scenario, army, seat)),
    },
    {
      id: "counters",
      name: "Counters",
      about: "For the armies and the stronghold.",
      pages: (format) =>
        cutOut("Counters", [...fielded.map(({ seat, army }) => counters(scenario, seat, army)), STRONGHOLDS], format),
    },
    fieldPart(field),
    {
      id: "others",
      name: "The other armies’ sheets",
      about: "For players to choose from.",
      optional: true,
      pages: () => others.flatMap((army) => armySheets(scenario, army)),
    },
  ];
}

function withArmy(
  scenario: Scenario,
  named: { id: string; name: string },
  { points, elements }: CheckedBattleArmy,
): Scenario {
  return { ...scenario, armies: [...scenario.armies, { ...named, summary: "", points, elements }] };
}

export const kit: Kit<Scenario, View> = {
  cell: () => "square",
  across: SIZE,
  usual: INCH,
  parts: partsOf,
  withArmy,
};
