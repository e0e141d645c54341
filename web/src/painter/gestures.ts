/** What a drag, a tap and a key do with the tool in hand. */
import type { Point } from "../art/plane";
import { ARROWS, type DragHandler } from "../board/Viewport";
import { centre, coordinates, hexAt, hexName, neighbour, type Direction } from "../hex/geometry";
import { painted, unusedName, type Brush } from "./brush";
import type { MapEditorState } from "./MapEditorState";
import { isLand, isOn, pairOf, type EditableMap } from "./editableMap";
import { middleOf } from "./pointerPath";

/** The six keys lie as the six sides do. */
const SIDES: Record<string, Direction> = { q: "NW", w: "N", e: "NE", a: "SW", s: "S", d: "SE" };
/** In the units of the board. */
export const NUDGE = 2;

function stroke(editor: MapEditorState, brush: Brush, from: Point): DragHandler {
  const points = [from];
  const isOnce = "shape" in brush ? typeof brush.shape !== "number" : "round" in brush && brush.round;
  const drag = (to: Point) => {
    points.push(to);
    editor.pointer.value = to;
    const [committed, preview] = [editor.map.peek(), editor.preview.peek()];
    if (isOnce) editor.preview.value = preview ?? painted(committed, brush, [from]);
    // A line or a road can be taken up by going back, so it is worked out from its start.
    else if (!("shape" in brush) && !brush.erase) editor.preview.value = painted(committed, brush, points);
    else editor.preview.value = painted(preview ?? committed, brush, points.slice(-2));
  };
  const drop = (at: Point | null, byTouch: boolean) => {
    editor.commit((at && editor.preview.peek()) ?? editor.map.peek());
    editor.selectedHex.value = null;
    if (byTouch) editor.pointer.value = null;
  };
  return { drag, drop };
}

const siteAt = (map: EditableMap, hex: string) => map.site.find((site) => site.hex === hex);

function withSiteMoved(map: EditableMap, from: string, hex: string): EditableMap {
  if (!isOn(map, hex) || siteAt(map, hex)) return map;
  const moving = siteAt(map, from);
  return { ...map, site: map.site.map((site) => (site === moving ? { ...site, hex } : site)) };
}

function moveSite(editor: MapEditorState, from: string, to: string): void {
  const before = editor.map.peek();
  editor.isNaming = false;
  editor.commit(withSiteMoved(before, from, to));
  editor.selectedHex.value = editor.map.peek() === before ? from : to;
}

export function grip(editor: MapEditorState, at: Point): DragHandler | undefined {
  const [brush, hex] = [editor.brush.peek(), hexAt(at)];
  if (brush) return stroke(editor, brush, at);
  if (editor.tool.peek() !== "Sites" || !siteAt(editor.map.peek(), hex)) return undefined;
  return {
    drag: (to) => (editor.preview.value = withSiteMoved(editor.map.peek(), hex, hexAt(to))),
    drop: (to) => moveSite(editor, hex, to ? hexAt(to) : hex),
  };
}

/** The first tap says where a road starts, and the second where it ends. */
function tapRoad(editor: MapEditorState, brush: Brush, hex: string): void {
  const start = editor.selectedHex.peek();
  editor.selectedHex.value = start ? null : hex;
  if (start) editor.edit((map) => painted(map, brush, [centre(start), centre(hex)]));
}

function tapSite(editor: MapEditorState, hex: string): void {
  editor.isNaming = !siteAt(editor.map.peek(), hex);
  editor.edit((map) => {
    if (map.game !== "campaign" || siteAt(map, hex)) return map;
    const names = map.site.map(({ name }) => name);
    return { ...map, site: [...map.site, { name: unusedName("Site", names), hex, points: 1 }] };
  });
  editor.selectedHex.value = hex;
}

export function pick(editor: MapEditorState, at: Point): void {
  const [brush, hex] = [editor.brush.peek(), hexAt(at)];
  if (!isOn(editor.map.peek(), hex)) return;
  editor.cursor.hex = hex;
  if (brush?.paints === "roads" && !brush.erase) tapRoad(editor, brush, hex);
  else if (brush) editor.edit((map) => painted(map, brush, [at]));
  else if (editor.tool.peek() === "Sites" && isLand(editor.map.peek(), hex)) tapSite(editor, hex);
}

/** For lines, a point just inside the cursor's side. */
function cursorPoint({ cursor: { hex, side }, tool }: MapEditorState): Point {
  const [from, to] = [centre(hex), middleOf(pairOf(hex, neighbour(hex, side)))];
  return tool.peek() === "Lines" ? { x: (from.x + 3 * to.x) / 4, y: (from.y + 3 * to.y) / 4 } : from;
}

function step(editor: MapEditorState, to: string, drawing: boolean): void {
  const [from, brush] = [editor.cursor.hex, editor.brush.peek()];
  if (!isOn(editor.map.peek(), to)) return;
  editor.cursor.hex = to;
  if (!drawing || brush?.paints === "lines") return;
  if (brush) editor.edit((map) => painted(map, brush, [centre(from), centre(to)]));
  else if (editor.tool.peek() === "Sites" && siteAt(editor.map.peek(), from)) moveSite(editor, from, to);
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
  else if (side && editor.tool.peek() === "Lines") {
    cursor.side = side;
    pick(editor, cursorPoint(editor));
  } else if (side) step(editor, neighbour(cursor.hex, side), shift);
  else if (key === " " || key === "Enter") pick(editor, cursorPoint(editor));
  else if (key === "Escape") editor.selectedHex.value = null;
  else return false;
  editor.pointer.value = cursorPoint(editor);
  editor.camera.peek().show([centre(cursor.hex)]);
  return true;
}
