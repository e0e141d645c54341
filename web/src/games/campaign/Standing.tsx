/** The choices that a nation leaves with the referee, folded away. */
import type { ComponentChildren } from "preact";
import { numberSetting } from "../../print/settings";
import { RuleNote } from "../../shell/Help";
import { Select } from "../../ui/Fields";
import { RuleLink } from "../../ui/RuleBook";
import { NationName } from "./nations";
import type { UiController } from "./controller";
import { Tray } from "./Troops";
import type { Element, Group, NationId, Stance, Standing, Way } from "./wire";
import { militiaInWords, placeWord } from "./words";

const STANCES: Record<Stance, string> = {
  fight: "Fight",
  truce: "Truce, or else stand",
  withdraw: "Truce, or else withdraw",
  ask: "Ask me",
};
const WAYS: Record<Way, string> = {
  ask: "Ask me",
  screen: "On screen",
  table: "On the table",
  auto: "Automatically",
  any: "As the others like",
};
const DESERTERS = { cheapest: "The cheapest", dearest: "The dearest", ask: "Ask me" };
const MOST_GENERALS = 9;
/** With more other nations than this, one choice covers them all, and theirs are folded away. */
const MOST_STANCES = 4;

interface PreferenceProps {
  ui: UiController;
  /** The action, up to its last word. */
  verb: string;
  value: string | number;
  answers: Record<string, string>;
  rule?: string;
  label: ComponentChildren;
}

function Preference({ ui, verb, value, answers, rule, label }: PreferenceProps) {
  return (
    <div class="standing-choice">
      <label>
        {label}
        <Select
          value={String(value)}
          options={Object.entries(answers)}
          disabled={ui.session.isReplay}
          onChange={(word) => void ui.post(() => [`${verb} ${word}`])}
        />
      </label>
      <RuleLink rule={rule} />
    </div>
  );
}

function Stances({ ui, of, stances }: { ui: UiController; of: string; stances: Record<NationId, Stance> }) {
  const others = ui.scenario.nations.flatMap(({ id }) => (stances[id] ? [[id, stances[id]] as const] : []));
  const each = others.map(([id, stance]) => (
    <Preference
      key={id}
      ui={ui}
      verb={`stance ${of} ${id}`}
      value={stance}
      answers={STANCES}
      rule="C15"
      label={<NationName scenario={ui.scenario} nation={id} />}
    />
  ));
  if (others.length <= MOST_STANCES) return each;
  const [only = "", other] = new Set(Object.values(stances));
  return (
    <>
      <Preference
        ui={ui}
        verb={`stance ${of} all`}
        value={other ? "" : only}
        answers={other ? { "": "By nation", ...STANCES } : STANCES}
        rule="C15"
        label="Everybody"
      />
      <details class="fold">
        <summary>Nation by nation</summary>
        {each}
      </details>
    </>
  );
}

function stancesInWords(stances: Record<NationId, Stance>): string {
  const [only, other] = new Set(Object.values(stances));
  return only && !other ? STANCES[only].toLowerCase() : "by nation";
}

export function GoesOn({ ui, group: { id, number, halts } }: { ui: UiController; group: Group }) {
  const toggle = () => void ui.post(() => [`${halts ? "proceed" : "halt"} ${id}`]);
  return (
    <label class="check">
      <input type="checkbox" checked={!halts} disabled={ui.session.isReplay} onChange={toggle} />
      Group {number} marches on if there is no battle
    </label>
  );
}

export function GroupStanding({ ui, group }: { ui: UiController; group: Group }) {
  const owner = { scenario: ui.scenario, nation: ui.seat ?? "" };
  const marking = (verb: (element: Element) => string) =>
    ui.session.isReplay ? undefined : (element: Element) => ui.post(() => [`${verb(element)} ${element.id}`]);
  return (
    <>
      <details class="fold">
        <summary>
          If it meets an enemy <small>{stancesInWords(group.stances)}</small>
        </summary>
        <Stances ui={ui} of={group.id} stances={group.stances} />
        {ui.session.picture.value.phase === "orders" && <GoesOn ui={ui} group={group} />}
      </details>
      {!ui.scenario.bare_points && group.elements.length > 0 && (
        <details class="fold">
          <summary>Generals and deserters</summary>
          <RuleNote rule="C19">Name these as generals before any other.</RuleNote>
          <Tray
            {...owner}
            label="Generals"
            elements={group.elements.filter(({ can_lead }) => can_lead)}
            isPressed={({ general }) => general}
            onPress={marking(({ general }) => (general ? "dismiss" : "general"))}
          />
          <RuleNote rule="C16">Lose these first to desertion or a storm.</RuleNote>
          <Tray
            {...owner}
            label="First to desert"
            elements={group.elements}
            isPressed={({ expendable }) => expendable}
            onPress={marking(({ expendable }) => (expendable ? "spare" : "expend"))}
          />
        </details>
      )}
    </>
  );
}

function numbers(least: number, most: number, label: (count: number) => string): Record<string, string> {
  return Object.fromEntries(Array.from({ length: most - least + 1 }, (_, n) => [least + n, label(least + n)]));
}

export function NationStanding({ ui, standing }: { ui: UiController; standing: Standing }) {
  const { scenario } = ui;
  const hasElements = !scenario.bare_points;
  const militia = numberSetting(scenario, "militia");
  const ways = Object.fromEntries(Object.entries(WAYS).filter(([way]) => way !== "screen" || !scenario.own_units));
  const generals = numbers(1, MOST_GENERALS, (most) => (most < MOST_GENERALS ? `At most ${most}` : "All that I may"));
  const hordes = numbers(0, militia, (most) => (most > 0 ? militiaInWords(scenario, most) : "None"));
  return (
    <details class="fold">
      <summary>
        Standing choices <small>on meeting: {stancesInWords(standing.stances)}</small>
      </summary>
      <p class="aside">What every group does on meeting each nation:</p>
      <Stances ui={ui} of="all" stances={standing.stances} />
      <p class="aside">And what the referee need not ask you:</p>
      <Preference ui={ui} verb="prefer" value={standing.prefer} answers={ways} rule="C20" label="Fight battles" />
      {hasElements && (
        <Preference ui={ui} verb="generals" value={standing.generals} answers={generals} rule="C19" label="Generals" />
      )}
      {militia > 0 && (
        <Preference ui={ui} verb="militia" value={standing.militia} answers={hordes} rule="C19" label="Militia" />
      )}
      {hasElements && (
        <Preference
          ui={ui}
          verb="deserters"
          value={standing.deserters}
          answers={DESERTERS}
          rule="C16"
          label="Deserters"
        />
      )}
      <Preference
        ui={ui}
        verb="retreats"
        value={standing.retreats}
        answers={{ auto: `To the safest ${placeWord(scenario)}`, ask: "Ask me" }}
        rule="C21"
        label="Retreats"
      />
    </details>
  );
}
