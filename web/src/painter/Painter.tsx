/** An editor of one map, which fills its parent. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { useBackToClose } from "../ui/backButton";
import { useListener } from "../ui/hooks";
import { CurrentGame } from "../ui/RuleBook";
import type { PainterProps } from "../drafts/wire";
import { Canvas } from "./Canvas";
import { ToggleButton, Icon } from "./controls";
import { editorFor, type MapEditorState, type Tool } from "./MapEditorState";
import { Findings, FindingCounts, worstFirst } from "./Findings";
import { PhotoAlignment } from "./PhotoAlignment";
import { MapPanel } from "./MapPanel";
import "./marks.css";
import "./painter.css";
import { HeightPalette, LinePalette, RoadPalette, TerrainPalette } from "./Palettes";
import { Opacity, PhotoPanel } from "./PhotoPanel";
import { Places } from "../games/skirmish/editor/AreasPanel";
import type { Game } from "./editableMap";
import { Sites } from "../games/campaign/editor/SitesPanel";

type Props = Pick<PainterProps, "findings" | "isChecked" | "nations"> & { editor: MapEditorState };

const TOOLS: Record<Game, Tool[]> = {
  skirmish: ["Move", "Terrain", "Heights", "Roads", "Lines", "Sites", "Photo", "Map"],
  campaign: ["Move", "Terrain", "Roads", "Sites", "Photo", "Map"],
};

/** A field that is being typed in has an undo of its own, and a dialog hides the map. */
const ELSEWHERE = 'dialog, textarea, input:not([type="range"], [type="checkbox"], [data-settled="true"])';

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

function Options({ editor, nations }: Pick<Props, "editor" | "nations">) {
  switch (editor.tool.value) {
    case "Move":
      return <Help />;
    case "Terrain":
      return <TerrainPalette editor={editor} />;
    case "Heights":
      return <HeightPalette editor={editor} />;
    case "Roads":
      return <RoadPalette editor={editor} />;
    case "Lines":
      return <LinePalette editor={editor} />;
    case "Sites":
      return editor.game === "skirmish" ? <Places editor={editor} /> : <Sites editor={editor} nations={nations} />;
    case "Photo":
      return <PhotoPanel editor={editor} />;
    case "Map":
      return <MapPanel editor={editor} />;
  }
}

function UndoButtons({ editor }: { editor: MapEditorState }) {
  const { past, future } = editor.history.value;
  useListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isElsewhere = (event.target as Element).closest(ELSEWHERE);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isElsewhere || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  });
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

function MapEditor({ editor, findings, isChecked, nations }: Props) {
  /** A phone has room for the findings or the tool's choices, but not both. */
  const isReading = useSignal(false);
  const tool = editor.tool.value;
  const take = (other: Tool) => {
    editor.selectTool(other);
    isReading.value = false;
  };
  return (
    <div class={isReading.value ? "painter reading" : "painter"}>
      <div class="painter-tools" role="group" aria-label="Tools">
        {TOOLS[editor.game].map((other) => (
          <ToggleButton key={other} on={other === tool} onPick={() => take(other)}>
            <Icon name={other} />
            {other}
          </ToggleButton>
        ))}
      </div>
      <div class="painter-steps">
        <UndoButtons editor={editor} />
        <Opacity underlay={editor.underlay} />
        <button
          class="painter-tally"
          aria-expanded={isReading.value}
          onClick={() => (isReading.value = !isReading.value)}
        >
          <FindingCounts findings={findings} isChecked={isChecked} />
        </button>
      </div>
      <Canvas editor={editor} findings={findings} nations={nations} />
      <div class="painter-side">
        <section key={tool} class="painter-options" aria-label={tool} tabIndex={0}>
          <Options editor={editor} nations={nations} />
        </section>
        <Findings editor={editor} findings={findings} isChecked={isChecked} />
      </div>
    </div>
  );
}

export function Painter({ game, map, onChange, findings, isChecked, nations, draftId }: PainterProps) {
  const editor = useMemo(() => editorFor(draftId, game, map), [draftId, game]);
  editor.onChange = onChange;
  useLayoutEffect(() => editor.sync(map), [editor, map]);
  const ranked = useMemo(() => worstFirst(findings), [findings]);
  const picture = editor.underlay.aligning.value;
  useBackToClose(() => (editor.underlay.aligning.value = null), picture !== null);
  return (
    <CurrentGame.Provider value={game}>
      {picture ? (
        <PhotoAlignment key={picture.image} editor={editor} picture={picture} />
      ) : (
        <MapEditor key={editor} editor={editor} findings={ranked} isChecked={isChecked} nations={nations} />
      )}
    </CurrentGame.Provider>
  );
}
