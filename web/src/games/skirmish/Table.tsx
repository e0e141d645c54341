import { useLayoutEffect, useMemo } from "preact/hooks";
import { Glyph } from "../../art/Glyph";
import type { Session } from "../../net/session";
import { Countdown } from "../../shell/Clock";
import { Frame } from "../../shell/Frame";
import { capital } from "../../words";
import { Board } from "./Board";
import { Fights, Forces, Key } from "./Lists";
import { Orders } from "./orders";
import { Panel } from "./Panel";
import type { Entry } from "./pieces";
import { Buttons, Prompt } from "./Prompt";
import { Scoreboard, ScoreTab } from "./Score";
import { Stage } from "./Stages";
import type { Scenario, View } from "./wire";

interface Props {
  orders: Orders;
}

function Status({ orders }: Props) {
  const { view, seat, session } = orders;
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

export function Table({ session, scenario }: { session: Session<View, Entry>; scenario: Scenario }) {
  const orders = useMemo(() => new Orders(session, scenario), [session, scenario]);
  useLayoutEffect(() => orders.start(), [orders]);
  const { field } = orders.view;
  return (
    <Frame
      session={session}
      shown={orders.playback.shown.value}
      due={orders.due.value}
      status={<Status orders={orders} />}
      prompt={<Prompt orders={orders} />}
      buttons={<Buttons orders={orders} />}
      board={
        <>
          <Board orders={orders} />
          <Stage orders={orders} />
        </>
      }
      panel={<Panel orders={orders} />}
      tabs={{
        ...(field && { Score: <ScoreTab orders={orders} field={field} /> }),
        Fights: <Fights orders={orders} />,
        Forces: <Forces orders={orders} />,
        Key: <Key orders={orders} />,
      }}
      help={<Keys />}
      onPointAtEntry={(entry) => (orders.recalled.value = entry)}
    />
  );
}
