/** A table battle's losses and winner: one side enters them, and the other confirms, or an official rules. */
import { useSignal } from "@preact/signals";
import { RuleNote } from "../../shell/Help";
import { Checkbox, Select } from "../../ui/Fields";
import { RadioCards } from "../../ui/RadioCards";
import { signed } from "../../words";
import { Armies, CombatantLabel, type BattleProps } from "./Armies";
import { choicesFor, namesOf, ROLES, stateOf, verdictOf } from "./status";
import { ConfirmAction } from "./ConfirmAction";
import { NumberForm } from "./NumberForm";
import { nameOf } from "./nations";
import { hitsInWords } from "./Troops";
import type { Claim, Combatant } from "./wire";
import { amount } from "./words";

const LOSSES = [
  ["destroyed", "Destroyed"],
  ["left", "Left field"],
] as const;

/** Once a result is entered, only an official can change the form. */
function isFormSealed({ session, battle }: BattleProps): boolean {
  return battle.claimant !== null && session.picture.value.seat !== null;
}

/** The hits of a unit that survives. The last is the tick for destroyed. */
function Hits({ combatant, ...sheet }: BattleProps & { combatant: Combatant }) {
  const { id, name, hits, hits_before, most_hits, fate } = combatant;
  if (most_hits - hits_before < 2 || fate === "destroyed") return null;
  if (isFormSealed(sheet)) return hits > hits_before ? <span class="tag">{hitsInWords(combatant)}</span> : null;
  const totals = Array.from({ length: most_hits - hits_before }, (_, more) => hits_before + more);
  return (
    <Select
      label={`Hits: ${name} ${id}`}
      value={hits}
      options={totals.map((total) => [total, total > 0 ? hitsInWords({ hits: total, most_hits }) : "No hits"])}
      onChange={(total) => void sheet.session.queueAction(`hits ${sheet.battle.battle} ${id} ${total}`)}
    />
  );
}

function Casualty(props: BattleProps & { combatant: Combatant }) {
  const { session, scenario, battle, combatant } = props;
  const isSealed = isFormSealed(props);
  return (
    <li class={combatant.fate} data-combatant={combatant.id}>
      <CombatantLabel scenario={scenario} combatant={combatant} />
      <Hits {...props} />
      {LOSSES.map(([fate, label]) => {
        const isSo = combatant.fate === fate;
        if (isSealed)
          return (
            isSo && (
              <span key={fate} class="tag">
                {label}
              </span>
            )
          );
        return (
          <button
            key={fate}
            aria-pressed={isSo}
            aria-label={`${label}: ${combatant.name} ${combatant.id}`}
            onClick={() => void session.queueAction(`fate ${battle.battle} ${combatant.id} ${isSo ? "stands" : fate}`)}
          >
            {label}
          </button>
        );
      })}
    </li>
  );
}

function PointsLost(sheet: BattleProps) {
  const { session, scenario, battle, briefing } = sheet;
  return briefing.points?.map(({ nation, lost, of }) => {
    const label = `${nameOf(scenario, nation)} lost, of ${amount(scenario, of)}:`;
    return isFormSealed(sheet) ? (
      <p key={nation}>
        {label} <b>{lost}</b>
      </p>
    ) : (
      <NumberForm
        key={nation}
        {...{ label, value: lost, min: 0, max: of }}
        setsOnLeaving
        onSet={(points) => void session.queueAction(`losses ${battle.battle} ${nation} ${points}`)}
      />
    );
  });
}

function Feats(sheet: BattleProps) {
  const { session, scenario, battle, briefing } = sheet;
  const feats = briefing.feats?.filter(({ done }) => done || !isFormSealed(sheet)) ?? [];
  if (feats.length === 0) return null;
  return (
    <div class="two-armies">
      {ROLES.map((role) => (
        <fieldset key={role} disabled={isFormSealed(sheet)}>
          <legend>Feats of {namesOf(scenario, battle.sides[role])}</legend>
          {feats
            .filter((feat) => feat.role === role)
            .map(({ name, points, done, action }) => (
              <Checkbox key={name} checked={done} onChange={() => void session.queueAction(action)}>
                {name} <small>{signed(points)} prestige</small>
              </Checkbox>
            ))}
        </fieldset>
      ))}
    </div>
  );
}

function instructions({ scenario, briefing }: BattleProps): string {
  if (scenario.bare_points) return "Enter the points that each nation lost; both sides see the same form.";
  const hasHits = briefing.combatants.some(({ most_hits }) => most_hits > 1);
  return `Tick what each side lost${hasHits ? ", and set the hits of those that survive" : ""}; both sides see the same form. A unit that left the field returns after the battle.`;
}

