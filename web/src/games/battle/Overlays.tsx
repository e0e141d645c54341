/** Steps that happen away from the field. */
import { Lobby } from "../../army/Lobby";
import { ChoiceButton } from "../../shell/Controls";
import { RuleNote } from "../../shell/Help";
import type { UiProps } from "./controller";
import { armyClient } from "./editor/ArmyRow";
import { Chip } from "./Counters";
import { useNames } from "./names";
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

function Armies({ ui }: UiProps) {
  return (
    <Lobby ui={ui} armyClient={armyClient} side={ui.view.side} class="muster">
      {(army) => (
        <>
          <h3>
            {army.name} <small>{army.points} AP</small>
          </h3>
          <p class="aside">{army.summary}</p>
          <ul>
            {units(army).map(({ name, type, general, count }, index) => (
              <li key={index}>
                <Chip side={ui.view.side ?? "blue"} type={type} general={general} />
                {count > 1 && `${count} × `}
                {name}
                <small>
                  {type.replace("-", " ")}
                  {general && ", general"}
                </small>
              </li>
            ))}
          </ul>
        </>
      )}
    </Lobby>
  );
}

function Commands({ ui }: UiProps) {
  const { view } = ui;
  const [held, names] = [elementOf(view, ui.selection.value[0]), useNames(ui)];
  return (
    <div>
      <h2>Your commands</h2>
      <RuleNote rule="B2">
        Each general rolls PIPs for its own command. To change one, pick an element and then its new general.
      </RuleNote>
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

const OVERLAYS: Partial<Record<Step, typeof Armies>> = { lobby: Armies, commands: Commands };

export function SetUpOverlay({ ui }: UiProps) {
  const Overlay = OVERLAYS[ui.view.step];
  if (!ui.isMyTurn.value || !Overlay) return null;
  return (
    <div class="stage">
      <Overlay ui={ui} />
    </div>
  );
}
