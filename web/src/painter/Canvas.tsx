/** The map on the easel, with the brush and the referee's marks on it. */
import { useMemo, useRef } from "preact/hooks";
import { polyline } from "../art/plane";
import { Viewport } from "../board/Viewport";
import { centralPoint } from "../hex/Areas";
import { hexAt, sideEnds } from "../hex/geometry";
import { hexPath, outline } from "../hex/outline";
import type { Finding } from "../studio/wire";
import { covered } from "./brush";
import type { Easel } from "./Easel";
import { FieldFeatures } from "./Field";
import { LevelSign } from "./Findings";
import { grip, pick, press } from "./gestures";
import { groundOf, heightOf } from "./kit";
import { Backdrop, DryPaint } from "./Layers";
import { AREAS, endsOf, indexOf, isOn, sideOf, textOf, type Plot } from "./plot";
import { RealmSites, type Nations } from "./Realm";
import { useDried } from "./sight";
import { Roads, roadsPath, Sketch } from "./Sketch";
import { sideNear } from "./trail";

const AREA_NAMES = { road_end: "road end", zone: "zone", objective: "objective" };

function WetPaint({ easel, dry, nations }: { easel: Easel; dry: Plot; nations: Nations }) {
  const plot = easel.shown.value;
  const only = (one: Plot, other: Plot) => [...one.roads].filter((pair) => !other.roads.has(pair));
  const sites = useMemo(() => <RealmSites plot={plot} nations={nations} />, [plot.site, nations]);
  return (
    <g>
      {plot !== dry && (
        <g>
          <Sketch plot={plot} since={dry} />
          <Roads roads={only(plot, dry)} />
          <path class="painter-rubbed" d={roadsPath(only(dry, plot))} />
        </g>
      )}
      <Cursor easel={easel} />
      {plot.game === "skirmish" ? <FieldFeatures plot={plot} /> : sites}
    </g>
  );
}

function Flags({ easel, findings }: { easel: Easel; findings: Finding[] }) {
  const { columns, rows } = easel.plot.value;
  const onMap = (hexes: string[]) => hexes.filter((hex) => isOn({ columns, rows }, hex));
  const flags = useMemo(
    () =>
      findings
        .map(({ level, hexes }) => ({ level, hexes: onMap(hexes) }))
        .filter(({ hexes }) => hexes.length > 0)
        .reverse()
        .map(({ level, hexes }, index) => {
          const [{ x, y }, d] = [centralPoint(hexes), outline(hexes)];
          return (
            <g key={index} class={`painter-flag level-${level}`} data-hexes={hexes.join(" ")}>
              <path class="casing" d={d} />
              <path d={d} />
              <g transform={`translate(${x - 26} ${y - 2}) scale(1.2)`}>
                <LevelSign level={level} />
              </g>
            </g>
          );
        }),
    [findings, columns, rows],
  );
  return (
    <g>
      {flags}
      <path class="spotlight" d={outline(onMap(easel.spotlit.value))} />
    </g>
  );
}

function Cursor({ easel }: { easel: Easel }) {
  const [at, brush, plot, chosen] = [easel.pointer.value, easel.brush.value, easel.plot.value, easel.chosen.value];
  const isOnSides = brush?.paints === "lines" && !brush.round;
  let d = "";
  if (at && isOn(plot, hexAt(at))) {
    const { hex, side } = sideOf(sideNear(at));
    const tip = brush && "tip" in brush && typeof brush.tip === "number" ? brush.tip : 0;
    d = isOnSides ? polyline(sideEnds(hex, side)) : outline(covered(plot, tip, [at]));
  }
  return (
    <g>
      {chosen && isOn(plot, chosen) && <path class="ring selected" d={hexPath(chosen)} />}
      <path class={isOnSides ? "painter-side-cursor" : "ring noted"} d={d} />
      <path class="ring cursor" d={d} />
    </g>
  );
}

function describe(plot: Plot, hex: string): string {
  const index = indexOf(plot, hex);
  const height = heightOf(plot.heights[index]);
  const touches = (pair: string) => endsOf(pair).includes(hex);
  return [
    `${hex} ${groundOf(plot.game, plot.terrain[index])?.name ?? "unknown ground"}`,
    height > 0 && `height ${height}`,
    [...plot.roads].some(touches) && "road",
    ...new Set([...plot.lines].filter(([pair]) => touches(pair)).map(([, line]) => `${line} line`)),
    ...AREAS.flatMap((kind) =>
      plot[kind].map(({ hexes, details }) => hexes.includes(hex) && `${AREA_NAMES[kind]} ${textOf(details.name)}`),
    ),
    ...plot.site.map((site) => site.hex === hex && textOf(site.name)),
    textOf(plot.labels[hex]),
  ]
    .filter(Boolean)
    .join(", ");
}

function Readout({ easel }: { easel: Easel }) {
  const [at, plot] = [easel.pointer.value, easel.shown.value];
  const hex = at && hexAt(at);
  if (!at && easel.brush.value && easel.history.value.past.length === 0) {
    const mover = matchMedia("(pointer: coarse)").matches ? "two fingers" : "the right button";
    return <p class="painter-readout">Drag to paint. Move the map with {mover}.</p>;
  }
  return (
    <p class="painter-readout" aria-live="polite">
      {hex && isOn(plot, hex) && describe(plot, hex)}
    </p>
  );
}

export function Canvas({ easel, findings, nations }: { easel: Easel; findings: Finding[]; nations: Nations }) {
  const [camera, photo, dry] = [easel.camera.value, easel.tracing.photo.value, useDried(easel)];
  const last = useRef({ x: 0, y: 0 });
  // The left button paints, so either of the others pans.
  const pan = ({ buttons, clientX: x, clientY: y }: PointerEvent) => {
    if (buttons === 2 || buttons === 4) camera.panBy(x - last.current.x, y - last.current.y);
    last.current = { x, y };
  };
  return (
    <div
      class={easel.brush.value ? "board painting" : "board"}
      onPointerMove={pan}

      onContextMenu={(event) => event.preventDefault()}
      onMouseDown={(event) => event.button === 1 && event.preventDefault()}
    >
      {photo && photo.opacity > 0 && <Backdrop easel={easel} photo={photo} />}
      <Viewport
        key={camera}
        camera={camera}
        label="The map. Arrow keys move the cursor, and Space paints."
        ground={<DryPaint easel={easel} plot={dry} />}
        onPoint={(at) => (easel.pointer.value = at)}
        onPick={(at) => pick(easel, at)}
        onDragFrom={(at) => grip(easel, at)}
        onKey={(key, shift) => press(easel, key, shift)}
      >
        <WetPaint easel={easel} dry={dry} nations={nations} />
        <Flags easel={easel} findings={findings} />
      </Viewport>
      <Readout easel={easel} />
    </div>
  );
}
