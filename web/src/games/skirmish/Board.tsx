import { useMemo } from "preact/hooks";
import { Callout, Viewport } from "../../board/Viewport";
import { Dice } from "../../art/Die";
import { centre } from "../../hex/geometry";
import { Ground, HexNumbers } from "../../hex/Ground";
import { capital } from "../../words";
import { Terms } from "./Choices";
import { OverPieces, Pointing, UnderPieces } from "./Marks";
import type { Orders } from "./orders";
import { Factors } from "./PieceCard";
import { hexesOf, nameOf, ownerOf, piecesAt, type Entry } from "./pieces";
import { Pieces, Roadworks } from "./Placed";
import type { Hex } from "./wire";

function HexNote({ orders, hex }: { orders: Orders; hex: Hex }) {
  const { scenario, view } = orders;
  const ground = scenario.map.hexes.find((candidate) => candidate.hex === hex);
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
      {ground && (
        <small>
          {hex} · {capital(ground.terrain)}
          {ground.height > 0 && `, height ${ground.height}`}
        </small>
      )}
    </>
  );
}

function Pointed({ orders }: { orders: Orders }) {
  const hex = orders.playback.playing.value ? null : orders.pointed.value;
  const choice = orders.considered.value;
  const [from] = hexesOf(orders.view, orders.selected.value).map(centre);
  const worthANote =
    hex &&
    ((choice && choice.verb !== "face") || piecesAt(orders.view, hex).some((piece) => piece !== orders.selected.value));
  return (
    <>
      <div class="unseen" aria-live="polite" data-cursor={hex}>
        {hex && <HexNote orders={orders} hex={hex} />}
      </div>
      {worthANote && (
        <Callout camera={orders.camera} at={centre(hex)} avoid={from}>
          <HexNote orders={orders} hex={hex} />
        </Callout>
      )}
    </>
  );
}

const AFTERMATH = ["bought", "damage", "wounded", "removed", "activated"];

/** The latest throw and what came of it, if nothing else has happened since. */
function latestThrow(log: Entry[]): Entry[] {
  const start = log.findLastIndex((entry) => !AFTERMATH.includes(entry.type));
  const run = log.slice(Math.max(start, 0));
  return run[0]?.dice?.length ? run.slice(-4) : [];
}

function Throw({ orders }: { orders: Orders }) {
  const entries = latestThrow(orders.session.log.value.slice(orders.arrivedAt, orders.playback.shown.value));
  // A roll that the player is working on is in the panel.
  if (entries.length === 0 || (orders.view.roll && !orders.playback.playing.value)) return null;
  return (
    <div
      key={entries[0]?.n}
      class={`throw ${entries[0]?.seat ?? ""} ${orders.playback.playing.value ? "" : "fading"}`}
      aria-hidden="true"
    >
      {entries.map(({ n, text, dice }) => (
        <div key={n}>
          {text}
          {dice && <Dice dice={dice} />}
        </div>
      ))}
    </div>
  );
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
      </Viewport>
      <Pointed orders={orders} />
      <Throw orders={orders} />
    </>
  );
}
