/** What the referee asks between one set of orders and the next, as plain choices. */
import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { ChoiceButton } from "../../shell/Controls";
import { capital } from "../../words";
import { GroupChip } from "./Counters";
import { NationName, ownerOf, placeOf } from "./nations";
import type { UiController } from "./controller";
import { RecruitTable } from "./Recruits";
import { GoesOn } from "./Standing";
import { choicesFor } from "./status";
import { Tray, TroopButton } from "./Troops";
import type { Choice, Element, ElementId, Forces, Hex, Question } from "./wire";
import { amount } from "./words";

interface Props {
  ui: UiController;
  own: Forces;
  nation: string;
}

function Answers({ ui, choices }: { ui: UiController; choices: Choice[] }) {
  return (
    <div class="answers">
      {choices.map((choice) => (
        <ChoiceButton key={choice.action} ui={ui} choice={choice} />
      ))}
    </div>
  );
}

function Present({ ui: { scenario, counters }, own, hex }: Omit<Props, "nation"> & { hex: Hex }) {
  const here = counters.value.filter((counter) => counter.hex === hex && !counter.at_sea);
  return (
    <ul class="present">
      {[...new Set(here.map(({ id }) => ownerOf(id)))].map((nation) => (
        <li key={nation}>
          <NationName scenario={scenario} nation={nation} />
          {here
            .filter(({ id }) => ownerOf(id) === nation)
            .map(({ id }) => (
              <GroupChip key={id} scenario={scenario} id={id} ap={own.groups.find((group) => group.id === id)?.ap} />
            ))}
        </li>
      ))}
    </ul>
  );
}

function Meetings({ ui, own }: Props) {
  const { scenario, view } = ui;
  return [...new Set(view.choices.flatMap(({ at }) => at ?? []))].map((hex) => (
    <div key={hex} class="piece">
      <h2>The meeting at {placeOf(scenario, hex)}</h2>
      <Present ui={ui} own={own} hex={hex} />
      {own.groups
        .filter((group) => view.question === "meeting" && group.hex === hex && (group.voyage ?? group.path[0]))
        .map((group) => (
          <GoesOn key={group.id} ui={ui} group={group} />
        ))}
      <Answers ui={ui} choices={view.choices.filter(({ at }) => at === hex)} />
    </div>
  ));
}

/** The referee takes each element for good as it is named, so they are marked here first. */
function Losses({ ui, own, nation }: Props) {
  const marks = useSignal<ElementId[]>([]);
  const elements = own.groups.flatMap(({ liable, elements }) => (liable ? elements : []));
  const left = elements.filter(({ picked }) => !picked);
  const marked = marks.value.flatMap((id) => left.find((element) => element.id === id) ?? []);
  const ap = marked.reduce((sum, element) => sum + element.ap, 0);
  const isEnough = ap >= own.debt || marked.length === left.length;
  const toggle = ({ id }: Element) => {
    const others = marked.map((element) => element.id).filter((other) => other !== id);
    // Once enough are marked, another takes the place of the last.
    marks.value = others.length < marked.length ? others : [...(isEnough ? others.slice(0, -1) : others), id];
  };
  return (
    <div class="piece">
      <h2>{amount(ui.scenario, own.debt)} must go</h2>
      <button
        class="primary"
        disabled={!isEnough}
        onClick={() => void ui.post(() => marked.map(({ id }) => `desert ${id}`))}
      >
        {isEnough ? `Lose ${amount(ui.scenario, ap)} for good` : `Mark ${amount(ui.scenario, own.debt - ap)} more`}
      </button>
      <Tray
        scenario={ui.scenario}
        nation={nation}
        label="Elements that may be lost"
        elements={elements}
        isPressed={(element) => element.picked || marked.includes(element)}
        onPress={(element) => element.picked || toggle(element)}
      />
    </div>
  );
}

function Sides({ ui, own }: Props) {
  return ui.view.battles.map((battle) => {
    const { title, hex } = battle;
    const choices = choicesFor(ui.view, battle, "side").map((choice) => ({ ...choice, at: hex }));
    if (choices.length === 0) return null;
    return (
      <div key={battle.battle} class="piece">
        <h2>{capital(title)}</h2>
        <Present ui={ui} own={own} hex={hex} />
        <Answers ui={ui} choices={choices} />
      </div>
    );
  });
}

function Retreats({ ui, own }: Props) {
  return own.groups.map(({ id, number, hex }) => {
    const choices = ui.view.choices.filter(({ verb, group }) => verb === "retreat" && group === id);
    if (choices.length === 0) return null;
    return (
      <div key={id} class="piece">
        <h2>
          Group {number}, beaten at {placeOf(ui.scenario, hex)}
        </h2>
        <Answers ui={ui} choices={choices} />
      </div>
    );
  });
}

function Picking({ ui, own: { picking, die }, nation }: Props) {
  const owner = { scenario: ui.scenario, nation };
  const toggle = (index: number) => ui.post(() => [ui.own?.picking?.row[index]?.action ?? []].flat());
  return (
    <div class="piece">
      <h2>Recruits: {amount(ui.scenario, picking?.ap_left ?? 0)} left to pick</h2>
      <div class="troop-tray" role="group" aria-label="Your row">
        {picking?.row.map(({ type, enlisted }, index) => (
          <TroopButton key={index} {...owner} type={type} pressed={enlisted} onClick={() => toggle(index)} />
        ))}
      </div>
      <Answers ui={ui} choices={ui.view.choices.filter(({ verb }) => ["place", "forgo"].includes(verb))} />
      <RecruitTable {...owner} die={die} />
    </div>
  );
}

export const QUESTIONS: Partial<Record<Question, FunctionComponent<Props>>> = {
  recruits: Picking,
  meeting: Meetings,
  withdrawal: Meetings,
  losses: Losses,
  side: Sides,
  retreats: Retreats,
};
