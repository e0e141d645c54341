/** The choices of the tools that paint. */
import { useId, useMemo } from "preact/hooks";
import { centre, RADIUS } from "../hex/geometry";
import { Lines } from "../hex/Ground";
import { hexPath } from "../hex/outline";
import { RuleLink } from "../ui/RuleBook";
import { capital } from "../words";
import { ToggleButton, Icon } from "./controls";
import { readMap } from "./document";
import type { MapEditorState, ShapeName } from "./MapEditorState";
import { TERRAINS } from "./terrain";
import { GameGround } from "./Layers";
import { hexesBetween, LINES, ROAD, type Game, type Line } from "./editableMap";
import { MEADOW } from "./FlatMap";

const SHAPES: Record<ShapeName, string> = {
  Small: "One hex",
  Medium: "Seven hexes",
  Large: "Nineteen hexes",
  Fill: "All the ground of one kind that joins the hex",
  Alike: "Every hex that has this one's colour in the photo",
};

const LINE_USES: Record<Line, string> = {
  rough: "A rough line costs more to cross: the edge of a wood, a ditch, a stream.",
  wall: "A wall stops movement, melee and sight.",
  barrier: "A barrier stops movement and melee, but not sight or shots: a hedge, a fence.",
};

const GROUND_USES: Record<string, string> = {
  "~": "Water cannot be entered.",
  "#": "Rocks cannot be entered. To block sight, give them height too.",
  x: "A gap is no hex at all, for a map that is not a rectangle. Paint any ground to fill it again.",
  ",": "Scrub plays as clear ground. To slow figures, draw rough lines round it.",
  ":": "A field plays as clear ground. To fence it, draw lines round it.",
  ".": "Clear ground rubs out any other.",
};

const SAMPLE = "0101";
const ROUND_SAMPLE = hexesBetween(SAMPLE, "0202");
const SAMPLE_BOX = [centre(SAMPLE).x - RADIUS - 1, centre(SAMPLE).y - RADIUS + 2, 2 * RADIUS + 2, 2 * RADIUS - 4].join(
  " ",
);

function Swatch({ game, mark }: { game: Game; mark: string }) {
  const clip = useId();
  const art = useMemo(
    () => <GameGround map={readMap(game, { terrain: `${mark + mark}\n`.repeat(2) })} hexes={ROUND_SAMPLE} />,
    [game, mark],
  );
  return (
    <svg viewBox={SAMPLE_BOX} aria-hidden="true">
      <clipPath id={clip}>
        <path d={hexPath(SAMPLE, RADIUS - 2)} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>{art}</g>
      <path d={hexPath(SAMPLE, RADIUS - 2)} fill="none" stroke="#5b503c" stroke-width="1.5" />
    </svg>
  );
}

export function BrushShapes({ editor }: { editor: MapEditorState }) {
  const names = (Object.keys(SHAPES) as ShapeName[]).filter((name) => name !== "Alike" || editor.underlay.photo.value);
  return (
    <>
      <div class="row switch" role="group" aria-label="Brush">
        {names.map((name) => (
          <ToggleButton
            key={name}
            title={SHAPES[name]}
            on={editor.shape.value === name}
            onPick={() => (editor.shape.value = name)}
          >
            {name}
          </ToggleButton>
        ))}
      </div>
      {editor.shape.value === "Alike" && <small>Pick a hex, and all of its colour in the photo are painted.</small>}
    </>
  );
}

export function EraserButton({ editor: { erasing } }: { editor: MapEditorState }) {
  return (
    <ToggleButton on={erasing.value} onPick={() => (erasing.value = !erasing.value)}>
      <Icon name="rubber" />
      Rub out
    </ToggleButton>
  );
}

export function TerrainPalette({ editor }: { editor: MapEditorState }) {
  const { game, terrain } = editor;
  return (
    <>
      <div class="painter-swatches" role="group" aria-label="Ground">
        {TERRAINS[game]
          .filter(({ mark }) => mark !== ROAD)
          .map(({ mark, name }) => (
            <ToggleButton key={mark} on={terrain.value === mark} onPick={() => (terrain.value = mark)}>
              <Swatch game={game} mark={mark} />
              {capital(name)}
            </ToggleButton>
          ))}
      </div>
      <BrushShapes editor={editor} />
      {game === "skirmish" ? (
        <small>
          {GROUND_USES[terrain.value]} <RuleLink rule="K1" />
        </small>
      ) : (
        <small>A battle’s field is drawn to suit the ground of its hex.</small>
      )}
    </>
  );
}

export function HeightPalette({ editor }: { editor: MapEditorState }) {
  return (
    <>
      <div class="switch painter-heights" role="group" aria-label="Height">
        {Array.from({ length: 10 }, (_, height) => (
          <ToggleButton key={height} on={editor.height.value === height} onPick={() => (editor.height.value = height)}>
            {height}
          </ToggleButton>
        ))}
      </div>
      <BrushShapes editor={editor} />
      <small>
        Paint a hill from its foot up, and level it with 0. High ground blocks sight. <RuleLink rule="K1" />
      </small>
    </>
  );
}

export function RoadPalette({ editor }: { editor: MapEditorState }) {
  const { game, erasing } = editor;
  return (
    <>
      <div class="row switch" role="group" aria-label="Roads">
        <ToggleButton on={!erasing.value} onPick={() => (erasing.value = false)}>
          <Icon name="Roads" />
          Lay road
        </ToggleButton>
        <EraserButton editor={editor} />
      </div>
      {game === "skirmish" && <BrushShapes editor={editor} />}
      <small>
        {game === "skirmish"
          ? "Paint the hexes of the road. A convoy needs it to run from one edge of the map to another."
          : erasing.value
            ? "Drag along a road or across it, or pick a hex to clear it."
            : "Drag from hex to hex, or pick the two ends of a straight road."}
      </small>
    </>
  );
}

export function LinePalette({ editor }: { editor: MapEditorState }) {
  const { line, erasing, shape } = editor;
  const round = shape.value === "Fill";
  const take = (kind: Line) => {
    line.value = kind;
    erasing.value = false;
  };
  return (
    <>
      <div class="painter-swatches" role="group" aria-label="Line">
        {LINES.map((kind) => (
          <ToggleButton key={kind} on={!erasing.value && line.value === kind} onPick={() => take(kind)}>
            <svg viewBox={SAMPLE_BOX} aria-hidden="true">
              <path d={hexPath(SAMPLE)} fill={MEADOW} />
              <Lines kind={kind} lines={(["SW", "S", "SE"] as const).map((side) => ({ hex: SAMPLE, side }))} />
            </svg>
            {capital(kind)}
          </ToggleButton>
        ))}
        <EraserButton editor={editor} />
      </div>
      <div class="row switch" role="group" aria-label="Brush">
        <ToggleButton on={!round} onPick={() => (shape.value = "Small")}>
          Along sides
        </ToggleButton>
        <ToggleButton on={round} onPick={() => (shape.value = "Fill")}>
          Round a patch
        </ToggleButton>
      </div>
      <small>
        {round ? "Pick a wood, a field or a hill, for its whole edge." : "Drag along sides, or pick one."}{" "}
        {!erasing.value && LINE_USES[line.value]} <RuleLink rule="K1" />
      </small>
    </>
  );
}
