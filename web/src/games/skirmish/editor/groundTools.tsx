/** The painter's tools for a skirmish's heights, roads and lines. */
import { Lines } from "../../../hex/Ground";
import { hexPath } from "../../../hex/outline";
import { ToggleButton } from "../../../painter/controls";
import { MEADOW } from "../../../painter/FlatMap";
import type { EditorProps, Tool } from "../../../painter/MapEditorState";
import { BrushShapes, EraserButton, RoadSwitch, SAMPLE, SAMPLE_BOX } from "../../../painter/Palettes";
import { RuleLink } from "../../../ui/RuleBook";
import { Toggles } from "../../../ui/Switch";
import { capital } from "../../../words";
import { heightBrush, lineBrush, roadBrush } from "./brushes";
import { LINES, type Line } from "./mapFormat";

const HEIGHT = { first: 1 };
const LINE: { first: Line } = { first: "rough" };

const LINE_SHAPES = [["Small", "Along sides"] as const, ["Fill", "Round a patch"] as const];

const LINE_USES: Record<Line, string> = {
  rough: "A rough line costs more to cross: the edge of a wood, a ditch, a stream.",
  wall: "A wall stops movement, melee and sight.",
  barrier: "A barrier stops movement and melee, but not sight or shots: a hedge, a fence.",
};

function HeightPalette({ editor }: EditorProps) {
  const selected = editor.option(HEIGHT);
  return (
    <>
      <div class="switch painter-heights" role="group" aria-label="Height">
        {Array.from({ length: 10 }, (_, height) => (
          <ToggleButton key={height} on={selected.value === height} onPick={() => (selected.value = height)}>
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

function RoadPalette({ editor }: EditorProps) {
  return (
    <>
      <RoadSwitch editor={editor} />
      <BrushShapes editor={editor} />
      <small>Paint the hexes of the road. A convoy needs it to run from one edge of the map to another.</small>
    </>
  );
}

function LinePalette({ editor }: EditorProps) {
  const [line, { erasing, shape }] = [editor.option(LINE), editor];
  const round = shape.value === "Fill";
  const select = (kind: Line) => {
    line.value = kind;
    erasing.value = false;
  };
  return (
    <>
      <div class="painter-swatches" role="group" aria-label="Line">
        {LINES.map((kind) => (
          <ToggleButton key={kind} on={!erasing.value && line.value === kind} onPick={() => select(kind)}>
            <svg viewBox={SAMPLE_BOX} aria-hidden="true">
              <path d={hexPath(SAMPLE)} fill={MEADOW} />
              <Lines kind={kind} lines={(["SW", "S", "SE"] as const).map((side) => ({ hex: SAMPLE, side }))} />
            </svg>
            {capital(kind)}
          </ToggleButton>
        ))}
        <EraserButton editor={editor} />
      </div>
      <Toggles label="Brush" value={shape.value} options={LINE_SHAPES} onChange={(to) => (shape.value = to)} />
      <small>
        {round ? "Pick a wood, a field or a hill, for its whole edge." : "Drag along sides, or pick one."}{" "}
        {!erasing.value && LINE_USES[line.value]} <RuleLink rule="K1" />
      </small>
    </>
  );
}

export const groundTools: Tool[] = [
  {
    name: "Heights",
    Panel: HeightPalette,
    brush: (editor) => heightBrush(editor.option(HEIGHT).value, editor.brushShape.value),
    showsHeights: true,
  },
  { name: "Roads", Panel: RoadPalette, brush: ({ erasing, brushShape }) => roadBrush(erasing.value, brushShape.value) },
  {
    name: "Lines",
    Panel: LinePalette,
    brush: (editor) =>
      lineBrush(editor.erasing.value ? undefined : editor.option(LINE).value, editor.shape.value === "Fill"),
    onSides: true,
  },
];
