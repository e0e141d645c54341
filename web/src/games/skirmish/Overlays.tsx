/** Steps that happen away from the map. */
import { Lobby } from "../../army/Lobby";
import { upTo } from "../../print/paper";
import { numberSetting } from "../../print/settings";
import { ChoiceButton } from "../../shell/Controls";
import { counted } from "../../words";
import { Chip, PieceButton } from "./Chips";
import type { UiProps } from "./controller";
import { armyClient } from "./editor/ArmyRow";
import { CartCounter, FigureCounter, TokenCounter } from "./Counters";
import { nameOf, unitsOf } from "./pieces";
import type { Figure, Step } from "./wire";

function Armies({ ui }: UiProps) {
  return (
    <Lobby ui={ui} armyClient={armyClient} side={ui.seat}>
      {(army) => (
        <>
          <h3>{army.name}</h3>
          <p class="aside">
            {army.summary} {army.points} points.
          </p>
          <ul>
            {unitsOf(ui.scenario, army).map(({ profile, figures }, index) => (
              <li key={index}>
                <svg class="chip" viewBox="-22 -22 45 45" aria-hidden="true">
                  <FigureCounter seat={ui.seat ?? "blue"} profile={profile} />
                </svg>
                {figures.length} × {profile.name}
                <small>{profile.abilities.map(({ name }) => name).join(", ")}</small>
              </li>
            ))}
          </ul>
        </>
      )}
    </Lobby>
  );
}

function Roles({ ui }: UiProps) {
  const seat = ui.seat ?? "blue";
  return (
    <div class="roles">
      <h2>Choose your role</h2>
      <p>{ui.scenario.summary}</p>
      <div class="armies">
        {ui.view.choices.map((choice) => (
          <section key={choice.action} aria-label={choice.label}>
            <svg viewBox="-50 -24 100 48" aria-hidden="true">
              {choice.action === "role protector" ? (
                <g transform="rotate(90)">
                  <CartCounter seat={seat} />
                </g>
              ) : (
                <TokenCounter seat={seat} />
              )}
            </svg>
            <p>{choice.detail}</p>
            <ChoiceButton ui={ui} choice={choice} class="primary big" />
          </section>
        ))}
      </div>
    </div>
  );
}

function Groups({ ui }: UiProps) {
  const { scenario, view } = ui;
  const mine = view.figures.filter((figure) => figure.seat === ui.seat);
  const selected = ui.selected.value;
  const count = numberSetting(scenario, "groups");
  const add = async (group: number) => {
    const choice = (await ui.settled())?.choices.find(({ verb, number }) => verb === "group" && number === group);
    await (choice ? ui.choose(choice) : ui.session.act(`group ${ui.selected.peek() ?? ""} ${group}`));
  };
  const counter = ({ id }: Figure) => {
    const lift = view.choices.find((choice) => choice.verb === "lift" && choice.piece === id);
    return lift ? (
      <ChoiceButton key={id} ui={ui} choice={lift} label={`Take out ${nameOf(scenario, view, id)}`}>
        <Chip ui={ui} piece={id} />
      </ChoiceButton>
    ) : (
      <PieceButton key={id} ui={ui} piece={id} pressed={id === selected} />
    );
  };
  const loose = mine.filter((figure) => figure.group === null);
  return (
    <div>
      <h2>{loose.length > 0 ? `${counted(loose.length, "figure")} to group` : "Your groups"}</h2>
      {loose.length > 0 && <div class="tray loose">{loose.map(counter)}</div>}
      <div class="groups">
        {upTo(count).map((group) => {
          const members = mine.filter((figure) => figure.group === group);
          const points = members.reduce((sum, figure) => sum + (scenario.profiles[figure.profile]?.points ?? 0), 0);
          return (
            <section key={group} aria-label={`Group ${group}`}>
              <button disabled={!selected} data-group={group} onClick={() => void add(group)}>
                {selected ? "Add to group" : "Group"} {group}
                <small>{points} pts</small>
              </button>
              <div class="tray">{members.map(counter)}</div>
            </section>
          );
        })}
      </div>
      <p class="aside">
        Pick a figure in a group to take it out again. The groups are shuffled, so even you will not know which is under
        which token.
      </p>
    </div>
  );
}

const OVERLAYS: Partial<Record<Step, typeof Armies>> = { lobby: Armies, roles: Roles, groups: Groups };

export function SetUpOverlay({ ui }: UiProps) {
  const Overlay = OVERLAYS[ui.view.step];
  if (!ui.isMyTurn.value || !Overlay) return null;
  return (
    <div class="stage">
      <Overlay ui={ui} />
    </div>
  );
}
