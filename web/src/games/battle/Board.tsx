import { useMemo } from "preact/hooks";
import { Callout, Viewport } from "../../board/Viewport";
import { AdviceMarks } from "../../shell/Advice";
import { capital } from "../../words";
import { ElementHead, ChoiceDetails } from "./Cards";
import { Outcome } from "./Combat";
import { Field, SquareNumbers } from "./Field";
import { Gestures } from "./gestures";
import { OverPieces, Pieces, CursorMarks, UnderPieces } from "./Marks";
import type { UiController } from "./controller";
import { GOINGS, pieceAt, terrainAt } from "./pieces";
import type { Square } from "./wire";

function SquareNote({ ui, square }: { ui: UiController; square: Square }) {
  const choice = ui.pending.value ? null : ui.pointedChoice.value;
  const [piece, terrain = "open"] = [pieceAt(ui.view, square), terrainAt(ui.field, square)];
  return (
    <div class="note-on-square">
      {choice ? <ChoiceDetails choice={choice} /> : piece && <ElementHead ui={ui} piece={piece} />}
      <small>
        Square {square} · {capital(terrain)}: {GOINGS[terrain]}
      </small>
    </div>
  );
}

function Pointed({ ui }: { ui: UiController }) {
  const square = ui.playback.playing.value ? null : ui.pointed.value;
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={square}>
        {square && <SquareNote ui={ui} square={square} />}
      </div>
      {square && (
        <div aria-hidden="true">
          <Callout camera={ui.camera} at={ui.lattice.centre(square)}>
            <SquareNote ui={ui} square={square} />
          </Callout>
        </div>
      )}
    </>
  );
}

/** Dice stay a moment once play goes on. Until then they are in the panel. */
function FadingDice({ ui }: { ui: UiController }) {
  const entry = ui.lastCombat.value;
  if (!entry?.combat || !ui.isMyTurn.value) return null;
  return (
    <div key={entry.n} class="throw fading" aria-hidden="true">
      <Outcome combat={entry.combat} named />
    </div>
  );
}

export function Board({ ui }: { ui: UiController }) {
  const { lattice, field } = ui;
  const gestures = useMemo(() => new Gestures(ui), [ui]);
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
        camera={ui.camera}
        label="The field. Arrow keys move the cursor, and with Shift gather a group. Enter picks, N takes the next element, G its whole line, U undoes and Escape lets go."
        ground={ground}
        onPoint={(at) => gestures.point(at)}
        onPick={(at, byTouch, shift) => void gestures.pick(at, byTouch, shift)}
        onDragFrom={(at) => gestures.grip(at)}
        onKey={(key, shift) => gestures.press(key, shift)}
      >
        <UnderPieces ui={ui} />
        <Pieces ui={ui} />
        <OverPieces ui={ui} />
        <CursorMarks ui={ui} />
        <AdviceMarks session={ui.session} centre={(square) => lattice.centre(square)} />
      </Viewport>
      <Pointed ui={ui} />
      <FadingDice ui={ui} />
    </>
  );
}
