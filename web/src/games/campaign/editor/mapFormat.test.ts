import { expect, test } from "vitest";
import type { MapDocument } from "../../../drafts/wire";
import { centre } from "../../../hex/geometry";
import { blankMap, readMap, writeMap } from "../../../painter/document";
import { pairOf } from "../../../painter/editableMap";
import { press } from "../../../painter/gestures";
import { MapEditorState } from "../../../painter/MapEditorState";
import { resized } from "../../../painter/resize";
import { mapClient } from "./mapClient";
import { format, runsOf } from "./mapFormat";
import { roadBrush } from "./roadTool";

const through = (hexes: string) => hexes.split(" ").map(centre);
const PLAINS = blankMap(format, { columns: 5, rows: 4 });

test("a campaign's road joins the hexes that are dragged through, and is rubbed out by the stretch or the hex", () => {
  const roads = (map: MapDocument, erase: boolean, hexes: string) =>
    writeMap(roadBrush(erase).paint(readMap(format, map), through(hexes)));
  const laid = roads(PLAINS, false, "0101 0103 0303 0302");
  expect(laid.roads).toEqual([expect.stringMatching(/^0101 0102 0103 020[23] 0303 0302$/)]);
  const fork = { terrain: PLAINS.terrain, roads: ["0101 0102 0103 0104", "0102 0202"] };
  expect(roads(fork, true, "0101 0103").roads).toEqual(["0102 0202", "0103 0104"]);
  expect(roads(fork, true, "0102").roads).toEqual(["0103 0104"]);
});

test("the keyboard lays roads", () => {
  const editor = new MapEditorState("test", mapClient, PLAINS);
  editor.selectTool("Roads");
  for (const key of [" ", "ArrowDown", "ArrowDown", " "]) press(editor, key, false);
  press(editor, "D", true);
  expect(writeMap(editor.map.value).roads).toEqual(["0101 0102 0103 0203"]);
});

test("roads become few runs, with each stretch once", () => {
  const stretches = (runs: string[]) =>
    runs.map((run) => run.split(" ")).flatMap((run) => run.slice(1).map((to, at) => pairOf(run[at] ?? "", to)));
  expect(runsOf(["0102 0103", "0101 0102"])).toEqual(["0101 0102 0103"]);
  expect(runsOf(["0101 0102", "0102 0201", "0101 0201"])).toEqual(["0101 0102 0201 0101"]);
  // Three spokes and a rim have four odd junctions, which no fewer than two runs can cover.
  const wheel = stretches(["0501 0502 0503 0504", "0205 0305 0404 0504", "0805 0705 0604 0504"]);
  expect(stretches(runsOf(wheel)).sort()).toEqual(wheel.sort());
  expect(runsOf(wheel)).toHaveLength(2);
});

test("shrinking cuts roads at the new edge, and drops the sites beyond it", () => {
  const land = {
    terrain: "t . f ~\n: . . t\n",
    roads: ["0101 0201 0202 0302 0402"],
    site: [
      { name: "Ashby", hex: "0101" },
      { name: "Birchwick", hex: "0402", port: true },
    ],
  };
  expect(writeMap(resized(readMap(format, land), { left: -2 }))).toEqual({
    terrain: "f ~\n. t\n",
    roads: ["0102 0202"],
    site: [{ name: "Birchwick", hex: "0202", port: true }],
  });
});

test.each([{}, { terrain: 5, site: [[]], roads: "0101" }])(
  "a file of the wrong shape still opens, unchanged: %j",
  (odd) => {
    const map = readMap(format, odd);
    expect(map.terrain).toHaveLength(map.columns * map.rows);
    expect(map.terrain.length).toBeGreaterThan(0);
    expect(writeMap(map)).toEqual(odd);
  },
);
