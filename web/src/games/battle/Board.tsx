import { useMemo } from "preact/hooks";
import { GameBoard } from "../../shell/GameBoard";
import { capital } from "../../words";
import { ElementHead, ChoiceDetails } from "./Cards";
import { Outcome } from "./Combat";
import type { UiProps } from "./controller";
import { Field } from "./Field";
import { Gestures } from "./gestures";
import { OverPieces, Pieces, CursorMarks, UnderPieces } from "./Marks";
import { GOINGS, pieceAt, terrainAt } from "./pieces";
import type { Square } from "./wire";

const LABEL =
  "The field. Arrow keys move the cursor, and with Shift gather a group. Enter picks, N takes the next element, G its whole line, U undoes and Escape lets go.";

function SquareNote({ ui, cell: square }: UiProps & { cell: Square }) {
  const choice = ui.pending.value ? null : ui.pointedChoice;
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

/** Dice stay a moment once play goes on. Until then they are in the panel. */
function FadingDice({ ui }: UiProps) {
  const entry = ui.lastCombat.value;
  if (!entry?.combat || !ui.isMyTurn.value) return null;
  return (
    <div key={entry.n} class="dice-roll fading" aria-hidden="true">
      <Outcome combat={entry.combat} named />
    </div>
  );
}

export function Board({ ui }: UiProps) {
  const { lattice, field } = ui;
  const ground = useMemo(() => <Field lattice={lattice} field={field} numbered />, [lattice, field]);
  return (
    <>
      <GameBoard ui={ui} gestures={new Gestures(ui)} label={LABEL} Note={SquareNote} ground={ground} key={field.join()}>
        <UnderPieces ui={ui} />
        <Pieces ui={ui} />
        <OverPieces ui={ui} />
        <CursorMarks ui={ui} />
      </GameBoard>
      <FadingDice ui={ui} />
    </>
  );
}
