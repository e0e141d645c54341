/** The pieces in their places. */
import { Tag } from "../../board/Marks";
import { Sliding, type Pose } from "../../board/Sliding";
import { middle } from "../../art/plane";
import { bearing, centre, directionTo } from "../../hex/geometry";
import { Lines } from "../../hex/Ground";
import { numberSetting } from "../../print/settings";
import { pace, PACES } from "../../storage/preferences";
import { CartCounter, FigureCounter, Plate, Timber, TokenCounter } from "./Counters";
import type { UiProps } from "./controller";
import { destroyerOf, kindOf, ownerOf, profileOf, ROADBLOCK } from "./pieces";
import { walkingTime } from "./animation";
import type { Choice, Hex, PieceId, Side, View } from "./wire";

/** The middle of a long piece, turned towards its first hex. */
function poseOf(hexes: Hex[]): Pose {
  const points = hexes.map(centre);
  const [head, tail] = [points[0], points.at(-1)];
  return { ...middle(points), turn: head && tail && head !== tail ? bearing(directionTo(tail, head)) : 0 };
}

function Roadblock({ hexes, barriers }: { hexes: Hex[]; barriers: Side[] }) {
  return (
    <g>
      <Sliding at={poseOf(hexes)} route={[]} milliseconds={0}>
        <Timber length={hexes.length} />
      </Sliding>
      <Lines kind="barrier" lines={barriers} />
    </g>
  );
}

/** A piece as it would stand after a choice. */
export function Ghost({ ui, piece, hexes, choice }: UiProps & { piece: PieceId; hexes: Hex[]; choice: Choice }) {
  const { facing, barriers = [] } = choice;
  const seat = ownerOf(ui.view, piece) ?? "blue";
  const profile = profileOf(ui.scenario, ui.view, piece);
  return (
    <g opacity="0.72">
      {piece === ROADBLOCK && <Roadblock hexes={hexes} barriers={barriers} />}
      <Sliding at={poseOf(hexes)} route={[]} milliseconds={0}>
        {profile && <FigureCounter seat={seat} profile={profile} facing={facing} />}
        {kindOf(piece) === "cart" && <CartCounter seat={seat} />}
        {kindOf(piece) === "token" && <TokenCounter seat={seat} />}
      </Sliding>
    </g>
  );
}

export function PlacedRoadblock({ view }: { view: View }) {
  return (
    view.roadblock && (
      <g data-piece={ROADBLOCK} data-at={view.roadblock.hexes[1]}>
        <Roadblock {...view.roadblock} />
      </g>
    )
  );
}

export function Pieces({ ui }: UiProps) {
  const { scenario, view } = ui;
  const playing = ui.playback.playing.value;
  const change = ui.latest.value?.change;
  const pathOf = (piece: PieceId) => (change?.piece === piece ? (change.path ?? []) : []);
  const milliseconds = walkingTime(change?.path?.length ?? 0) * PACES[pace.value];
  // Only the side that is moving shows who has acted; afterwards it would be noise.
  const spent = (piece: PieceId, acted: boolean) =>
    acted && view.step === "action" && view.waiting_for.some((seat) => seat === ownerOf(view, piece)) && !playing;
  const named = new Set([
    ...ui.choices.value.flatMap(({ verb, piece, target }) => (["face", "lift"].includes(verb) ? [] : [piece, target])),
    ...(view.roll?.targets.map((target) => target.piece) ?? []),
  ]);
  const close = ui.camera.isCloseUp.value;
  const about = (piece: PieceId, hex: Hex | undefined) => ({
    "data-piece": piece,
    "data-at": hex,
    "data-ready": !playing && view.ready.includes(piece),
  });
  const block = view.roadblock;

  return (
    <g>
      {view.tokens.map(({ id, hex, group }) => (
        <g key={id} {...about(id, hex)}>
          <Sliding at={centre(hex)} route={[]} milliseconds={0}>
            <TokenCounter seat={destroyerOf(view) ?? "red"} caption={group?.toString()} />
            <Tag text={id} x={12} y={18} />
          </Sliding>
        </g>
      ))}
      {view.carts.map(({ id, hexes, wounds, acted }) => {
        if (hexes.length === 0) return null;
        const at = poseOf(hexes);
        const path = pathOf(id);
        return (
          <g key={id} {...about(id, hexes[0])}>
            <Sliding
              at={at}
              route={path.slice(1).map((hex, index) => poseOf([hex, path[index] ?? hex]))}
              milliseconds={milliseconds}
            >
              <CartCounter seat={view.protector ?? "blue"} spent={spent(id, acted)} />
              <g transform={`translate(0 16) rotate(${-(at.turn ?? 0)})`}>
                <Tag text={id} y={-7} />
                <g transform="translate(0 7)">
                  <Plate wounds={wounds} of={Math.max(wounds, numberSetting(scenario, "cart_wounds"))} />
                </g>
              </g>
            </Sliding>
          </g>
        );
      })}
      {view.figures.map(({ id, seat, hex, facing, wounds, acted, using, target, profile: index }) => {
        const profile = scenario.profiles[index];
        if (!hex || !profile) return null;
        return (
          <g key={id} {...about(id, hex)}>
            <Sliding at={centre(hex)} route={pathOf(id).map(centre)} milliseconds={milliseconds}>
              <FigureCounter {...{ seat, profile, facing, wounds }} spent={spent(id, acted)} />
              {(close || named.has(id) || target) && (
                <Tag text={id} x={facing === "NE" ? -12 : 14} y={facing === "N" ? -9 : -16} scale={0.8} />
              )}
              {using.length > 0 && (
                <path
                  d="M17-2l2.4 5 5.4.7-4 3.8 1 5.4-4.8-2.6-4.8 2.6 1-5.4-4-3.8 5.4-.7z"
                  fill="#fff"
                  stroke="#1d1912"
                />
              )}
            </Sliding>
          </g>
        );
      })}
      {block && block.wounds > 0 && (
        <Sliding at={middle(block.hexes.slice(0, 2).map(centre))} route={[]} milliseconds={0}>
          <Plate wounds={block.wounds} of={Math.max(block.wounds, numberSetting(scenario, "roadblock_wounds"))} />
        </Sliding>
      )}
    </g>
  );
}
