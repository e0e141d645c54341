import { expect, test } from "vitest";
import { middle, type Point } from "../../../art/plane";
import type { Shift } from "../../../drafts/draft";
import type { MapDocument } from "../../../drafts/wire";
import { centre, sideEnds, type Direction } from "../../../hex/geometry";
import { terrainBrush, type Brush } from "../../../painter/brush";
import { blankMap, readMap, writeMap } from "../../../painter/document";
import { press, startDrag, tap } from "../../../painter/gestures";
import { MapEditorState } from "../../../painter/MapEditorState";
import { areaBrush, heightBrush, lineBrush, roadBrush } from "./brushes";
import { mapClient } from "./mapClient";
import { format } from "./mapFormat";

const through = (hexes: string) => hexes.split(" ").map(centre);
const corner = (hex: string, side: Direction) => sideEnds(hex, side)[0];
/** From rows with spaces between them. */
const picture = (rows: string) => rows.replace(/(\S+) ?/g, (_, row: string) => `${row.split("").join(" ")}\n`);

function after(map: MapDocument, brush: Brush, points: Point[]) {
  return writeMap(brush.paint(readMap(format, map), points));
}

const FIELD = blankMap(format, { columns: 5, rows: 4 });

test("a quick drag misses no hex, and paints nothing beyond the edge", () => {
  const { terrain } = after(FIELD, terrainBrush("~", 0), [{ x: centre("0201").x, y: -200 }, centre("0209")]);
  expect(terrain).toBe(picture(".~... .~... .~... .~..."));
});

test("a wider brush takes the six neighbours, which differ for high and low columns", () => {
  expect(after(FIELD, terrainBrush("~", 1), through("0302")).terrain).toBe(picture(".~~~. .~~~. ..~.. ....."));
  expect(after(FIELD, terrainBrush("~", 1), through("0202")).terrain).toBe(picture(".~... ~~~.. ~~~.. ....."));
});

test("a fill stops at other ground", () => {
  const parted = { terrain: picture("..#.. ..#.. ..#..") };
  expect(after(parted, terrainBrush("~", "fill"), through("0502")).terrain).toBe(picture("..#~~ ..#~~ ..#~~"));
});

test("a gap takes with it all that stood there, and nothing is painted in it", () => {
  const map = {
    terrain: picture(".. .."),
    heights: picture("1. .."),
    wall: ["0101 S", "0201 S"],
    objective: [{ name: "Knoll", hexes: ["0101"] }],
    labels: { "0101": "Knoll" },
  };
  const cut = after(map, terrainBrush("x", 0), through("0101"));
  expect(cut).toEqual({ terrain: picture("x. .."), wall: ["0201 S"] });
  expect(after(cut, heightBrush(2, 2), through("0202")).heights).toBe(picture(".2 22"));
});

test("rubbing out road leaves other ground alone", () => {
  const { terrain } = after({ terrain: picture("=~ =,") }, roadBrush(true, 2), through("0101"));
  expect(terrain).toBe(picture(".~ .,"));
});

test("a line follows the corners that a shaky hand passes, and going back takes it up", () => {
  const wall = lineBrush("wall", false);
  const corners = (["N", "NE", "SE", "S"] as const).map((side) => corner("0302", side));
  const shaky = corners.map(({ x, y }, n) => ({ x: x + (n % 2 ? 6 : -6), y: y + 5 }));
  expect(after(FIELD, wall, shaky).wall).toEqual(["0301 S", "0302 NE SE"]);
  expect(after(FIELD, wall, [...corners, corner("0302", "SE")]).wall).toEqual(["0301 S", "0302 NE"]);
  expect(after(FIELD, wall, [corner("0101", "NW"), corner("0101", "N"), corner("0101", "NE")])).toEqual(FIELD);
});

test("a side has one line, and a tap draws it or rubs it out", () => {
  const [map, point] = [{ ...FIELD, wall: ["0302 N S"] }, [middle(sideEnds("0302", "S", 24))]];
  const rough = after(map, lineBrush("rough", false), point);
  expect([rough.wall, rough.rough]).toEqual([["0301 S"], ["0302 S"]]);
  expect(after(rough, lineBrush(undefined, false), point)).toEqual({ ...FIELD, wall: ["0301 S"] });
});

test("a line goes round a whole patch, but not along the edge of the map", () => {
  const hedge = lineBrush("barrier", true);
  expect(after({ terrain: picture(":.. :.. ...") }, hedge, through("0101")).barrier).toEqual([
    "0101 SE",
    "0102 S NE SE",
  ]);
});

test("zones come as a pair and share no hex, and an objective lasts as long as its ground", () => {
  const area = (map: MapDocument, kind: "zone" | "objective", index: number, hexes: string, erase = false) =>
    after(map, areaBrush(kind, index, erase, 0), through(hexes));
  expect(area(area(FIELD, "zone", 0, "0101 0103"), "zone", 1, "0103").zone).toEqual([
    { name: "west", hexes: ["0101", "0102"] },
    { name: "east", hexes: ["0103"] },
  ]);
  const prized = area(FIELD, "objective", 0, "0302");
  expect(prized.objective).toEqual([{ name: "Objective 1", points: 1, hexes: ["0302"] }]);
  expect(area(prized, "objective", 0, "0302", true)).toEqual(FIELD);
});

function editorOn(map: MapDocument) {
  const [editor, sent] = [new MapEditorState("test", mapClient, map), [] as MapDocument[]];
  const shifts: Shift[] = [];
  editor.onChange = (changed, shift) => {
    sent.push(changed);
    shifts.push(shift);
  };
  return { editor, sent, shifts };
}

test("a stroke is one step to undo, and one that is called off or changes nothing is none", () => {
  const { editor, sent } = editorOn(FIELD);
  const drag = (end: Point | null) => {
    const held = startDrag(editor, centre("0101"));
    for (const at of through("0102 0103")) held?.drag(at);
    held?.drop(end, false);
  };
  drag(null);
  expect(sent).toEqual([]);
  drag(centre("0103"));
  drag(centre("0103"));
  editor.undo();
  editor.undo();
  editor.redo();
  const scrub = { ...FIELD, terrain: picture(",.... ,.... ,.... .....") };
  expect(sent).toEqual([scrub, FIELD, scrub]);
  editor.undo();
  tap(editor, centre("0504"));
  editor.redo();
  expect(sent.at(-1)?.terrain).toBe(picture("..... ..... ..... ....,"));
});

test("a change from outside is built on, and a resize and its undoing say how far the ground has moved", () => {
  const { editor, sent, shifts } = editorOn(FIELD);
  tap(editor, centre("0101"));
  editor.sync({ ...FIELD, credits: "ours" });
  editor.undo();
  editor.resize({ left: 2, top: -1, right: 3 });
  editor.undo();
  expect(shifts.slice(1)).toEqual([
    { columns: 2, rows: -1 },
    { columns: -2, rows: 1 },
  ]);
  expect(sent.at(-1)).toEqual({ ...FIELD, credits: "ours" });
});

test("the keyboard paints and draws lines", () => {
  const keys = (editor: MapEditorState, typed: string[]) => {
    for (const key of typed) press(editor, key.replace("Shift+", ""), key.startsWith("Shift+"));
  };
  const field = editorOn(FIELD);
  keys(field.editor, ["ArrowUp", "ArrowRight", " ", "Shift+ArrowDown"]);
  field.editor.selectTool("Lines");
  keys(field.editor, ["s"]);
  expect(field.sent.at(-1)).toEqual({ ...FIELD, terrain: picture(".,... .,... ..... ....."), rough: ["0202 S"] });
});
