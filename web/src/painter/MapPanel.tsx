/** The map as a whole: its size, a blank one, or one from a file. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import type { Drafted, Finding } from "../drafts/wire";
import { uploadOf } from "../files/upload";
import { call } from "../net/api";
import { creationKey } from "../net/saved";
import { ErrorMessage } from "../ui/ErrorMessage";
import { RepeatButton } from "../ui/Fields";
import { FilePicker } from "../ui/FilePicker";
import { useTask } from "../ui/hooks";
import { KeyField } from "../ui/KeyField";
import { capital, counted } from "../words";
import { blankMap } from "./document";
import { LONGEST_SIDE, type Extent } from "./editableMap";
import { FindingList } from "./Findings";
import type { EditorProps } from "./MapEditorState";
import { isDrawable, mayGrow, type Growth } from "./resize";

const SIDES = [
  { side: "left", name: "Left", step: 2, what: "two columns on the left" },
  { side: "right", name: "Right", step: 1, what: "a column on the right" },
  { side: "top", name: "Top", step: 1, what: "a row at the top" },
  { side: "bottom", name: "Bottom", step: 1, what: "a row at the bottom" },
];

export function ExtentFields({ extent, onChange }: { extent: Extent; onChange: (extent: Extent) => void }) {
  return (["columns", "rows"] as const).map((key) => (
    <label key={key} class="painter-entry number">
      {capital(key)}
      <input
        type="number"
        inputMode="numeric"
        min="1"
        max={LONGEST_SIDE}
        value={Number.isNaN(extent[key]) ? "" : extent[key]}
        onInput={({ currentTarget }) => onChange({ ...extent, [key]: currentTarget.valueAsNumber })}
      />
    </label>
  ));
}

export const NOT_DRAWABLE = `Columns and rows are whole numbers, up to ${LONGEST_SIDE}.`;

function Size({ editor }: EditorProps) {
  const map = editor.map.value;
  const button = (label: string, growth: Growth, glyph: "minus" | "plus") => (
    <RepeatButton label={label} disabled={!mayGrow(map, growth)} onClick={() => editor.resize(growth)}>
      <Glyph name={glyph} />
    </RepeatButton>
  );
  return (
    <fieldset>
      <legend>
        {counted(map.columns, "column")} by {counted(map.rows, "row")}
      </legend>
      <div class="painter-sides">
        {SIDES.map(({ side, name, step, what }) => (
          <div key={side}>
            <span>{name}</span>
            {button(`Remove ${what}`, { [side]: -step }, "minus")}
            {button(`Add ${what}`, { [side]: step }, "plus")}
          </div>
        ))}
      </div>
    </fieldset>
  );
}

function Blank({ editor }: EditorProps) {
  const extent = useSignal<Extent>({ columns: editor.map.peek().columns, rows: editor.map.peek().rows });
  const start = () => {
    editor.replace(blankMap(editor.client.format, extent.value));
    editor.selectTool("Terrain");
  };
  return (
    <div class="painter-form">
      <ExtentFields extent={extent.value} onChange={(other) => (extent.value = other)} />
      <button disabled={!isDrawable(extent.value)} onClick={start}>
        Start blank
      </button>
      {!isDrawable(extent.value) && <p class="why">{NOT_DRAWABLE}</p>}
    </div>
  );
}

/** These findings are about the user's own files, which they may want to correct. */
function withPlace(finding: Finding): Finding {
  const place = finding.file && finding.line > 0 ? ` (${finding.file}, line ${finding.line})` : "";
  return { ...finding, message: finding.message + place };
}

function Load({ editor }: EditorProps) {
  const { busy, error, run } = useTask();
  const reply = useSignal<Drafted | null>(null);
  const load = (files: File[]) =>
    run(async () => {
      reply.value = null;
      const body = { map: await uploadOf(files), game: editor.client.format.game };
      const drafted = await call<Drafted>("/drafts", creationKey.value, body);
      if (drafted.map) editor.replace(drafted.map);
      reply.value = drafted;
    });
  return (
    <>
      <FilePicker multiple disabled={busy} onPick={load}>
        Load a map…
      </FilePicker>
      <ErrorMessage refusal={error} />
      {error?.code === "needs_key" && (
        <KeyField purpose="Enter the key, which the organiser has, then load it again." />
      )}
      {reply.value ? (
        <div class={reply.value.map ? "note" : "why"} role="status">
          <p>{reply.value.map ? "Loaded. Undo brings back the map that you had." : "That map could not be loaded."}</p>
          <FindingList editor={editor} findings={reply.value.findings.map(withPlace)} />
        </div>
      ) : (
        <small>A Tiled map (TMX or JSON) picked together with its tilesets, a map.toml, or a zip of them.</small>
      )}
    </>
  );
}

export function MapPanel({ editor }: EditorProps) {
  return (
    <>
      <Load editor={editor} />
      <Size editor={editor} />
      <Blank editor={editor} />
    </>
  );
}
