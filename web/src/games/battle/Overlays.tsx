/** Steps that happen away from the field. */
import { LobbyArmies } from "../../army/LobbyArmies";
import { ChoiceButton } from "../../shell/Controls";
import { RuleLink } from "../../ui/RuleBook";
import { armyClient } from "./editor/ArmyRow";
import { Chip } from "./Counters";
import { useNames } from "./names";
import type { UiController } from "./controller";
import { commandName, elementOf, nameOf } from "./pieces";
import { Tray } from "./Trays";
import type { Army, Step } from "./wire";

/** Elements that are alike, once each with their number. */
function units({ elements }: Army) {
  const kinds = elements.map((element) => JSON.stringify(element));
  return elements.flatMap((element, index) =>
    kinds.indexOf(kinds[index] ?? "") === index
      ? { ...element, count: kinds.filter((kind) => kind === kinds[index]).length }
      : [],
  );
}

function Lobby({ ui }: { ui: UiController }) {
  const { view, scenario } = ui;
  return (
    <div class="muster">
      <h2>Bring your own army</h2>
      <LobbyArmies armyClient={armyClient} scenario={scenario} session={ui.session} side={view.side ?? undefined} />
      <h2>Or take a ready one</h2>
      <div class="armies">
        {view.choices.map((choice) => {
          const army = scenario.armies[(choice.number ?? 0) - 1];
          if (choice.verb !== "army" || !army) return null;
          return (
            <section key={army.id} aria-label={army.name}>
              <h3>
                {army.name} <small>{army.points} AP</small>
              </h3>
              <p class="aside">{army.summary}</p>
              <ul>
                {units(army).map(({ name, type, general, count }, index) => (
                  <li key={index}>
                    <Chip side={view.side ?? "blue"} type={type} general={general} />
                    {count > 1 && `${count} × `}
                    {name}
                    <small>
                      {type.replace("-", " ")}
                      {general && ", general"}
                    </small>
                  </li>
                ))}
              </ul>
              <ChoiceButton ui={ui} choice={choice} class="primary" />
            </section>
          );
        })}
      </div>
    </div>
  );
}

function Commands({ ui }: { ui: UiController }) {
  const { view } = ui;
  const [held, names] = [elementOf(view, ui.selection.value[0]), useNames(ui)];
  return (
    <div>
      <h2>Your commands</h2>
      <p class="aside">
        Each general rolls PIPs for its own command. To change one, pick an element and then its new general.{" "}
        <RuleLink rule="B2" />
      </p>
      <div class="armies">
        {view.commands.map(({ seat, general, of }, index) => {
          const choice = ui.choices.value.find(({ verb, target }) => verb === "assign" && target === general);
          const name = commandName(view, index, names);
          return (
            seat === ui.seat && (
              <section key={index} aria-label={name}>
                <h3>
                  {name} <small>{of} AP</small>
                </h3>
                <Tray
                  ui={ui}
                  label="Its elements"
                  elements={view.elements.filter(({ command }) => command === index)}
                />
                {choice ? (
                  <ChoiceButton ui={ui} choice={choice} class="primary" />
                ) : (
                  <button disabled>
                    {held?.general ? "A general keeps its command" : `Led by ${nameOf(view, general)}`}
                  </button>
                )}
              </section>
            )
          );
        })}
      </div>
    </div>
  );
}

const OVERLAYS: Partial<Record<Step, typeof Lobby>> = { lobby: Lobby, commands: Commands };

export function SetUpOverlay({ ui }: { ui: UiController }) {
  const Overlay = OVERLAYS[ui.view.step];
  if (!ui.isMyTurn.value || !Overlay) return null;
  return (
    <div class="stage">
      <Overlay ui={ui} />
    </div>
  );
}
