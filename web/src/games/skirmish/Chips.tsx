/** Pieces away from the board. */
import { Tag } from "../../board/Marks";
import type { UiProps } from "./controller";
import { CartCounter, FigureCounter, Timber, TokenCounter } from "./Counters";
import { figureOf, kindOf, nameOf, ownerOf, profileOf } from "./pieces";
import type { PieceId } from "./wire";

type Props = UiProps & { piece: PieceId };

export function Chip({ ui: { scenario, view }, piece }: Props) {
  const seat = ownerOf(view, piece) ?? "blue";
  const profile = profileOf(scenario, view, piece);
  const kind = kindOf(piece);
  return (
    <svg class="chip" viewBox="-22 -22 45 45" aria-hidden="true">
      {profile && (
        <FigureCounter seat={seat} profile={profile} caption={piece} wounds={figureOf(view, piece)?.wounds} />
      )}
      {kind === "token" && <TokenCounter seat={seat} caption={piece} />}
      <g transform="rotate(45) scale(0.52)">
        {kind === "cart" && <CartCounter seat={seat} />}
        {kind === "roadblock" && <Timber length={1.9} />}
      </g>
      {kind === "cart" && <Tag text={piece} x={11} y={14} />}
    </svg>
  );
}

/** It selects the piece. */
export function PieceButton({ ui, piece, pressed }: Props & { pressed?: boolean }) {
  const name = nameOf(ui.scenario, ui.view, piece);
  return (
    <button aria-label={name} title={name} aria-pressed={pressed} onClick={() => ui.select(piece)}>
      <Chip ui={ui} piece={piece} />
    </button>
  );
}
