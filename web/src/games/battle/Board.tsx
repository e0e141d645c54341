import { useMemo } from "preact/hooks";
import { Callout, Viewport } from "../../board/Viewport";
import { AdviceMarks } from "../../shell/Advice";
import { capital } from "../../words";
import { ElementHead, Terms } from "./Cards";
import { Outcome } from "./Combat";
import { Field, SquareNumbers } from "./Field";
import { Gestures } from "./gestures";
import { OverPieces, Pieces, Pointing, UnderPieces } from "./Marks";
import type { Orders } from "./orders";
import { GOINGS, pieceAt, terrainAt } from "./pieces";
import type { Square } from "./wire";

function SquareNote({ orders, square }: { orders: Orders; square: Square }) {
  const choice = orders.pinned.value ? null : orders.pointedChoice.value;
  const [piece, terrain = "open"] = [pieceAt(orders.view, square), terrainAt(orders.field, square)];
  return (
    <div class="note-on-square">
      {choice ? <Terms choice={choice} /> : piece && <ElementHead orders={orders} piece={piece} />}
      <small>
        Square {square} · {capital(terrain)}: {GOINGS[terrain]}
      </small>
    </div>
  );
}

function Pointed({ orders }: { orders: Orders }) {
  const square = orders.playback.playing.value ? null : orders.pointed.value;
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={square}>
        {square && <SquareNote orders={orders} square={square} />}
      </div>
      {square && (
        <div aria-hidden="true">
          <Callout camera={orders.camera} at={orders.lattice.centre(square)}>
            <SquareNote orders={orders} square={square} />
          </Callout>
        </div>
      )}
    </>
  );
}

/** Dice stay a moment once play goes on. Until then they are in the panel. */
function LastThrow({ orders }: { orders: Orders }) {
  const entry = orders.lastCombat.value;
  if (!entry?.combat || !orders.due.value) return null;
  return (
    <div key={entry.n} class="throw fading" aria-hidden="true">
      <Outcome combat={entry.combat} named />
    </div>
  );
}

export function Board({ orders }: { orders: Orders }) {
  const { lattice, field } = orders;
  const gestures = useMemo(() => new Gestures(orders), [orders]);
  const ground = useMemo(
    () => (
      <>
        <Field lattice={lattice} field={field} />
        <SquareNumbers lattice={lattice} />
      </>
    ),
    [lattice, field],
  );
  return (
    <>
      <Viewport
        key={field.join()}
        camera={orders.camera}
        label="The field. Arrow keys move the cursor, and with Shift gather a group. Enter picks, N takes the next element, G its whole line, U undoes and Escape lets go."
        ground={ground}
        onPoint={(at) => gestures.point(at)}
        onPick={(at, byTouch, shift) => void gestures.pick(at, byTouch, shift)}
        onGrip={(at) => gestures.grip(at)}
        onKey={(key, shift) => gestures.press(key, shift)}
      >
        <UnderPieces orders={orders} />
        <Pieces orders={orders} />
        <OverPieces orders={orders} />
        <Pointing orders={orders} />
        <AdviceMarks session={orders.session} centre={(square) => lattice.centre(square)} />
      </Viewport>
      <Pointed orders={orders} />
      <LastThrow orders={orders} />
    </>
  );
}
