/** An editor of one map, which fills its parent. */
import { useSignal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Glyph } from "../art/Glyph";
import { useBackToClose } from "../ui/backButton";
import { useUndoKeys } from "../ui/UndoStack";
import { Canvas } from "./Canvas";
import { Icon, ToggleButton, type IconName } from "./controls";
import { FindingCounts, Findings, type CheckState } from "./Findings";
import type { EditorProps } from "./MapEditorState";
import { MapPanel } from "./MapPanel";
import { TerrainPalette } from "./Palettes";
import { PhotoAlignment } from "./PhotoAlignment";
import { Opacity, PhotoPanel } from "./PhotoPanel";

/** A field that is being typed in has an undo of its own, and a dialog hides the map. */
const NO_UNDO_KEYS = 'dialog, textarea, input:not([type="range"], [type="checkbox"], [data-settled="true"])';

function Help() {
  return (
    <>
      <p>
        Drag to move the map. With any tool you can also drag with two fingers or the right mouse button, and zoom with
        a pinch or the wheel.
      </p>
      <p>
        By keyboard, tab to the map. Arrow keys move the cursor, Space paints, and Shift with an arrow paints on the
        way. Q, W, E, A, S and D are the six sides of the hex. Zoom with + and −, and fit with 0.
      </p>
    </>
  );
}

const PANELS: Partial<Record<IconName, FunctionComponent<EditorProps>>> = {
  Move: Help,
  Terrain: TerrainPalette,
  Photo: PhotoPanel,
  Map: MapPanel,
};

function UndoButtons({ editor }: EditorProps) {
  const [past, future] = [editor.history.past.value, editor.history.future.value];
  useUndoKeys(editor, NO_UNDO_KEYS);
  return (
    <>
      <button data-repeats title="Undo (Ctrl+Z)" disabled={past.length === 0} onClick={() => editor.undo()}>
        <Glyph name="undo" />
        <span>Undo</span>
      </button>
      <button data-repeats title="Redo (Ctrl+Shift+Z)" disabled={future.length === 0} onClick={() => editor.redo()}>
        <Icon name="redo" />
        <span>Redo</span>
      </button>
    </>
  );
}

function MapEditor({ editor, findings, isChecked }: EditorProps & CheckState) {
  /** A phone has room for the findings or the tool's choices, but not both. */
  const showsFindings = useSignal(false);
  const [tool, gameTool] = [editor.tool.value, editor.gameTool.value];
  const tools: IconName[] = ["Move", "Terrain", ...editor.client.tools.map(({ name }) => name), "Photo", "Map"];
  const Panel = PANELS[tool];
  const select = (other: IconName) => {
    editor.selectTool(other);
    showsFindings.value = false;
  };
  return (
    <div class={showsFindings.value ? "painter showing-findings" : "painter"}>
      <div class="painter-tools" role="group" aria-label="Tools">
        {tools.map((other) => (
          <ToggleButton key={other} on={other === tool} onPick={() => select(other)}>
            <Icon name={other} />
            {other}
          </ToggleButton>
        ))}
      </div>
      <div class="painter-steps">
        <UndoButtons editor={editor} />
        <Opacity underlay={editor.underlay} />
        <button
          class="painter-counts"
          aria-expanded={showsFindings.value}
          onClick={() => (showsFindings.value = !showsFindings.value)}
        >
          <FindingCounts findings={findings} isChecked={isChecked} />
        </button>
      </div>
      <Canvas editor={editor} findings={findings} />
      <div class="painter-side">
        <section key={tool} class="painter-options" aria-label={tool} tabIndex={0}>
          {Panel && <Panel editor={editor} />}
          {gameTool && <gameTool.Panel editor={editor} />}
        </section>
        <Findings editor={editor} findings={findings} isChecked={isChecked} />
      </div>
    </div>
  );
}

export function Painter({ editor, ...check }: EditorProps & CheckState) {
  const picture = editor.underlay.aligning.value;
  useBackToClose(() => (editor.underlay.aligning.value = null), picture !== null);
  if (picture) return <PhotoAlignment key={picture.image} editor={editor} picture={picture} />;
  return <MapEditor editor={editor} {...check} />;
}
