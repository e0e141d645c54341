/** The side panel: whatever the present step needs. */
import { seatName } from "../../seats/names";
import { ChoiceButton } from "../../shell/Controls";
import { Tips } from "../../shell/Help";
import { AutomaticField } from "../../shell/Menu";
import { pace, PACES } from "../../storage/preferences";
import { DiceRoll } from "../../shell/DiceRoll";
import { useMainGame } from "../../seats/mainGame";
import { ElementCard, ElementHead, GroupCard } from "./Cards";
import { CombatCard, Combats, Matchup, Outcome } from "./Combat";
import type { UiProps } from "./controller";
import { Result } from "./Result";
import { withPips } from "./pieces";
import { SUSPENSE } from "./animation";
import { TraysByPlace } from "./Trays";
import type { Choice } from "./wire";

/** The combat, the dice or whoever is acting, while the log plays out. */
function PlaybackPanel({ ui }: UiProps) {
  const [entry, fought] = [ui.latest.value, ui.lastCombat.value];
  if (fought?.combat) {
    const isNews = !ui.wasChosen(fought);
    const wait = isNews && ui.playback.playing.value ? SUSPENSE * PACES[pace.value] : 0;
    return (
      <div key={fought.n} class="watched" style={{ "--wait": `${wait}ms` }}>
        <CombatCard combat={fought.combat} odds={isNews} />
        <Outcome combat={fought.combat} />
      </div>
    );
  }
  if (entry?.dice) return <DiceRoll entries={[entry]} look="live" />;
  const piece = entry?.piece ?? entry?.legs?.[0]?.piece;
  return piece ? <ElementHead ui={ui} piece={piece} /> : null;
}

function PendingChoices({ ui, choices }: UiProps & { choices: Choice[] }) {
  return (
    <div class="pinned stack">
      <div class="row even">
        {choices.map((choice) => (
          <ChoiceButton key={choice.action} ui={ui} choice={choice} class="primary">
            {withPips(choice.label, choice)}
          </ChoiceButton>
        ))}
        <button onClick={() => (ui.pending.value = null)}>Cancel</button>
      </div>
      <Combats combats={choices[0]?.fights ?? []} />
    </div>
  );
}

/** The roll on show, with the others to choose instead or the friends who could aid it. */
function Rolls({ ui }: UiProps) {
  const [aim, aims] = [ui.aim.value, ui.aims.value];
  const combat = ui.view.volley ?? aim?.combat;
  const aids = ui.choices.value.filter(({ verb }) => verb === "aid");
  return (
    <>
      {combat && <CombatCard combat={combat} />}
      {aids.map((choice) => (
        <ChoiceButton key={choice.action} ui={ui} choice={choice} class="option">
          {withPips(choice.label, choice)}
          {choice.combat && <Matchup combat={choice.combat} />}
        </ChoiceButton>
      ))}
      {aims.length > 1 && (
        <div class="options" role="group" aria-label="Rolls to choose from">
          {aims.map((choice) => (
            <button
              key={choice.action}
              class="option"
              data-aim={choice.action}
              aria-pressed={choice === aim}
              onClick={() => ui.takeAim(choice)}
            >
              {choice.combat && <Matchup combat={choice.combat} />}
            </button>
          ))}
        </div>
      )}
      {ui.isMyTurn.value && <AutomaticField session={ui.session} />}
    </>
  );
}

const TIPS = [
  { rule: "B8", text: "Each bound a die gives you PIPs. One PIP moves one element, or a whole group." },
  { rule: "B10", text: "Drag along elements that stand in line to move them together." },
  { rule: "B19", text: "Enemies front to front fight. A friend beside the enemy costs it 1, so a longer line tells." },
];

function Briefing({ ui: { view, scenario, seat, session } }: UiProps) {
  const mainGame = useMainGame();
  if (!view.side || !seat || session.isReplay) return <p class="aside">{scenario.summary}</p>;
  return (
    <div class="briefing">
      <h2 class={`owned ${view.side}`}>
        You are {seatName(mainGame.scenario, seat)}
        {seat !== view.side && !session.link.battle && `, on the ${view.side} side`}
        {view.defender && `, and ${view.defender === view.side ? "defend" : "attack"}`}
      </h2>
      <Tips tips={TIPS} />
    </div>
  );
}

export function Panel({ ui }: UiProps) {
  const { view } = ui;
  const [selection, pending] = [ui.selection.value, ui.pending.value];
  const [piece] = selection;
  if (ui.playback.playing.value) return <PlaybackPanel ui={ui} />;
  if (pending) return <PendingChoices ui={ui} choices={pending.choices} />;
  if (selection.length > 1) return <GroupCard ui={ui} pieces={selection} />;

  const offField = (
    <TraysByPlace ui={ui} elements={view.elements.filter(({ seat, square }) => seat === ui.seat && !square)} />
  );
  if (piece) {
    return (
      <>
        {["deploy", "arrivals"].includes(view.step) && offField}
        <ElementCard key={piece} ui={ui} piece={piece} />
      </>
    );
  }
  if (view.step === "over") return <Result ui={ui} />;
  if (view.volley ?? ui.aim.value) return <Rolls ui={ui} />;
  return (
    <>
      {ui.lastCombat.value && !ui.isMyTurn.value ? <PlaybackPanel ui={ui} /> : view.step !== "commands" && offField}
      {view.fights.length > 0 ? (
        <>
          <h2 class="caption">To be fought this bound</h2>
          <Combats combats={view.fights} />
        </>
      ) : (
        <Briefing ui={ui} />
      )}
    </>
  );
}
