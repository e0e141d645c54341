import { useLayoutEffect, useMemo } from "preact/hooks";
import { Glyph } from "../../art/Glyph";
import type { Session } from "../../net/session";
import { Countdown } from "../../shell/Clock";
import { Frame } from "../../shell/Frame";
import { capital } from "../../words";
import { Board } from "./Board";
import { Fights, Forces, Key } from "./Lists";
import { UiController } from "./controller";
import { Panel } from "./Panel";
import { Buttons, Prompt } from "./Prompt";
import { Scoreboard, ScoreTab } from "./Score";
import { SetUpOverlay } from "./Overlays";
import type { Entry, Scenario, View } from "./wire";

interface Props {
  ui: UiController;
}

function Status({ ui }: Props) {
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

function Keys() {
  return (
    <details>
      <summary>Keyboard</summary>
      <p>
        Tab to the board. Arrow keys move the cursor and Enter picks its hex. N takes the next piece, U undoes, and
        Escape lets go or skips ahead. Zoom with + and −, and fit with 0.
      </p>
    </details>
  );
}

export function GameScreen({ session, scenario }: { session: Session<View, Entry>; scenario: Scenario }) {
  const ui = useMemo(() => new UiController(session, scenario), [session, scenario]);
  useLayoutEffect(() => ui.start(), [ui]);
  const { field } = ui.view;
  return (
    <Frame
      session={session}
      shown={ui.playback.shown.value}
      isMyTurn={ui.isMyTurn.value}
      status={<Status ui={ui} />}
      prompt={<Prompt ui={ui} />}
      buttons={<Buttons ui={ui} />}
      board={
        <>
          <Board ui={ui} />
          <SetUpOverlay ui={ui} />
        </>
      }
      panel={<Panel ui={ui} />}
      tabs={{
        ...(field && { Score: <ScoreTab ui={ui} field={field} /> }),
        Fights: <Fights ui={ui} />,
        Forces: <Forces ui={ui} />,
        Key: <Key ui={ui} />,
      }}
      help={<Keys />}
      onPointAtEntry={(entry) => (ui.hoveredEntry.value = entry)}
    />
  );
}
