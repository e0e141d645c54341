/** The painter's tool for a skirmish's zones, objectives, road ends and labels. */
import { batch } from "@preact/signals";
import { amended, textOf } from "../../../drafts/tomlData";
import type { TomlTable } from "../../../drafts/wire";
import { NumberEntry, TextEntry } from "../../../painter/controls";
import type { MapEditorState, Tool } from "../../../painter/MapEditorState";
import { BrushShapes, EraserButton } from "../../../painter/Palettes";
import { Toggles } from "../../../ui/Switch";
import { capital, counted } from "../../../words";
import { areaBrush, offeredAreas, withoutArea } from "./brushes";
import type { Area, AreaKind, DraftMap } from "./mapFormat";

const KINDS = { zone: "Zones", objective: "Objectives", road_end: "Road ends", labels: "Labels" };
type Kind = keyof typeof KINDS;

const USES: Record<AreaKind, string> = {
  zone: "Paint where each side sets up. Zones count when the setting for deployment is “zones”.",
  objective: "Paint ground that scores for the side that holds it.",
  road_end:
    "Paint the road hexes at the edge by which a convoy comes and goes. With none, the first and last columns serve.",
};

type Editor = MapEditorState<DraftMap>;

const KIND: { first: Kind } = { first: "zone" };
const AREA = { first: 0 };

export function selectArea(editor: MapEditorState, kind: Kind, index: number): void {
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
  const index = selectedArea(editor, kind);
  const area = map[kind][index];
  const amend = (changes: TomlTable) => {
    const change = (one: Area, at: number) => (at === index ? { ...one, details: amended(one.details, changes) } : one);
    editor.edit((old) => ({ ...old, [kind]: old[kind].map(change) }));
  };
  const select = (place: number) => ([editor.option(AREA).value, editor.erasing.value] = [place, false]);
  const options = offeredAreas(map, kind).map(({ details, hexes }, place) => {
    const isNew = kind === "objective" && place === map[kind].length;
    const name = isNew ? "New objective" : capital(textOf(details.name)) || "No name";
    return [place, name, counted(hexes.length, "hex", "hexes")] as const;
  });
  return (
    <>
      <Toggles label={KINDS[kind]} value={editor.erasing.value ? undefined : index} options={options} onChange={select}>
        <EraserButton editor={editor} />
      </Toggles>
      {area && (
        <div class="painter-form" key={`${kind} ${index}`}>
          <TextEntry label="Name" value={textOf(area.details.name)} onEnter={(name) => name && amend({ name })} />
          {kind === "objective" && (
            <NumberEntry label="Points" value={area.details.points} onEnter={(points) => amend({ points })} />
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
  const kinds = Object.entries(KINDS) as [Kind, string][];
  const select = (other: Kind) => selectArea(editor, other, 0);
  return (
    <>
      <Toggles class="painter-kinds" label="Kind of site" value={kind} options={kinds} onChange={select} />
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
