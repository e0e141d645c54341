import { useMemo } from "preact/hooks";
import { Callout, Viewport } from "../../board/Viewport";
import { centre } from "../../hex/geometry";
import { Ground, HexNumbers, landOf } from "../../hex/Ground";
import { AdviceMarks } from "../../shell/Advice";
import { Throw } from "../../shell/Throw";
import { capital, counted } from "../../words";
import { Terms } from "./Choices";
import { OverPieces, Pointing, UnderPieces } from "./Marks";
import type { Orders } from "./orders";
import { Factors } from "./PieceCard";
import { nameOf, ownerOf, piecesAt } from "./pieces";
import { Pieces, Roadworks } from "./Placed";
import { standing } from "./Score";
import type { Hex } from "./wire";

function HexNote({ orders, hex }: { orders: Orders; hex: Hex }) {
  const { scenario, view } = orders;
  const ground = landOf(scenario.map).find((candidate) => candidate.hex === hex);
  const choice = orders.pinned.value ? null : orders.considered.value;
  const [piece] = piecesAt(view, hex);
  return (
    <>
      {choice && (
        <p>
          <strong>{choice.label}</strong> <Terms orders={orders} choice={choice} />
        </p>
      )}
      {piece && (
        <div class={ownerOf(view, piece) ?? ""}>
          <strong class="owned">{nameOf(scenario, view, piece)}</strong> <Factors orders={orders} piece={piece} />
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

function Pointed({ orders }: { orders: Orders }) {
  const hex = orders.playback.playing.value ? null : orders.pointed.value;
  const onMap = landOf(orders.scenario.map).some((ground) => ground.hex === hex);
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={hex}>
        {hex && <HexNote orders={orders} hex={hex} />}
      </div>
      {hex && (onMap || orders.considered.value) && (
        <Callout camera={orders.camera} at={centre(hex)}>
          <HexNote orders={orders} hex={hex} />
        </Callout>
      )}
    </>
  );
}

/** Dice stay a moment once play goes on. While they are played out or worked on, they are in the panel. */
function LastThrow({ orders }: { orders: Orders }) {
  const entries = orders.throwing.value;
  if (entries.length === 0 || orders.view.roll || orders.playback.playing.value) return null;
  return <Throw key={entries[0]?.n} entries={entries} look="fading" />;
}

export function Board({ orders }: { orders: Orders }) {
  const { map } = orders.scenario;
  const ground = useMemo(
    () => (
      <>
        <Ground sheet={map} />
        <HexNumbers sheet={map} />
      </>
    ),
    [map],
  );
  return (
    <>
      <Viewport
        camera={orders.camera}
        label="The board. Arrow keys move the cursor, Enter picks, N takes the next piece, U undoes and Escape lets go."
        ground={ground}
        onPoint={(at) => orders.point(at)}
        onPick={(at, byTouch) => void orders.pick(at, byTouch)}
        onKey={(key) => orders.press(key)}
      >
        <UnderPieces orders={orders} />
        <Roadworks view={orders.view} />
        <Pieces orders={orders} />
        <OverPieces orders={orders} />
        <Pointing orders={orders} />
        <AdviceMarks session={orders.session} centre={centre} />
      </Viewport>
      <Pointed orders={orders} />
      <LastThrow orders={orders} />
    </>
  );
}
