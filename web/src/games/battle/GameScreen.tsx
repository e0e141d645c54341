import { useMemo } from "preact/hooks";
import { CurrentSideNames } from "../../art/sides";
import { useController } from "../../board/GameController";
import { useMainGame } from "../../seats/mainGame";
import { Frame } from "../../shell/Frame";
import { KeyboardHelp } from "../../shell/Help";
import { Board } from "./Board";
import { Fights, Forces, Key } from "./Lists";
import { useNames } from "./names";
import { UiController, type GameProps, type UiProps } from "./controller";
import { Panel } from "./Panel";
import { SIDES } from "./pieces";
import { Buttons, Prompt } from "./Prompt";
import { SetUpOverlay } from "./Overlays";
import type { Losses, Side } from "./wire";

const KEYS =
  "Tab to the field. Arrow keys move the cursor and Enter picks its square; with Shift, either gathers a group. N takes the next element or roll, G takes an element’s whole line, U undoes, and Escape lets go or skips ahead.";

function LossGauge({ side, name, losses: { lost, breaks_at } }: { side: Side; name: string; losses: Losses }) {
  const label = `${name} has lost ${lost} AP, and breaks at ${breaks_at}`;
  return (
    <span class={`toll ${side}`} role="img" aria-label={label} title={label}>
      <span class="toll-name">{name}</span>
      <span class="lost">lost</span>
      <span class="gauge">
        <i style={{ width: `${Math.min(100, (100 * lost) / breaks_at)}%` }} />
      </span>
      <b>
        {lost}/{breaks_at}
      </b>
    </span>
  );
}

function Status({ ui }: UiProps) {
  const { view, seat } = ui;
  const names = useNames(ui);
  // While a bound is being played out, the referee has not said which part of it this is.
  const mover = view.active && names.side(view.active);
  const phase = view.phase_name || (ui.session.link.battle ? `The bound of ${mover ?? ""}` : `${mover ?? ""}'s bound`);
  return (
    <div class={ui.session.link.battle ? "status battle of-nations" : "status battle"}>
      <span class="round">
        {view.bound > 0 && (
          <strong>
            Bound {view.bound} of {view.bounds}
          </strong>
        )}
        <span title={phase}>{phase}</span>
      </span>
      <span class="tolls">
        {SIDES.map(
          (side) =>
            view.losses[side].of > 0 && (
              <LossGauge key={side} side={side} name={names.side(side)} losses={view.losses[side]} />
            ),
        )}
      </span>
      <span class="objective">
        {seat && <strong class={`side-badge ${view.side ?? ""}`}>{names.seat(seat)}</strong>} {view.objective}
      </span>
    </div>
  );
}

function resignation({ view, seat, session }: UiController): string {
  const hasAlly = view.commands.some((command) => command.side === view.side && command.seat !== seat);
  if (hasAlly) return "You leave the battle, and your ally takes over your troops.";
  return session.link.battle
    ? "This battle ends now, and your side loses it and retreats. The campaign goes on."
    : "The game ends now, and you lose it.";
}

export function GameScreen({ session, scenario }: GameProps) {
  const ui = useController(UiController, { session, scenario });
  // A roll that is being played out reaches the log once its dice have been seen.
  const isRolling = ui.playback.playing.value && ui.latest.value?.combat !== undefined;
  const names = useNames(ui);
  const [blue, red] = [names.side("blue"), names.side("red")];
  const [{ main, client }, { battle }] = [useMainGame(), session.link];
  const controls =
    ui.seat && battle && client.BattleControls ? <client.BattleControls session={main} battle={battle} /> : null;
  const sideNames = useMemo(() => ({ blue, red }), [blue, red]);
  return (
    <CurrentSideNames.Provider value={sideNames}>
      <Frame
        {...ui.frameProps}
        title={session.link.battle ? scenario.title : undefined}
        resignation={resignation(ui)}
        fighters={scenario.sides.map(({ seat }) => seat)}
        shown={ui.playback.shown.value - Number(isRolling)}
        status={<Status ui={ui} />}
        prompt={<Prompt ui={ui} />}
        buttons={<Buttons ui={ui} />}
        board={<Board ui={ui} />}
        overlay={<SetUpOverlay ui={ui} />}
        panel={
          <>
            <Panel ui={ui} />
            {controls}
          </>
        }
        topic={`${ui.playback.shown.value} ${ui.aim.value?.action ?? ui.selection.value.join()}`}
        tabs={{ Fights: <Fights ui={ui} />, Forces: <Forces ui={ui} />, Key: <Key ui={ui} /> }}
        help={
          <>
            {controls}
            <KeyboardHelp text={KEYS} />
          </>
        }
      />
    </CurrentSideNames.Provider>
  );
}
