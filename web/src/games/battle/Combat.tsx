/** Factors and odds before a roll, and the dice after it. */
import { Die } from "../../art/Die";
import { RuleLink } from "../../ui/RuleBook";
import { percent, signed } from "../../words";
import { Chip } from "./Counters";
import { STRONGHOLD } from "./pieces";
import type { Clash, Combat, Combatant, Effect } from "./wire";

type Harm = Exclude<Effect, "nothing">;
const LOSSES: Harm[] = ["destroyed", "captured", "ensorcelled", "leaves"];
const SETBACKS: Harm[] = ["flees", "recoils"];

const EFFECT_NAMES: Record<Effect, string> = {
  nothing: "Unharmed",
  recoils: "Recoils",
  flees: "Flees",
  leaves: "Leaves the field",
  ensorcelled: "Ensorcelled",
  destroyed: "Destroyed",
  captured: "Captured",
};

export const MODES: Record<Clash["mode"], string> = {
  close_combat: "Close combat",
  shot: "Shot",
  exchange: "Exchange",
  spell: "Spell",
};

export const chance = (rolls: number) => percent(rolls / 36);
const sum = (fighter: Combatant, harms: Harm[]) => harms.reduce((rolls, harm) => rolls + fighter[harm], 0);

/** Rolls of the 36 in which it suffers anything. */
export const harmed = (fighter: Combatant) => sum(fighter, [...LOSSES, ...SETBACKS]);

function Name({ fighter: { name, piece } }: { fighter: Combatant }) {
  return <strong class="owned">{piece === STRONGHOLD ? name : `${name} ${piece}`}</strong>;
}

/** From the first's best result to its worst: solid where the other is lost, and striped where it gives ground. */
function OddsBar({ combat: { a, b } }: { combat: Combat }) {
  const parts: [look: string, rolls: number][] = [
    [`${a.side} loss`, sum(b, LOSSES)],
    [`${a.side} setback`, sum(b, SETBACKS)],
    ["", Math.max(0, 36 - harmed(a) - harmed(b))],
    [`${b.side} setback`, sum(a, SETBACKS)],
    [`${b.side} loss`, sum(a, LOSSES)],
  ];
  return (
    <span class="odds-bar" aria-hidden="true">
      {parts.map(([look, rolls], index) => (
        <i key={index} class={look} style={{ flexGrow: rolls }} />
      ))}
    </span>
  );
}

function Factors({ fighter }: { fighter: Combatant }) {
  return (
    <div class={`fighter ${fighter.side}`}>
      <div class="fighter-head">
        <Chip side={fighter.side} type={fighter.type} />
        <Name fighter={fighter} />
        <b class="total">
          <span class="unseen">Total </span>
          {signed(fighter.total)}
        </b>
      </div>
      <ul class="lines">
        {fighter.factors.map(({ value, why }) => (
          <li key={why}>
            <b>{signed(value)}</b> {why}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Chances({ fighter }: { fighter: Combatant }) {
  const harms = [...LOSSES, ...SETBACKS].filter((harm) => fighter[harm] > 0);
  return (
    <ul class={`fates ${fighter.side}`} aria-label={`The chances of ${fighter.name}`}>
      <li class="owned">
        Wins <b>{chance(fighter.wins)}</b>
      </li>
      {harms.map((harm) => (
        <li key={harm} title={`${fighter[harm]} in 36`}>
          {EFFECT_NAMES[harm]} <b>{chance(fighter[harm])}</b>
        </li>
      ))}
      {harms.length === 0 && <li>Risks nothing</li>}
      {fighter.trapped && harms.length > 0 && (
        <li class="risk">
          Cannot recoil <RuleLink rule="B23" />
        </li>
      )}
    </ul>
  );
}

/** The two dice, their totals and what each fighter suffers. */
export function Outcome({ combat, named = false }: { combat: Combat; named?: boolean }) {
  const score = ({ die = 0, total }: Combatant) => die + total;
  const verdict = (own: Combatant, enemy: Combatant) => {
    if (score(own) === score(enemy)) return own.effect === "nothing" ? "A tie" : EFFECT_NAMES[own.effect ?? "nothing"];
    if (score(own) > score(enemy)) return "Wins";
    return `${combat.doubled ? "Doubled" : "Beaten"}: ${EFFECT_NAMES[own.effect ?? "nothing"].toLowerCase()}`;
  };
  const half = (own: Combatant, enemy: Combatant) => (
    <div class={own.side}>
      {named && <Name fighter={own} />}
      <span class="sum">
        <Die face={own.die ?? 1} look={own.side} /> {signed(own.total)} = <b>{score(own)}</b>
      </span>
      <strong class={own.effect === "nothing" ? undefined : "harmed"}>{verdict(own, enemy)}</strong>
    </div>
  );
  return (
    <div class="outcome">
      {half(combat.a, combat.b)}
      {half(combat.b, combat.a)}
    </div>
  );
}

export function CombatCard({ combat, odds = true }: { combat: Combat; odds?: boolean }) {
  return (
    <div class="combat" role="group" aria-label={MODES[combat.mode]}>
      <Factors fighter={combat.a} />
      <Factors fighter={combat.b} />
      {odds && (
        <>
          <OddsBar combat={combat} />
          <Chances fighter={combat.a} />
          <Chances fighter={combat.b} />
        </>
      )}
    </div>
  );
}

/** A combat on one line. */
export function Matchup({ combat }: { combat: Combat }) {
  const { a, b } = combat;
  return (
    <span class="matchup">
      <Chip side={a.side} type={a.type} />
      <span>
        <span class="between">
          <span>
            {a.piece} <b>{signed(a.total)}</b>
          </span>{" "}
          <small>
            {chance(a.wins)} · wins · {chance(b.wins)}
          </small>{" "}
          <span>
            <b>{signed(b.total)}</b> {b.piece}
          </span>
        </span>
        <OddsBar combat={combat} />
      </span>
      <Chip side={b.side} type={b.type} />
    </span>
  );
}

/** One in full; of several, each opens when asked. */
export function Combats({ combats }: { combats: Combat[] }) {
  const [only] = combats;
  if (only && combats.length === 1) return <CombatCard combat={only} />;
  return combats.map((combat) => (
    <details key={combat.a.piece} class="folded">
      <summary>
        <Matchup combat={combat} />
      </summary>
      <CombatCard combat={combat} />
    </details>
  ));
}
