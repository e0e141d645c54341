/** A figure's row in the army builder. */
import { useId } from "preact/hooks";
import type { ArmyClient, FormProps, RowProps } from "../../../army/armyClient";
import { CellCheckbox, CellField, Field } from "../../../army/Fields";
import { isBlank, isTicked, wholeNumber, withCells } from "../../../army/rows";
import { Emblem } from "../../../art/Emblem";
import { NumberList } from "../../../shell/Controls";
import { CloseButton } from "../../../ui/Fields";
import { RuleLink } from "../../../ui/RuleBook";
import { capital } from "../../../words";
import { FigureCounter } from "../Counters";
import type { Profile, Scenario } from "../wire";
import { expanded, readAbilities, roster, writeAbilities, type Ability } from "./roster";
import "./editor.css";

/** As many as fit beside a counter. */
const MOST_PIPS = 5;

function Chip({ scenario, row, side }: RowProps<Scenario> & { side?: string | undefined }) {
  const whole = expanded(scenario, row);
  const number = (column: string) => wholeNumber(whole[column]) ?? 0;
  const profile: Profile = {
    ...{ name: "", hero: false, points: 0, action_points: 0, ranged_dice: 0, range: 0, abilities: [] },
    icon: scenario.icons.find((icon) => icon === whole.icon?.toLowerCase()) ?? "sword",
    move: number("move"),
    attacks: number("attacks"),
    toughness: number("toughness"),
    wounds: Math.min(Math.max(number("wounds"), 1), MOST_PIPS),
  };
  return (
    <svg class="chip" viewBox="-22 -22 45 45" aria-hidden="true">
      <FigureCounter seat={side === "red" ? "red" : "blue"} profile={profile} />
    </svg>
  );
}

function known({ abilities }: Scenario, { name }: Ability) {
  const letters = (text: string) =>
    text
      .toLowerCase()
      .replace(/[\s-]+/g, " ")
      .trim();
  return abilities.find((ability) => letters(ability.name) === letters(name));
}

function Facts({ scenario, row }: RowProps<Scenario>) {
  const whole = expanded(scenario, row);
  const { move = "?", attacks = "?", toughness = "?", wounds = "?", action_points = "?", range = "?" } = whole;
  const shot = isBlank(whole.ranged_dice) || whole.ranged_dice === "0" ? undefined : whole.ranged_dice;
  const abilities = readAbilities(whole.abilities);
  return (
    <>
      <NumberList
        of={{
          ...{ Move: move, Attacks: attacks, Tough: toughness, Wounds: wounds, AP: action_points },
          ...(shot && { Shot: shot, Range: range }),
        }}
      />
      {(abilities.length > 0 || isTicked(whole.hero)) && (
        <p class="traits">
          {isTicked(whole.hero) && <strong>Hero</strong>}
          {abilities.map((ability, index) => (
            <span key={index} title={known(scenario, ability)?.effect}>
              {ability.name} ({ability.cost || "?"}) <RuleLink rule={known(scenario, ability)?.rule} />
            </span>
          ))}
        </p>
      )}
    </>
  );
}

function Abilities({ scenario, row, onChange }: FormProps<Scenario>) {
  const abilities = readAbilities(row.abilities);
  const set = (changed: Ability[]) => onChange(withCells(row, { abilities: writeAbilities(changed) }));
  const edit = (index: number, change: Partial<Ability>) =>
    set(abilities.map((ability, at) => (at === index ? { ...ability, ...change } : ability)));
  const others = scenario.abilities.filter((each) => !abilities.some((ability) => known(scenario, ability) === each));
  return (
    <fieldset class="abilities">
      <legend>Abilities</legend>
      {abilities.map((ability, index) => {
        const { effect, rule = "K4" } = known(scenario, ability) ?? {};
        return (
          <div key={index} role="group" aria-label={`Ability ${index + 1}`}>
            <Field label="Ability" value={ability.name} onInput={(name) => edit(index, { name })} />
            <Field label="Cost in AP" isNumber value={ability.cost} onInput={(cost) => edit(index, { cost })} />
            <CloseButton
              label={`Take away ${ability.name || "this ability"}`}
              onClick={() => set(abilities.filter((other) => other !== ability))}
            />
            <small>
              {effect ?? "It is kept on the figure’s card, and does nothing in play."} <RuleLink rule={rule} />
            </small>
          </div>
        );
      })}
      <select
        aria-label="Add an ability"
        value=""
        onChange={({ currentTarget: { selectedIndex } }) =>
          set([...abilities, { name: others[selectedIndex - 1]?.name ?? "", cost: "0" }])
        }
      >
        <option value="">Add an ability…</option>
        {others.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
        <option>One that is not listed</option>
      </select>
    </fieldset>
  );
}

const LABELS = {
  points: "Points",
  move: "Move",
  attacks: "Attacks",
  toughness: "Toughness",
  wounds: "Wounds",
  action_points: "AP",
  ranged_dice: "Ranged dice",
  range: "Range",
};

function Form(props: FormProps<Scenario>) {
  const { scenario, row, onChange } = props;
  const group = useId();
  return (
    <>
      <CellField label="Name" column="name" row={row} onChange={onChange} />
      <div class="numbers">
        {Object.entries(LABELS).map(([column, label]) => (
          <CellField
            key={column}
            {...{ label, column, row, onChange }}
            hint={column.startsWith("range") ? "none" : ""}
            isNumber
          />
        ))}
      </div>
      <Abilities {...props} />
      <CellCheckbox label="A hero" column="hero" row={row} onChange={onChange} />
      <fieldset class="emblems">
        <legend>On its counter</legend>
        {scenario.icons.map((icon) => (
          <label key={icon} title={capital(icon)}>
            <input
              type="radio"
              name={group}
              aria-label={capital(icon)}
              checked={icon === row.icon?.toLowerCase()}
              onChange={() => onChange({ ...row, icon })}
            />
            <svg viewBox="-16 -16 32 32" aria-hidden="true">
              <Emblem name={icon} colour="currentColor" />
            </svg>
          </label>
        ))}
      </fieldset>
    </>
  );
}

export const armyClient: ArmyClient<Scenario> = { ...roster, Chip, Facts, Form };
