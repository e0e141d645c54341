/** The terrain palette, and the controls that the games' tools share. */
import { useId, useMemo } from "preact/hooks";
import { centre, RADIUS } from "../hex/geometry";
import { hexPath } from "../hex/outline";
import { Toggles } from "../ui/Switch";
import { capital } from "../words";
import { Icon, ToggleButton } from "./controls";
import { readMap } from "./document";
import { hexesBetween, terrainOf } from "./editableMap";
import type { EditorProps, MapClient, ShapeName } from "./MapEditorState";

const SHAPES: Record<ShapeName, string> = {
  Small: "One hex",
  Medium: "Seven hexes",
  Large: "Nineteen hexes",
  Fill: "All the ground of one kind that joins the hex",
  Alike: "Every hex that has this one's colour in the photo",
};

/** The hex that a swatch shows. */
export const SAMPLE = "0101";
const ROUND_SAMPLE = hexesBetween(SAMPLE, "0202");
const { x, y } = centre(SAMPLE);
export const SAMPLE_BOX = `${x - RADIUS - 1} ${y - RADIUS + 2} ${2 * RADIUS + 2} ${2 * RADIUS - 4}`;

function Swatch({ client, mark }: { client: MapClient; mark: string }) {
  const clip = useId();
  const art = useMemo(
    () => (
      <client.Ground map={readMap(client.format, { terrain: `${mark + mark}\n`.repeat(2) })} hexes={ROUND_SAMPLE} />
    ),
    [client, mark],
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

export function BrushShapes({ editor: { shape, underlay } }: EditorProps) {
  const names = (Object.keys(SHAPES) as ShapeName[]).filter((name) => name !== "Alike" || underlay.photo.value);
  const options = names.map((name) => [name, name, SHAPES[name]] as const);
  return (
    <>
      <Toggles label="Brush" value={shape.value} options={options} onChange={(name) => (shape.value = name)} />
      {shape.value === "Alike" && <small>Pick a hex, and all of its colour in the photo are painted.</small>}
    </>
  );
}

export function EraserButton({ editor: { erasing } }: EditorProps) {
  return (
    <ToggleButton on={erasing.value} onPick={() => (erasing.value = !erasing.value)}>
      <Icon name="eraser" />
      Rub out
    </ToggleButton>
  );
}

export function TerrainPalette({ editor }: EditorProps) {
  const { palette } = editor.client;
  const selected = editor.option(palette);
  return (
    <>
      <div class="painter-swatches" role="group" aria-label="Ground">
        {palette.marks.map((mark) => (
          <ToggleButton key={mark} on={selected.value === mark} onPick={() => (selected.value = mark)}>
            <Swatch client={editor.client} mark={mark} />
            {capital(terrainOf(editor.map.peek(), mark)?.name ?? "")}
          </ToggleButton>
        ))}
      </div>
      <BrushShapes editor={editor} />
      <palette.Help mark={selected.value} />
    </>
  );
}

export function RoadSwitch({ editor }: EditorProps) {
  return (
    <div class="row switch" role="group" aria-label="Roads">
      <ToggleButton on={!editor.erasing.value} onPick={() => (editor.erasing.value = false)}>
        <Icon name="Roads" />
        Lay road
      </ToggleButton>
      <EraserButton editor={editor} />
    </div>
  );
}
