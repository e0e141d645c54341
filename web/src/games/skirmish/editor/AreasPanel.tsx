/** A skirmish's zones, objectives, road ends and labels. */
import { batch } from "@preact/signals";
import type { TomlTable } from "../../../drafts/wire";
import { capital, counted } from "../../../words";
import { offered, withLabel, withoutArea } from "../../../painter/brush";
import { ToggleButton, TextEntry, numberIn } from "../../../painter/controls";
import type { MapEditorState } from "../../../painter/MapEditorState";
import { EraserButton, BrushShapes } from "../../../painter/Palettes";
import { amended, numberOf, textOf, type AreaKind } from "../../../painter/editableMap";

const KINDS = { zone: "Zones", objective: "Objectives", road_end: "Road ends", labels: "Labels" };

const USES: Record<AreaKind, string> = {
  zone: "Paint where each side sets up. Zones count when the setting for deployment is “zones”.",
  objective: "Paint ground that scores for the side that holds it.",
  road_end:
    "Paint the road hexes at the edge by which a convoy comes and goes. With none, the first and last columns serve.",
};

function Areas({ editor, kind }: { editor: MapEditorState; kind: AreaKind }) {
  const map = editor.map.value;
  const areas = offered(map, kind);
  const index = editor.selectedArea(kind);
  const area = map[kind][index];
  const amend = (changes: TomlTable) =>
    editor.edit((old) => ({
      ...old,
      [kind]: old[kind].map((one, place) =>
        place === index ? { ...one, details: amended(one.details, changes) } : one,
      ),
    }));
  const take = (place: number) =>
    batch(() => {
      editor.area.value = place;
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
            onPick={() => take(place)}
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

function Labels({ editor }: { editor: MapEditorState }) {
  const hex = editor.selectedHex.value;
  if (!hex) return <small>Pick a hex to print a name there, or to change the one that it has.</small>;
  const text = textOf(editor.map.value.labels[hex]);
  const write = (words: string) => editor.edit((map) => withLabel(map, hex, words));
  return (
    <div class="painter-form" key={hex}>
      <TextEntry label={`Label at ${hex}`} eager value={text} onEnter={write} />
      <button disabled={!text} onClick={() => write("")}>
        Remove
      </button>
    </div>
  );
}

export function Places({ editor }: { editor: MapEditorState }) {
  const kind = editor.siteKind.value;
  const take = (other: keyof typeof KINDS) =>
    batch(() => {
      editor.selectTool("Sites");
      editor.siteKind.value = other;
      editor.area.value = 0;
    });
  return (
    <>
      <div class="painter-kinds" role="group" aria-label="Kind of site">
        {(Object.keys(KINDS) as (keyof typeof KINDS)[]).map((other) => (
          <ToggleButton key={other} on={other === kind} onPick={() => take(other)}>
            {KINDS[other]}
          </ToggleButton>
        ))}
      </div>
      {kind === "labels" ? <Labels editor={editor} /> : <Areas editor={editor} kind={kind} />}
    </>
  );
}
