/** Where a seat brings an army of its own, or takes one of the scenario's. */
import type { ComponentChildren } from "preact";
import type { Session } from "../net/session";
import { ChoiceButton, type Chooser } from "../shell/Controls";
import type { ScenarioInfo } from "../wire";
import type { ArmyClient } from "./armyClient";
import { LobbyArmies } from "./LobbyArmies";

interface Props<Army, Choice> {
  ui: Chooser<Choice> & { session: Session; scenario: ScenarioInfo & { armies: Army[] }; view: { choices: Choice[] } };
  armyClient: ArmyClient;
  side: string | null;
  class?: string;
  /** Draws a ready army's card, but for its button. */
  children: (army: Army) => ComponentChildren;
}

type AnyChoice = { action: string; label: string; verb: string; number?: number };

export function Lobby<Army extends { id: string; name: string }, Choice extends AnyChoice>(props: Props<Army, Choice>) {
  const { ui, armyClient, side } = props;
  return (
    <div class={props.class}>
      <h2>Bring your own army</h2>
      <LobbyArmies armyClient={armyClient} scenario={ui.scenario} session={ui.session} side={side ?? undefined} />
      <h2>Or take a ready one</h2>
      <div class="armies">
        {ui.view.choices.map((choice) => {
          const army = ui.scenario.armies[(choice.number ?? 0) - 1];
          if (choice.verb !== "army" || !army) return null;
          return (
            <section key={army.id} aria-label={army.name}>
              {props.children(army)}
              <ChoiceButton ui={ui} choice={choice} class="primary" />
            </section>
          );
        })}
      </div>
    </div>
  );
}
