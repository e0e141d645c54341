import { useLayoutEffect, useMemo } from "preact/hooks";
import { CurrentSideNames } from "../../art/sides";
import type { Session } from "../../net/session";
import { Frame } from "../../shell/Frame";
import { Board } from "./Board";
import { Handover } from "./InCampaign";
import { Fights, Forces, Key } from "./Lists";
import { useNames } from "./names";
import { Orders } from "./orders";
import { Panel } from "./Panel";
import { SIDES } from "./pieces";
import { Buttons, Prompt } from "./Prompt";
import { Stage } from "./Stages";
import type { Entry, Losses, Scenario, Side, View } from "./wire";

function Toll({ side, name, losses: { lost, breaks_at } }: { side: Side; name: string; losses: Losses }) {
  const told = `${name} has lost ${lost} AP, and breaks at ${breaks_at}`;
  return (
    <span class={`toll ${side}`} role="img" aria-label={told} title={told}>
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

function Status({ orders }: { orders: Orders }) {
  const { view, seat } = orders;
  const names = useNames(orders);
  // While a bound is being played out, the referee has not said which part of it this is.
  const mover = view.active && names.side(view.active);
  const phase =
    view.phase_name || (orders.session.link.battle ? `The bound of ${mover ?? ""}` : `${mover ?? ""}'s bound`);
  return (
    <div class={orders.session.link.battle ? "status battle of-nations" : "status battle"}>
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
              <Toll key={side} side={side} name={names.side(side)} losses={view.losses[side]} />
            ),
        )}
      </span>
      <span class="objective">
        {seat && <strong class={`side-badge ${view.side ?? ""}`}>{names.seat(seat)}</strong>} {view.objective}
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

function resignation({ view, seat, session }: Orders): string {
  const hasAlly = view.commands.some((command) => command.side === view.side && command.seat !== seat);
  if (hasAlly) return "You leave the battle, and your ally takes over your troops.";
  return session.link.battle
    ? "This battle ends now, and your side loses it and retreats. The campaign goes on."
    : "The game ends now, and you lose it.";
}

export function Table({ session, scenario }: { session: Session<View, Entry>; scenario: Scenario }) {
  const orders = useMemo(() => new Orders(session, scenario), [session, scenario]);
  useLayoutEffect(() => orders.start(), [orders]);
  // A roll that is being played out reaches the log once its dice have been seen.
  const isRolling = orders.playback.playing.value && orders.latest.value?.combat !== undefined;
  const names = useNames(orders);
  const [blue, red] = [names.side("blue"), names.side("red")];
  const sideNames = useMemo(() => ({ blue, red }), [blue, red]);
  return (
    <CurrentSideNames.Provider value={sideNames}>
      <Frame
        session={session}
        title={session.link.battle ? scenario.title : undefined}
        resignation={resignation(orders)}
        fighters={scenario.sides.map(({ seat }) => seat)}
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
        panel={
          <>
            <Panel orders={orders} />
            <Handover orders={orders} />
          </>
        }
        topic={`${orders.playback.shown.value} ${orders.aim.value?.action ?? orders.hand.value.join()}`}
        tabs={{ Fights: <Fights orders={orders} />, Forces: <Forces orders={orders} />, Key: <Key orders={orders} /> }}
        help={
          <>
            <Handover orders={orders} />
            <Keys />
          </>
        }
        onPointAtEntry={(entry) => (orders.recalled.value = entry)}
      />
    </CurrentSideNames.Provider>
  );
}