function lossesInWords({ scenario, battle, briefing: { losses } }: BattleProps): string {
  const lines = ROLES.map(
    (role) =>
      `${namesOf(scenario, battle.sides[role])} lost ${losses[role].lost} of ${amount(scenario, losses[role].of)}`,
  );
  return `${lines.join("; ")}.`;
}

function Answer({ session, battle, verb, class: look }: BattleProps & { verb: string; class?: string }) {
  const { seat, view } = session.picture.value;
  const [choice] = choicesFor(view, battle, verb);
  if (!choice) return null;
  return (
    <button class={look} onClick={() => void session.queueAction(choice.action)}>
      {verb === "dispute" && battle.claimant && (battle.claimant === seat || !battle.awaited.includes(seat ?? ""))
        ? "Take it back"
        : choice.label}
    </button>
  );
}

function Claimed(sheet: BattleProps) {
  const { scenario, battle, briefing } = sheet;
  const entered = briefing.results?.find(({ claim }) => claim === briefing.claim);
  if (!battle.claimant || !entered) return null;
  return (
    <div class="note stack sticky-foot">
      <p>
        {nameOf(scenario, battle.claimant)} entered: {entered.claim === "time" && "time was called. "}
        <strong>{verdictOf(scenario, battle, entered.winner)}.</strong> {lossesInWords(sheet)}{" "}
        {battle.needs_witness
          ? `${stateOf(scenario, battle)}.`
          : `Waiting for ${namesOf(scenario, battle.awaited)} to confirm.`}
      </p>
      <div class="row">
        <Answer {...sheet} verb="confirm" class="primary" />
        <Answer {...sheet} verb="dispute" />
      </div>
    </div>
  );
}

function Ending(sheet: BattleProps) {
  const { session, scenario, battle, briefing } = sheet;
  const picked = useSignal<Claim | undefined>(undefined);
  const results = briefing.results ?? [];
  const result = results.find(({ claim }) => claim === picked.value);
  const notes = {
    defender: "The attacker retreats.",
    attacker: "The defender retreats.",
    draw: "The attacker retreats.",
  };
  const among = results.map(({ claim, winner, refusal }) => ({
    id: claim,
    name: claim === "time" ? "Time was called" : verdictOf(scenario, battle, winner),
    summary:
      refusal?.message ??
      (claim === "time"
        ? `${verdictOf(scenario, battle, winner)}, on these losses${scenario.own_units ? "" : ", by B30"}.`
        : notes[claim]),
  }));
  const isRuling = !session.picture.value.seat;
  const enter = () => result && void session.queueAction(result.action);
  return (
    <>
      <p role="status">{lossesInWords(sheet)}</p>
      <RadioCards
        legend="How it ended"
        among={among}
        chosen={picked.value}
        onChoose={(id) => (picked.value = id as Claim)}
      />
      <div class="row">
        {isRuling && result ? (
          <ConfirmAction
            session={session}
            choice={{ action: result.action, label: "Give this ruling" }}
            warning={`${verdictOf(scenario, battle, result.winner)}. ${lossesInWords(sheet)} A ruling is final.`}
          />
        ) : (
          <button class="primary big" disabled={!result} onClick={enter}>
            {isRuling ? "Give this ruling" : "Send it to be confirmed"}
          </button>
        )}
        {!battle.claimant && <Answer {...sheet} verb="dispute" />}
      </div>
    </>
  );
}

export function ResultForm(sheet: BattleProps) {
  const { session, scenario, battle } = sheet;
  const isOpen = !battle.claimant || !session.picture.value.seat;
  return (
    <>
      {battle.disputed && !battle.claimant && (
        <p class="note">
          It is disputed.{" "}
          {session.picture.value.seat
            ? "Agree and enter it again, or let the umpire or the host rule."
            : "Put the losses right, say how it ended, and give your ruling."}
        </p>
      )}
      {isOpen && scenario.own_units && <RuleNote rule="C20">{instructions(sheet)}</RuleNote>}
      {isOpen && !scenario.own_units && (
        <RuleNote rule="C20">
          Tick what each side lost; both sides see the same form. An element that <b>left</b> the field or was
          ensorcelled returns after the battle. A horde that was back on the field at the end is not lost.
        </RuleNote>
      )}
      {scenario.bare_points ? (
        <PointsLost {...sheet} />
      ) : (
        <Armies {...sheet}>
          {(combatants) => combatants.map((each) => <Casualty key={each.id} {...sheet} combatant={each} />)}
        </Armies>
      )}
      <Feats {...sheet} />
      <Claimed {...sheet} />
      {isOpen && <Ending {...sheet} />}
    </>
  );
}
