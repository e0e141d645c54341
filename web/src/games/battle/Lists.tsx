/** The tabs beside the log. */
import { KeyItem, RuleNote, type KeyItemProps } from "../../shell/Help";
import { Lattice } from "../../square/lattice";
import { capital } from "../../words";
import { Combats } from "./Combat";
import type { UiProps } from "./controller";
import { Chip, Counter, type CounterProps } from "./Counters";
import { Field } from "./Field";
import { SWORDS } from "./Marks";
import { useNames } from "./names";
import { commandName, letterOf, SIDES } from "./pieces";
import { TraysByPlace } from "./Trays";

export function Fights({ ui }: UiProps) {
  const { fights } = ui.view;
  return (
    <div class="stack">
      <RuleNote rule="B14">
        {fights.length === 0
          ? "Nobody is front to front. Those who are fight at the end of each side’s bound."
          : "As things stand, these fight at the end of this bound."}
      </RuleNote>
      <Combats combats={fights} />
    </div>
  );
}

export function Forces({ ui }: UiProps) {
  const [{ scenario, view, session }, names] = [ui, useNames(ui)];
  // A nation's army has no name but the nation's.
  const army = (seat: string) =>
    !session.link.battle && `: ${capital(scenario.armies[view.armies[seat] ?? -1]?.name ?? "")}`;
  return (
    <div class="stack">
      {view.commands.map(({ side, seat, lost, of, breaks_at, demoralised }, index) => (
        <div key={index} class={`force ${side}`}>
          <h3 class="owned">
            {commandName(view, index, names)}
            {army(seat)}
          </h3>
          <RuleNote rule={letterOf(view, index) ? "B29" : "B28"}>
            Has lost {lost} of {of} AP; {demoralised ? "it is demoralised." : `it breaks at ${breaks_at}.`}
          </RuleNote>
          <TraysByPlace ui={ui} elements={view.elements.filter(({ command }) => command === index)} />
        </div>
      ))}
      {view.commands.length === 0 && (
        <p class="aside">{SIDES.map(names.side).join(" and ")} have yet to choose their armies.</p>
      )}
    </div>
  );
}

function Sample({ children, ...item }: KeyItemProps) {
  return (
    <KeyItem viewBox="-28 -30 56 58" {...item}>
      <rect x="-26" y="-26" width="52" height="52" fill="#c9cf98" />
      {children}
    </KeyItem>
  );
}

const TILE = "M-24-24h48v48h-48z";
const PLOT = new Lattice(2, 2);
const GROUNDS: [field: string[], text: string, rule: string][] = [
  [["=.", "=="], "Road: a move that keeps to it goes at road speed.", "B9"],
  [["^^", "^^"], "Hill: good going, worth 1 against an enemy below. It blocks shots.", "B19"],
  [["ww", "ww"], "Wood: bad going, and cover. Aerials cannot stop in it.", "B4"],
  [["tt", "tt"], "Town: bad going, and cover. Aerials cannot stop in it.", "B4"],
  [["::", "::"], "Rough: bad going, which slows most troops and costs them 2 in a fight.", "B4"],
  [["~#", "~#"], "Water and rocks: impassable.", "B4"],
];

export function Key({ ui: { view, scenario } }: UiProps) {
  const counter = (look: Partial<CounterProps>) => (
    <Counter side={view.side ?? "blue"} type="spears" bearing={0} {...look} />
  );
  return (
    <ul class="key">
      <Sample text="The yellow edge is its front, and a crown marks a general." rule="B3">
        {counter({ general: true })}
      </Sample>
      <Sample text="Pale and ticked: it has moved in this bound." rule="B9">
        {counter({ moved: true })}
      </Sample>
      <Sample text="Out of command: its orders cost 1 PIP more. A letter names its command." rule="B8">
        {counter({ outOfCommand: true, letter: "A" })}
      </Sample>
      <Sample text="Within reach. Crossed swords start or change a fight." rule="B9">
        <path class="reach" d={TILE} />
        <path class="reach-edge" d={TILE} />
        <path class="signpost war" d={SWORDS} />
      </Sample>
      <Sample text="An enemy’s zone: there you may only close, stop facing it, or back away." rule="B12">
        <path class="hostile" d={TILE} fill="url(#hatching)" />
      </Sample>
      {GROUNDS.map(([field, text, rule]) => (
        <Sample key={text} text={text} rule={rule}>
          <svg x="-26" y="-26" width="52" height="52" viewBox="0 0 104 104">
            <Field lattice={PLOT} field={field} />
          </svg>
        </Sample>
      ))}
      {scenario.troops.map(({ type, name, beaten, special }) => (
        <li key={type}>
          <Chip side={view.side ?? "blue"} type={type} />
          <p>
            <strong>{name}.</strong> {special} <em>If beaten:</em> {beaten}
          </p>
        </li>
      ))}
    </ul>
  );
}
