import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Session } from "../../net/session";
import { Frame } from "../../shell/Frame";
import { capital } from "../../words";
import { Board } from "./Board";
import { Fights, Forces, Key } from "./Lists";
import { Orders } from "./orders";
import { Panel } from "./Panel";
import { SIDES } from "./pieces";
import { Buttons, Prompt } from "./Prompt";
import { Stage } from "./Stages";
import type { Entry, Losses, Scenario, Side, View } from "./wire";

function Toll({ side, losses: { lost, breaks_at } }: { side: Side; losses: Losses }) {
  const told = `${capital(side)} has lost ${lost} AP, and breaks at ${breaks_at}`;
  return (
    <span class={`toll ${side}`} role="img" aria-label={told} title={told}>
      <span>{capital(side)} lost</span>
      <span class="gauge">
        <i style={{ width: `${Math.min(100, (100 * lost) / breaks_at)}%` }} />
      </span>
      <b>
        {lost}/{breaks_at}
      </b>
    </span>
  );
}

function Status({ orders: { view, seat } }: { orders: Orders }) {
  return (
    <div class="status battle">
      <span class="round">
        {view.bound > 0 && (
          <strong>
            Bound {view.bound} of {view.bounds}
          </strong>
        )}
        <span>{view.phase_name}</span>
      </span>
      <span class="tolls">
        {SIDES.map((side) => view.losses[side].of > 0 && <Toll key={side} side={side} losses={view.losses[side]} />)}
      </span>
      <span class="objective">
        {seat && <strong class={`side-badge ${view.side ?? ""}`}>{capital(seat)}</strong>} {view.objective}
      </span>
    </div>
  );
}

function Keys() {
  return (
    <details>
      <summary>Keyboard</summary>
      <p>
        Tab to the field. Arrow keys move the cursor and Enter picks its square; with Shift, either gathers a group. N
        takes the next element or roll, G takes an element’s whole line, U undoes, and Escape lets go or skips ahead.
        Zoom with + and −, and fit with 0.
      </p>
    </details>
  );
}

export function Table({ session, scenario }: { session: Session<View, Entry>; scenario: Scenario }) {
  const orders = useMemo(() => new Orders(session, scenario), [session, scenario]);
  useLayoutEffect(() => orders.start(), [orders]);
  // A roll that is being played out reaches the log once its dice have been seen.
  const isRolling = orders.playback.playing.value && orders.latest.value?.combat !== undefined;
  return (
    <Frame
      session={session}
      shown={orders.playback.shown.value - Number(isRolling)}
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
      topic={`${orders.playback.shown.value} ${orders.aim.value?.action ?? orders.hand.value.join()}`}
      tabs={{ Fights: <Fights orders={orders} />, Forces: <Forces orders={orders} />, Key: <Key orders={orders} /> }}
      help={<Keys />}
      onPointAtEntry={(entry) => (orders.recalled.value = entry)}
    />
  );
}
