/** An editor of one map, which fills its parent. */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { useBackToClose } from "../shell/backButton";
import { useListener } from "../shell/hooks";
import { CurrentGame } from "../shell/RuleBook";
import type { PainterProps } from "../studio/wire";
import { Canvas } from "./Canvas";
import { Choice, Icon } from "./controls";
import { easelFor, type Easel, type Tool } from "./Easel";
import { Findings, Tally, worstFirst } from "./Findings";
import { Fitting } from "./Fitting";
import { MapPanel } from "./MapPanel";
import "./marks.css";
import "./painter.css";
import { HeightPalette, LinePalette, RoadPalette, TerrainPalette } from "./Palettes";
import { Opacity, PhotoPanel } from "./PhotoPanel";
import { Places } from "./Places";
import type { Game } from "./plot";
import { Sites } from "./Sites";

type Props = Pick<PainterProps, "findings" | "isChecked" | "nations"> & { easel: Easel };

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

function Options({ easel, nations }: Pick<Props, "easel" | "nations">) {
  switch (easel.tool.value) {
    case "Move":
      return <Help />;
    case "Terrain":
      return <TerrainPalette easel={easel} />;
    case "Heights":
      return <HeightPalette easel={easel} />;
    case "Roads":
      return <RoadPalette easel={easel} />;
    case "Lines":
      return <LinePalette easel={easel} />;
    case "Sites":
      return easel.game === "skirmish" ? <Places easel={easel} /> : <Sites easel={easel} nations={nations} />;
    case "Photo":
      return <PhotoPanel easel={easel} />;
    case "Map":
      return <MapPanel easel={easel} />;
  }
}

function Steps({ easel }: { easel: Easel }) {
  const { past, future } = easel.history.value;
  useListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isElsewhere = (event.target as Element).closest(ELSEWHERE);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isElsewhere || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) easel.redo();
    else easel.undo();
  });
  return (
    <>
      <button data-repeats title="Undo (Ctrl+Z)" disabled={past.length === 0} onClick={() => easel.undo()}>
        <Glyph name="undo" />
        <span>Undo</span>
      </button>
      <button data-repeats title="Redo (Ctrl+Shift+Z)" disabled={future.length === 0} onClick={() => easel.redo()}>
        <Icon name="redo" />
        <span>Redo</span>
      </button>
    </>
  );
}

function Painting({ easel, findings, isChecked, nations }: Props) {
  /** A phone has room for the findings or the tool's choices, but not both. */
  const isReading = useSignal(false);
  const tool = easel.tool.value;
  const take = (other: Tool) => {
    easel.take(other);
    isReading.value = false;
  };
  return (
    <div class={isReading.value ? "painter reading" : "painter"}>
      <div class="painter-tools" role="group" aria-label="Tools">
        {TOOLS[easel.game].map((other) => (
          <Choice key={other} on={other === tool} onPick={() => take(other)}>
            <Icon name={other} />
            {other}
          </Choice>
        ))}
      </div>
      <div class="painter-steps">
        <Steps easel={easel} />
        <Opacity tracing={easel.tracing} />
        <button
          class="painter-tally"
          aria-expanded={isReading.value}
          onClick={() => (isReading.value = !isReading.value)}
        >
          <Tally findings={findings} isChecked={isChecked} />
        </button>
      </div>
      <Canvas easel={easel} findings={findings} nations={nations} />
      <div class="painter-side">
        <section key={tool} class="painter-options" aria-label={tool} tabIndex={0}>
          <Options easel={easel} nations={nations} />
        </section>
        <Findings easel={easel} findings={findings} isChecked={isChecked} />
      </div>
    </div>
  );
}

export function Painter({ game, map, onChange, findings, isChecked, nations, draftId }: PainterProps) {
  const easel = useMemo(() => easelFor(draftId, game, map), [draftId, game]);
  easel.onChange = onChange;
  useLayoutEffect(() => easel.follow(map), [easel, map]);
  const ranked = useMemo(() => worstFirst(findings), [findings]);
  const picture = easel.tracing.fitting.value;
  useBackToClose(() => (easel.tracing.fitting.value = null), picture !== null);
  return (
    <CurrentGame.Provider value={game}>
      {picture ? (
        <Fitting key={picture.image} easel={easel} picture={picture} />
      ) : (
        <Painting key={easel} easel={easel} findings={ranked} isChecked={isChecked} nations={nations} />
      )}
    </CurrentGame.Provider>
  );
}
