/** How much of a large map is drawn in full, and when. The rest of the time the flat drawing stands in for it. */
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Box, Camera } from "../board/camera";
import { HEIGHT, hexName, mapSize, RADIUS } from "../hex/geometry";
import { hexesBetween, type EditableMap, type Extent } from "./editableMap";
import type { MapEditorState } from "./MapEditorState";

/** More hexes than this take too long to draw after each stroke. */
const MOST_IN_FULL = 1300;
/** The visible part grows and shrinks by this many hexes, so that a small pan draws nothing new. */
const BLOCK = 4;
const SETTLING_MS = 200;
/** A map with more hexes than this is drawn flat while it is painted on or moved. */
const MOST_AT_ONCE = 600;
const REDRAW_MS = 600;
const COLUMN = 1.5 * RADIUS;

export interface VisibleHexes {
  hexes: string[];
  /** Where those hexes leave no hole; missing if they are the whole map. */
  box?: Box;
}

/** The first and last column, and the first and last row. */
function spanOf(camera: Camera, { columns, rows }: Extent): number[] {
  const [transform, { width, height }] = [camera.transform.value, camera.size.value];
  if (columns * rows <= MOST_IN_FULL || width === 0) return [1, columns, 1, rows];
  const [[left, top], [right, bottom]] = [transform.invert([0, 0]), transform.invert([width, height])];
  const first = (place: number) => Math.max(1, BLOCK * Math.floor((place - 1) / BLOCK));
  const last = (place: number, most: number) => Math.min(most, BLOCK * Math.ceil((place + 2) / BLOCK));
  return [first(left / COLUMN), last(right / COLUMN, columns), first(top / HEIGHT), last(bottom / HEIGHT, rows)];
}

function visibleIn([left = 1, right = 1, top = 1, bottom = 1]: number[], { columns, rows }: Extent): VisibleHexes {
  const count = (right - left + 1) * (bottom - top + 1);
  if (count > MOST_IN_FULL) return { hexes: [] };
  const hexes = hexesBetween(hexName(left, top), hexName(right, bottom));
  if (count === columns * rows) return { hexes };
  const size = mapSize(columns, rows);
  const [x, y] = [left === 1 ? 0 : left * COLUMN, top === 1 ? 0 : top * HEIGHT];
  const width = (right === columns ? size.width : (right - 1) * COLUMN) - x;
  const height = (bottom === rows ? size.height : (bottom - 1) * HEIGHT) - y;
  return { hexes, box: { x, y, width, height } };
}

export function useVisibleHexes(editor: MapEditorState): VisibleHexes {
  const { columns, rows } = editor.map.value;
  const settled = useSignal<{ camera?: Camera; span: string }>({ span: "" });
  useSignalEffect(() => {
    const camera = editor.camera.value;
    const span = spanOf(camera, editor.map.peek()).join();
    if (camera === settled.peek().camera && span === settled.peek().span) return undefined;
    const timer = setTimeout(() => (settled.value = { camera, span }), SETTLING_MS);
    return () => clearTimeout(timer);
  });
  const span = settled.value.camera === editor.camera.value ? settled.value.span : [1, columns, 1, rows].join();
  return useMemo(() => visibleIn(span.split(",").map(Number), { columns, rows }), [span, columns, rows]);
}

export function isLarge({ columns, rows }: Extent): boolean {
  return columns * rows > MOST_AT_ONCE;
}

/** The map that the full art shows. On a large map it is brought up to date only after a pause. */
export function useSettledMap(editor: MapEditorState): EditableMap {
  const lagging = useSignal(editor.map.peek());
  useSignalEffect(() => {
    const map = editor.map.value;
    if (editor.preview.value || !isLarge(map)) return undefined;
    const timer = setTimeout(() => (lagging.value = map), REDRAW_MS);
    return () => clearTimeout(timer);
  });
  const [old, map] = [lagging.value, editor.map.value];
  return isLarge(map) && old.columns === map.columns && old.rows === map.rows ? old : map;
}

export function useIsMoving(editor: MapEditorState): boolean {
  const isMoving = useSignal(false);
  const camera = editor.camera.value;
  useEffect(() => {
    if (!isLarge(editor.map.peek())) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    return camera.transform.subscribe(() => {
      clearTimeout(timer);
      isMoving.value = true;
      timer = setTimeout(() => (isMoving.value = false), SETTLING_MS);
    });
  }, [camera]);
  return isMoving.value;
}
