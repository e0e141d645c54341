import { Glyph } from "../../art/Glyph";
import { useController } from "../../board/GameController";
import { Countdown } from "../../shell/Clock";
import { Frame } from "../../shell/Frame";
import { KeyboardHelp } from "../../shell/Help";
import { capital } from "../../words";
import { Board } from "./Board";
import { Fights, Forces, Key } from "./Lists";
import { UiController, type GameProps, type UiProps } from "./controller";
import { Panel } from "./Panel";
import { Buttons, Prompt } from "./Prompt";
import { Scoreboard, ScoreTab } from "./Score";
import { SetUpOverlay } from "./Overlays";

const KEYS =
  "Tab to the board. Arrow keys move the cursor and Enter picks its hex. N takes the next piece, U undoes, and Escape lets go or skips ahead.";

function Status({ ui }: UiProps) {
  const { view, seat, session } = ui;
  const timers = session.picture.value.clock.timers.map((timer) => timer.key);
  const role = view.protector && (view.protector === seat ? "Protector" : "Destroyer");
  return (
    <div class="status">
      <span class="round">
        {view.round > 0 && (
          <strong>{view.last_round ? `Last round (${view.round})` : `Round ${view.round} of ${view.rounds}`}</strong>
        )}
        <span class="track" aria-hidden="true">
          {Array.from({ length: Math.min(view.rounds, 20) }, (_, index) => (
            <i key={index} class={index < view.round ? "past" : undefined} />
          ))}
        </span>
        <span>{view.phase_name}</span>
      </span>
      <span class="objective">
        {seat && !view.field && <strong class={`side-badge ${seat}`}>{role ?? capital(seat)}</strong>} {view.objective}
      </span>
      {view.field && <Scoreboard field={view.field} seat={seat} />}
      {timers.includes("game") && (
        <span class="clock">
          <Glyph name="clock" />
          <Countdown session={session} timer="game" />
          {timers.includes("destroyer") && (
            <small title="Waiting for the Destroyer runs the clock only for this much longer (A15).">
              Destroyer <Countdown session={session} timer="destroyer" />
            </small>
          )}
        </span>
      )}
    </div>
  );
}

export function GameScreen({ session, scenario }: GameProps) {
  const ui = useController(UiController, { session, scenario });
  const { field } = ui.view;
  return (
    <Frame
      {...ui.frameProps}
      status={<Status ui={ui} />}
      prompt={<Prompt ui={ui} />}
      buttons={<Buttons ui={ui} />}
      board={<Board ui={ui} />}
      overlay={<SetUpOverlay ui={ui} />}
      panel={<Panel ui={ui} />}
      tabs={{
        ...(field && { Score: <ScoreTab ui={ui} field={field} /> }),
        Fights: <Fights ui={ui} />,
        Forces: <Forces ui={ui} />,
        Key: <Key ui={ui} />,
      }}
      help={<KeyboardHelp text={KEYS} />}
    />
  );
}
