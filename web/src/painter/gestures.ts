/** What a drag, a tap and a key do with the selected tool. */
import type { Point } from "../art/plane";
import { ARROWS, type DragHandler } from "../board/Viewport";
import { centre, coordinates, hexAt, hexName, neighbour, type Direction } from "../hex/geometry";
import type { Brush } from "./brush";
import { isLand, isOn, pairOf } from "./editableMap";
import type { MapEditorState } from "./MapEditorState";
import { middleOf } from "./pointerPath";

/** The six keys lie as the six sides do. */
const SIDES: Record<string, Direction> = { q: "NW", w: "N", e: "NE", a: "SW", s: "S", d: "SE" };
/** In the units of the board. */
export const NUDGE = 2;

function stroke(editor: MapEditorState, brush: Brush, from: Point): DragHandler {
  const points = [from];
  const isOnce = brush.shape !== undefined && typeof brush.shape !== "number";
  const drag = (to: Point) => {
    points.push(to);
    editor.pointer.value = to;
    const [committed, preview] = [editor.map.peek(), editor.preview.peek()];
    if (isOnce) editor.preview.value = preview ?? brush.paint(committed, [from]);
    else if (brush.isPath) editor.preview.value = brush.paint(committed, points);
    else editor.preview.value = brush.paint(preview ?? committed, points.slice(-2));
  };
  const drop = (at: Point | null, byTouch: boolean) => {
    editor.commit((at && editor.preview.peek()) ?? editor.map.peek());
    editor.selectedHex.value = null;
    if (byTouch) editor.pointer.value = null;
  };
  return { drag, drop };
}

export function startDrag(editor: MapEditorState, at: Point): DragHandler | undefined {
  const brush = editor.brush.peek();
  return brush ? stroke(editor, brush, at) : editor.gameTool.peek()?.drag?.(editor, hexAt(at));
}

/** The first tap says where a path starts, and the second where it ends. */
function tapPathEnd(editor: MapEditorState, brush: Brush, hex: string): void {
  const start = editor.selectedHex.peek();
  editor.selectedHex.value = start ? null : hex;
  if (start) editor.edit((map) => brush.paint(map, [centre(start), centre(hex)]));
}

export function tap(editor: MapEditorState, at: Point): void {
  const [brush, tool, hex] = [editor.brush.peek(), editor.gameTool.peek(), hexAt(at)];
  if (!isOn(editor.map.peek(), hex)) return;
  editor.cursor.hex = hex;
  if (brush?.isPath && !tool?.onSides) tapPathEnd(editor, brush, hex);
  else if (brush) editor.edit((map) => brush.paint(map, [at]));
  else if (isLand(editor.map.peek(), hex)) tool?.tap?.(editor, hex);
}

/** For a tool that works on sides, a point just inside the cursor's side. */
function cursorPoint({ cursor: { hex, side }, gameTool }: MapEditorState): Point {
  const [from, to] = [centre(hex), middleOf(pairOf(hex, neighbour(hex, side)))];
  return gameTool.peek()?.onSides ? { x: (from.x + 3 * to.x) / 4, y: (from.y + 3 * to.y) / 4 } : from;
}

function step(editor: MapEditorState, to: string, drawing: boolean): void {
  const [from, brush, tool] = [editor.cursor.hex, editor.brush.peek(), editor.gameTool.peek()];
  if (!isOn(editor.map.peek(), to)) return;
  editor.cursor.hex = to;
  if (!drawing || tool?.onSides) return;
  if (brush) editor.edit((map) => brush.paint(map, [centre(from), centre(to)]));
  else tool?.step?.(editor, from, to);
}

/** Says whether it used the key. */
export function press(editor: MapEditorState, key: string, shift: boolean): boolean {
  const { cursor, underlay } = editor;
  const [arrow, side] = [ARROWS[key], SIDES[key.toLowerCase()]];
  if (!isOn(editor.map.peek(), cursor.hex)) cursor.hex = "0101";
  const [column, row] = coordinates(cursor.hex);
  if (arrow && editor.tool.peek() === "Photo" && underlay.photo.peek()) {
    underlay.move({ x: NUDGE * arrow[0], y: NUDGE * arrow[1] });
    return true;
  }
  if (arrow) step(editor, hexName(column + arrow[0], row + arrow[1]), shift);
  else if (side && editor.gameTool.peek()?.onSides) {
    cursor.side = side;
    tap(editor, cursorPoint(editor));
  } else if (side) step(editor, neighbour(cursor.hex, side), shift);
  else if (key === " " || key === "Enter") tap(editor, cursorPoint(editor));
  else if (key === "Escape") editor.selectedHex.value = null;
  else return false;
  editor.pointer.value = cursorPoint(editor);
  editor.camera.peek().show([centre(cursor.hex)]);
  return true;
}
