/** The map, with the brush's cursor and the referee's findings on it. */
import { useMemo, useRef } from "preact/hooks";
import { polyline } from "../art/plane";
import { Viewport } from "../board/Viewport";
import type { Finding } from "../drafts/wire";
import { centralPoint } from "../hex/Areas";
import { hexAt, sideEnds } from "../hex/geometry";
import { hexPath, outline } from "../hex/outline";
import { covered } from "./brush";
import { heightOf, indexOf, isOn, sideOf, terrainOf, type EditableMap } from "./editableMap";
import { LevelSign } from "./Findings";
import { FlatMap } from "./FlatMap";
import { press, startDrag, tap } from "./gestures";
import { Backdrop, BaseLayer } from "./Layers";
import { useSettledMap } from "./levelOfDetail";
import type { EditorProps, MapEditorState } from "./MapEditorState";
import { sideNear } from "./pointerPath";

function PreviewLayer({ editor, settled }: EditorProps & { settled: EditableMap }) {
  const [map, { client }] = [editor.shown.value, editor];
  return (
    <g>
      {map !== settled && <FlatMap map={map} since={settled} />}
      {map !== settled && client.FlatGround && <client.FlatGround map={map} since={settled} />}
      <Cursor editor={editor} />
      <client.Features map={map} />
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

function Cursor({ editor }: EditorProps) {
  const [at, map, selected] = [editor.pointer.value, editor.map.value, editor.selectedHex.value];
  const shape = editor.brush.value?.shape;
  const isOnSides = editor.gameTool.value?.onSides && shape === undefined;
  let d = "";
  if (at && isOn(map, hexAt(at))) {
    const { hex, side } = sideOf(sideNear(at));
    d = isOnSides ? polyline(sideEnds(hex, side)) : outline(covered(map, typeof shape === "number" ? shape : 0, [at]));
  }
  return (
    <g>
      {selected && isOn(map, selected) && <path class="ring selected" d={hexPath(selected)} />}
      <path class={isOnSides ? "painter-side-cursor" : "ring noted"} d={d} />
      <path class="ring cursor" d={d} />
    </g>
  );
}

function describe(map: EditableMap, hex: string): string {
  const index = indexOf(map, hex);
  const [terrain, height] = [terrainOf(map, map.terrain[index]), heightOf(map.heights[index])];
  const ground = [`${hex} ${terrain?.name ?? "unknown ground"}`, height > 0 && `height ${height}`];
  return [...ground, ...map.format.describe(map, hex)].filter(Boolean).join(", ");
}

function Readout({ editor }: EditorProps) {
  const [at, map] = [editor.pointer.value, editor.shown.value];
  const hex = at && hexAt(at);
  if (!at && editor.brush.value && editor.history.past.value.length === 0) {
    const mover = matchMedia("(pointer: coarse)").matches ? "two fingers" : "the right button";
    return <p class="painter-readout">Drag to paint. Move the map with {mover}.</p>;
  }
  return (
    <p class="painter-readout" aria-live="polite">
      {hex && isOn(map, hex) && describe(map, hex)}
    </p>
  );
}

export function Canvas({ editor, findings }: EditorProps & { findings: Finding[] }) {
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
        onPick={(at) => tap(editor, at)}
        onDragFrom={(at) => startDrag(editor, at)}
        onKey={(key, shift) => press(editor, key, shift)}
      >
        <PreviewLayer editor={editor} settled={settled} />
        <Flags editor={editor} findings={findings} />
      </Viewport>
      <Readout editor={editor} />
    </div>
  );
}
