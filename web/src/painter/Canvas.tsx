/** The map on the easel, with the brush and the referee's marks on it. */
import { useMemo, useRef } from "preact/hooks";
import { polyline } from "../art/plane";
import { Viewport } from "../board/Viewport";
import { centralPoint } from "../hex/Areas";
import { hexAt, sideEnds } from "../hex/geometry";
import { hexPath, outline } from "../hex/outline";
import type { Finding } from "../drafts/wire";
import { covered } from "./brush";
import type { MapEditorState } from "./MapEditorState";
import { FieldFeatures } from "../games/skirmish/editor/MapArt";
import { LevelSign } from "./Findings";
import { grip, pick, press } from "./gestures";
import { terrainOf, heightOf } from "./terrain";
import { Backdrop, BaseLayer } from "./Layers";
import { AREAS, endsOf, indexOf, isOn, sideOf, textOf, type EditableMap } from "./editableMap";
import { RealmSites, type Nations } from "../games/campaign/editor/MapArt";
import { useSettledMap } from "./levelOfDetail";
import { Roads, roadsPath, FlatMap } from "./FlatMap";
import { sideNear } from "./pointerPath";

const AREA_NAMES = { road_end: "road end", zone: "zone", objective: "objective" };

function PreviewLayer({
  editor,
  settled,
  nations,
}: {
  editor: MapEditorState;
  settled: EditableMap;
  nations: Nations;
}) {
  const map = editor.shown.value;
  const only = (one: EditableMap, other: EditableMap) => [...one.roads].filter((pair) => !other.roads.has(pair));
  const sites = useMemo(() => <RealmSites map={map} nations={nations} />, [map.site, nations]);
  return (
    <g>
      {map !== settled && (
        <g>
          <FlatMap map={map} since={settled} />
          <Roads roads={only(map, settled)} />
          <path class="painter-rubbed" d={roadsPath(only(settled, map))} />
        </g>
      )}
      <Cursor editor={editor} />
      {map.game === "skirmish" ? <FieldFeatures map={map} /> : sites}
    </g>
  );
}

function Flags({ editor, findings }: { editor: MapEditorState; findings: Finding[] }) {
  const { columns, rows } = editor.map.value;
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
      <path class="spotlight" d={outline(onMap(editor.highlighted.value))} />
    </g>
  );
}

function Cursor({ editor }: { editor: MapEditorState }) {
  const [at, brush, map, chosen] = [
    editor.pointer.value,
    editor.brush.value,
    editor.map.value,
    editor.selectedHex.value,
  ];
  const isOnSides = brush?.paints === "lines" && !brush.round;
  let d = "";
  if (at && isOn(map, hexAt(at))) {
    const { hex, side } = sideOf(sideNear(at));
    const shape = brush && "shape" in brush && typeof brush.shape === "number" ? brush.shape : 0;
    d = isOnSides ? polyline(sideEnds(hex, side)) : outline(covered(map, shape, [at]));
  }
  return (
    <g>
      {chosen && isOn(map, chosen) && <path class="ring selected" d={hexPath(chosen)} />}
      <path class={isOnSides ? "painter-side-cursor" : "ring noted"} d={d} />
      <path class="ring cursor" d={d} />
    </g>
  );
}

function describe(map: EditableMap, hex: string): string {
  const index = indexOf(map, hex);
  const height = heightOf(map.heights[index]);
  const touches = (pair: string) => endsOf(pair).includes(hex);
  return [
    `${hex} ${terrainOf(map.game, map.terrain[index])?.name ?? "unknown ground"}`,
    height > 0 && `height ${height}`,
    [...map.roads].some(touches) && "road",
    ...new Set([...map.lines].filter(([pair]) => touches(pair)).map(([, line]) => `${line} line`)),
    ...AREAS.flatMap((kind) =>
      map[kind].map(({ hexes, details }) => hexes.includes(hex) && `${AREA_NAMES[kind]} ${textOf(details.name)}`),
    ),
    ...map.site.map((site) => site.hex === hex && textOf(site.name)),
    textOf(map.labels[hex]),
  ]
    .filter(Boolean)
    .join(", ");
}

function Readout({ editor }: { editor: MapEditorState }) {
  const [at, map] = [editor.pointer.value, editor.shown.value];
  const hex = at && hexAt(at);
  if (!at && editor.brush.value && editor.history.value.past.length === 0) {
    const mover = matchMedia("(pointer: coarse)").matches ? "two fingers" : "the right button";
    return <p class="painter-readout">Drag to paint. Move the map with {mover}.</p>;
  }
  return (
    <p class="painter-readout" aria-live="polite">
      {hex && isOn(map, hex) && describe(map, hex)}
    </p>
  );
}

export function Canvas({
  editor,
  findings,
  nations,
}: {
  editor: MapEditorState;
  findings: Finding[];
  nations: Nations;
}) {
  const [camera, photo, settled] = [editor.camera.value, editor.underlay.photo.value, useSettledMap(editor)];
  const last = useRef({ x: 0, y: 0 });
  // The left button paints, so either of the others pans.
  const pan = ({ buttons, clientX: x, clientY: y }: PointerEvent) => {
    if (buttons === 2 || buttons === 4) camera.panBy(x - last.current.x, y - last.current.y);
    last.current = { x, y };
  };
  return (
    <div
      class={editor.brush.value ? "board painting" : "board"}
      onPointerMove={pan}

      onContextMenu={(event) => event.preventDefault()}
      onMouseDown={(event) => event.button === 1 && event.preventDefault()}
    >
      {photo && photo.opacity > 0 && <Backdrop editor={editor} photo={photo} />}
      <Viewport
        key={camera}
        camera={camera}
        label="The map. Arrow keys move the cursor, and Space paints."
        ground={<BaseLayer editor={editor} map={settled} />}
        onPoint={(at) => (editor.pointer.value = at)}
        onPick={(at) => pick(editor, at)}
        onDragFrom={(at) => grip(editor, at)}
        onKey={(key, shift) => press(editor, key, shift)}
      >
        <PreviewLayer editor={editor} settled={settled} nations={nations} />
        <Flags editor={editor} findings={findings} />
      </Viewport>
      <Readout editor={editor} />
    </div>
  );
}
