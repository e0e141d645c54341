import { useMemo } from "preact/hooks";
import { Ground, HexNumbers, landOf } from "../../hex/Ground";
import { DiceRoll } from "../../shell/DiceRoll";
import { GameBoard } from "../../shell/GameBoard";
import { capital, counted } from "../../words";
import { ChoiceDetails } from "./Choices";
import type { UiProps } from "./controller";
import { Gestures } from "./gestures";
import { OverPieces, CursorMarks, UnderPieces } from "./Marks";
import { Factors } from "./PieceCard";
import { isOnMap, nameOf, ownerOf, piecesAt } from "./pieces";
import { Pieces, PlacedRoadblock } from "./Placed";
import { standing } from "./Score";
import type { Hex } from "./wire";

const LABEL =
  "The board. Arrow keys move the cursor, Enter picks, N takes the next piece, U undoes and Escape lets go.";

function HexNote({ ui, cell: hex }: UiProps & { cell: Hex }) {
  const { scenario, view } = ui;
  const ground = landOf(scenario.map).find((candidate) => candidate.hex === hex);
  const choice = ui.pending.value ? null : ui.shownChoice.value;
  const [piece] = piecesAt(view, hex);
  return (
    <>
      {choice && (
        <p>
          <strong>{choice.label}</strong> <ChoiceDetails ui={ui} choice={choice} />
        </p>
      )}
      {piece && (
        <div class={ownerOf(view, piece) ?? ""}>
          <strong class="owned">{nameOf(scenario, view, piece)}</strong> <Factors ui={ui} piece={piece} />
        </div>
      )}
      {scenario.map.objectives.map(({ name, hexes, points }, at) => {
        const holding = view.field?.objectives[at];
        return (
          holding &&
          hexes.includes(hex) && (
            <p key={at}>
              <strong>{name}</strong>: {counted(points, "point")} a round; {standing(holding)}.
            </p>
          )
        );
      })}
      {ground && (
        <small>
          Hex {hex} · {capital(ground.terrain)}
          {ground.height > 0 && `, height ${ground.height}`}
        </small>
      )}
    </>
  );
}

/** Dice stay a moment once play goes on. While they are played out or worked on, they are in the panel. */
function FadingDice({ ui }: UiProps) {
  const entries = ui.latestDice.value;
  if (entries.length === 0 || ui.view.roll || ui.playback.playing.value) return null;
  return <DiceRoll key={entries[0]?.n} entries={entries} look="fading" />;
}

export function Board({ ui }: UiProps) {
  const { map } = ui.scenario;
  const ground = useMemo(() => [<Ground key="ground" map={map} />, <HexNumbers key="numbers" map={map} />], [map]);
  const hasNote = (hex: Hex) => isOnMap(ui.scenario, hex) || ui.shownChoice.value !== null;
  return (
    <>
      <GameBoard ui={ui} gestures={new Gestures(ui)} label={LABEL} Note={HexNote} ground={ground} hasNote={hasNote}>
        <UnderPieces ui={ui} />
        <PlacedRoadblock view={ui.view} />
        <Pieces ui={ui} />
        <OverPieces ui={ui} />
        <CursorMarks ui={ui} />
      </GameBoard>
      <FadingDice ui={ui} />
    </>
  );
}
