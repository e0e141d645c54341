/** The battle rules in brief, for a pitched battle or a campaign's. */
import type { Part } from "../../../print/kit";
import { PrintedTable, InlineArt } from "../../../print/Text";
import type { Setting } from "../../../wire";
import { Counter } from "../Counters";
import type { Troop } from "../wire";
import { Play } from "./Play";
import { SetUp } from "./SetUp";

export const TROOP_HEADS = ["AP", "Against foot", "Against others", "Road", "Good going", "Bad going"];

export function numbersOf({ type, ap, v_foot, v_others, road, good, bad }: Troop) {
  return [
    type === "stronghold" ? "–" : ap,
    `+${v_foot}`,
    `+${v_others}`,
    ...[road, good, bad].map((move) => move || "–"),
  ];
}

function Troops({ troops }: { troops: Troop[] }) {
  const rows = troops.map((troop) => [
    <span class="legend unbroken">
      <InlineArt reach={26}>
        <Counter side="red" type={troop.type} />
      </InlineArt>
      <span>
        <b>{troop.name}</b>
        <br />
        {troop.type !== "stronghold" && <small>{troop.class}</small>}
      </span>
    </span>,
    ...numbersOf(troop),
    <>
      {troop.beaten} <i>{troop.special}</i>
    </>,
  ]);
  return (
    <div class="upright">
      <p>
        Moves and ranges are in squares of 100 paces. Open ground, roads and hills are good going; woods, towns and
        rough are bad. A stronghold is fought as foot. <cite>B4, B21</cite>
      </p>
      <PrintedTable
        heads={["Type", ...TROOP_HEADS, "If it is beaten; and what is special"]}
        rows={rows}
        wordy={[0, 7]}
      />
    </div>
  );
}

/** A campaign's `settings` have none for the armies, the country and the defender. */
export function reference(troops: Troop[], settings: Setting[]): Part {
  return {
    id: "reference",
    name: "Battle reference sheets",
    about: "Setting up and winning, the rules of a bound, and the troops.",
    pages: () => [
      { title: "Battle reference: setting up and winning", body: <SetUp settings={settings} /> },
      { title: "Battle reference: a bound", body: <Play settings={settings} /> },
      { title: "Battle reference: troops", body: <Troops troops={troops} /> },
    ],
  };
}
