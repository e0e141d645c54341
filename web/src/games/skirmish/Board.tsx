import { useMemo } from "preact/hooks";
import { Callout, Viewport } from "../../board/Viewport";
import { centre } from "../../hex/geometry";
import { Ground, HexNumbers, landOf } from "../../hex/Ground";
import { AdviceMarks } from "../../shell/Advice";
import { DiceRoll } from "../../shell/DiceRoll";
import { capital, counted } from "../../words";
import { ChoiceDetails } from "./Choices";
import { OverPieces, CursorMarks, UnderPieces } from "./Marks";
import type { UiController } from "./controller";
import { Factors } from "./PieceCard";
import { nameOf, ownerOf, piecesAt } from "./pieces";
import { Pieces, PlacedRoadblock } from "./Placed";
import { standing } from "./Score";
import type { Hex } from "./wire";

function HexNote({ ui, hex }: { ui: UiController; hex: Hex }) {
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

function Pointed({ ui }: { ui: UiController }) {
  const hex = ui.playback.playing.value ? null : ui.pointed.value;
  const onMap = landOf(ui.scenario.map).some((ground) => ground.hex === hex);
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={hex}>
        {hex && <HexNote ui={ui} hex={hex} />}
      </div>
      {hex && (onMap || ui.shownChoice.value) && (
        <Callout camera={ui.camera} at={centre(hex)}>
          <HexNote ui={ui} hex={hex} />
        </Callout>
      )}
    </>
  );
}

/** Dice stay a moment once play goes on. While they are played out or worked on, they are in the panel. */
function FadingDice({ ui }: { ui: UiController }) {
  const entries = ui.latestDice.value;
  if (entries.length === 0 || ui.view.roll || ui.playback.playing.value) return null;
  return <DiceRoll key={entries[0]?.n} entries={entries} look="fading" />;
}

export function Board({ ui }: { ui: UiController }) {
  const { map } = ui.scenario;
  const ground = useMemo(
    () => (
      <>
        <Ground map={map} />
        <HexNumbers map={map} />
      </>
    ),
    [map],
  );
  return (
    <>
      <Viewport
        camera={ui.camera}
        label="The board. Arrow keys move the cursor, Enter picks, N takes the next piece, U undoes and Escape lets go."
        ground={ground}
        onPoint={(at) => ui.point(at)}
        onPick={(at, byTouch) => void ui.pick(at, byTouch)}
        onKey={(key) => ui.press(key)}
      >
        <UnderPieces ui={ui} />
        <PlacedRoadblock view={ui.view} />
        <Pieces ui={ui} />
        <OverPieces ui={ui} />
        <CursorMarks ui={ui} />
        <AdviceMarks session={ui.session} centre={centre} />
      </Viewport>
      <Pointed ui={ui} />
      <FadingDice ui={ui} />
    </>
  );
}
