/** The two sides of a battle, as its briefing and its result form list them. */
import { Fragment, type ComponentChildren } from "preact";
import { counted } from "../../words";
import { Crown } from "../battle/Counters";
import type { GameProps } from "./controller";
import { ROLES } from "./status";
import { nameOf, NationNames, styleOf } from "./nations";
import { kindOf, TroopChip, unitOf } from "./Troops";
import type { Battle, Briefing, Combatant, Scenario } from "./wire";
import { amount } from "./words";

export interface BattleProps extends GameProps {
  battle: Battle;
  briefing: Briefing;
}

interface LabelProps {
  scenario: Scenario;
  combatant: Combatant;
  count?: number;
  children?: ComponentChildren;
}

export function CombatantLabel({ scenario, combatant, count = 1, children }: LabelProps) {
  const { nation, type, name, ap, general, chief, garrison, hits_before } = combatant;
  const unit = unitOf(scenario, type);
  const facts = [
    scenario.own_units && unit ? kindOf(unit) : type.replace("-", " "),
    amount(scenario, ap),
    ...(hits_before > 0 ? [`came with ${counted(hits_before, "hit")}`] : []),
    ...(garrison ? ["garrison"] : []),
  ];
  return (
    <>
      <span class="emblem">
        <TroopChip scenario={scenario} nation={nation} type={type} />
        {general && (
          <svg viewBox="-27 -27 55 55" aria-hidden="true">
            <Crown />
          </svg>
        )}
      </span>
      <span class="who">
        <strong>
          {count > 1 && `${count} × `}
          {name}
        </strong>
        {general && (chief ? ", chief general" : ", general")}
        <small>
          {facts.join(", ")}
          {children}
        </small>
      </span>
    </>
  );
}

/** `children` draws the lines of those who come together: one nation's, on one bound. */
export function Armies(props: BattleProps & { children: (combatants: Combatant[]) => ComponentChildren }) {
  const { scenario, battle, briefing, children } = props;
  return (
    <div class="two-armies">
      {ROLES.map((role) => {
        const { lost, of } = briefing.losses[role];
        const side = briefing.combatants.filter((each) => each.role === role);
        const bounds = [...new Set(side.map(({ arrives }) => arrives))].sort((a, b) => a - b);
        const nations = battle.sides[role];
        return (
          <section key={role} aria-label={`The ${role}`} style={{ "--seat": styleOf(scenario, battle[role]).colour }}>
            <header>
              <h3>
                <NationNames scenario={scenario} nations={nations} />
              </h3>
              <span>
                {role}, {lost > 0 ? <b>{`lost ${lost} of ${amount(scenario, of)}`}</b> : amount(scenario, of)}
              </span>
            </header>
            {bounds.map((bound) =>
              nations.map((nation) => {
                const wave = side.filter((each) => each.arrives === bound && each.nation === nation);
                const late = scenario.own_units
                  ? `Arriving ${counted(bound, "step")} late`
                  : `Arriving on bound ${bound}`;
                const when = bound > 0 ? late : "On the field from the start";
                const whose = nameOf(scenario, nation) + (battle.contingents?.includes(nation) ? ", as allies" : "");
                return (
                  wave.length > 0 && (
                    <Fragment key={`${bound} ${nation}`}>
                      {(bounds.some(Boolean) || nations.length > 1) && (
                        <h4>{nations.length > 1 ? `${when}: ${whose}` : when}</h4>
                      )}
                      <ul>{children(wave)}</ul>
                    </Fragment>
                  )
                );
              }),
            )}
          </section>
        );
      })}
    </div>
  );
}
