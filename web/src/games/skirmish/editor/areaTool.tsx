/** The painter's tool for a skirmish's zones, objectives, road ends and labels. */
import { batch } from "@preact/signals";
import { amended, numberOf, textOf } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import { numberIn, TextEntry, ToggleButton } from "../../../painter/controls";
import type { MapEditorState, Tool } from "../../../painter/MapEditorState";
import { BrushShapes, EraserButton } from "../../../painter/Palettes";
import { capital, counted } from "../../../words";
import { areaBrush, offeredAreas, withoutArea } from "./brushes";
import type { AreaKind, DraftMap } from "./mapFormat";

const KINDS = { zone: "Zones", objective: "Objectives", road_end: "Road ends", labels: "Labels" };

const USES: Record<AreaKind, string> = {
  zone: "Paint where each side sets up. Zones count when the setting for deployment is “zones”.",
  objective: "Paint ground that scores for the side that holds it.",
  road_end:
    "Paint the road hexes at the edge by which a convoy comes and goes. With none, the first and last columns serve.",
};

type Editor = MapEditorState<DraftMap>;

const KIND: { first: keyof typeof KINDS } = { first: "zone" };
const AREA = { first: 0 };

export function selectArea(editor: MapEditorState, kind: keyof typeof KINDS, index: number): void {
  batch(() => {
    editor.selectTool("Sites");
    editor.option(KIND).value = kind;
    editor.option(AREA).value = index;
  });
}

/** An undo may have removed the one that was selected. */
function selectedArea(editor: Editor, kind: AreaKind): number {
  return Math.min(editor.option(AREA).value, offeredAreas(editor.map.value, kind).length - 1);
}

function Areas({ editor, kind }: { editor: Editor; kind: AreaKind }) {
  const map = editor.map.value;
  const areas = offeredAreas(map, kind);
  const index = selectedArea(editor, kind);
  const area = map[kind][index];
  const amend = (changes: TomlTable) =>
    editor.edit((old) => ({
      ...old,
      [kind]: old[kind].map((one, place) =>
        place === index ? { ...one, details: amended(one.details, changes) } : one,
      ),
    }));
  const select = (place: number) =>
    batch(() => {
      editor.option(AREA).value = place;
      editor.erasing.value = false;
    });
  return (
    <>
      <div class="row switch" role="group" aria-label={KINDS[kind]}>
        {areas.map(({ details, hexes }, place) => (
          <ToggleButton
            key={place}
            title={counted(hexes.length, "hex", "hexes")}
            on={place === index && !editor.erasing.value}
            onPick={() => select(place)}
          >
            {kind === "objective" && place === map[kind].length
              ? "New objective"
              : capital(textOf(details.name)) || "No name"}
          </ToggleButton>
        ))}
        <EraserButton editor={editor} />
      </div>
      {area && (
        <div class="painter-form" key={`${kind} ${index}`}>
          <TextEntry label="Name" value={textOf(area.details.name)} onEnter={(name) => name && amend({ name })} />
          {kind === "objective" && (
            <TextEntry
              label="Points"
              type="number"
              value={String(numberOf(area.details.points) ?? "")}
              onEnter={(text) => amend({ points: numberIn(text) })}
            />
          )}
          <button onClick={() => editor.edit((old) => withoutArea(old, kind, index))}>Remove</button>
        </div>
      )}
      <BrushShapes editor={editor} />
      <small>{USES[kind]}</small>
    </>
  );
}

function Labels({ editor }: { editor: Editor }) {
  const hex = editor.selectedHex.value;
  if (!hex) return <small>Pick a hex to print a name there, or to change the one that it has.</small>;
  const text = textOf(editor.map.value.labels[hex]);
  const write = (words: string) =>
    editor.edit((map) => ({ ...map, labels: amended(map.labels, { [hex]: words || undefined }) }));
  return (
    <div class="painter-form" key={hex}>
      <TextEntry label={`Label at ${hex}`} autoFocus value={text} onEnter={write} />
      <button disabled={!text} onClick={() => write("")}>
        Remove
      </button>
    </div>
  );
}

function Panel({ editor }: { editor: Editor }) {
  const kind = editor.option(KIND).value;
  return (
    <>
      <div class="painter-kinds" role="group" aria-label="Kind of site">
        {(Object.keys(KINDS) as (keyof typeof KINDS)[]).map((other) => (
          <ToggleButton key={other} on={other === kind} onPick={() => selectArea(editor, other, 0)}>
            {KINDS[other]}
          </ToggleButton>
        ))}
      </div>
      {kind === "labels" ? <Labels editor={editor} /> : <Areas editor={editor} kind={kind} />}
    </>
  );
}

export const areaTool: Tool<DraftMap> = {
  name: "Sites",
  Panel,
  brush(editor) {
    const kind = editor.option(KIND).value;
    if (kind === "labels") return undefined;
    return areaBrush(kind, selectedArea(editor, kind), editor.erasing.value, editor.brushShape.value);
  },
  tap: (editor, hex) => (editor.selectedHex.value = hex),
};
