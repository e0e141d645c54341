import { expect, test } from "vitest";
import { centre } from "../../../hex/geometry";
import { terrainBrush } from "../../../painter/brush";
import { blankMap, canonicalJson, invalidItems, readMap, withoutInvalid, writeMap } from "../../../painter/document";
import { mayGrow, resized } from "../../../painter/resize";
import { areaBrush, lineBrush } from "./brushes";
import { format } from "./mapFormat";

const FARM = {
  format: 1,
  terrain: "\n..,#\r\n= = = =\n\n. ~ . :\n",
  heights: "0 1 . .\n. . . .\n. . . 2\n",
  rough: ["0301 S SW"],
  wall: ["0103 N"],
  road_end: [
    { name: "west", hexes: ["0102"] },
    { name: "east", hexes: ["0402"], colour: "red" },
  ],
  objective: [{ name: "Hill", hexes: ["0201-0302"], points: 2 }],
  labels: { "0401": "Crag" },
  credits: { drawn: 1987 },
};

test("a file is read by its marks, whatever its spacing", () => {
  const map = readMap(format, FARM);
  expect([map.columns, map.rows, map.terrain.join("")]).toEqual([4, 3, "..,#====.~.:"]);
  // Column 2 stands low, so south-west of 0301 is 0201.
  expect([...map.lines]).toEqual([
    ["0301 0302", "rough"],
    ["0201 0301", "rough"],
    ["0102 0103", "wall"],
  ]);
  expect(map.objective[0]?.hexes).toEqual(["0201", "0301", "0202", "0302"]);
  expect(invalidItems(map)).toEqual([]);
});

test("only what was painted is written again, and unknown keys stay", () => {
  const map = readMap(format, FARM);
  expect(writeMap(map)).toEqual(FARM);
  const flooded = terrainBrush("~", 0).paint(map, [centre("0101")]);
  expect(writeMap(flooded)).toEqual({ ...FARM, terrain: "~ . , #\n= = = =\n. ~ . :\n" });
  const wider = areaBrush("road_end", 1, false, 0).paint(map, [centre("0401")]);
  expect(writeMap(wider).road_end).toEqual([
    FARM.road_end[0],
    { name: "east", hexes: ["0401", "0402"], colour: "red" },
  ]);
});

test("mistakes are kept until they are removed on purpose", () => {
  const faulty = {
    terrain: ". ? .\n. .\n",
    wall: ["0101 S", "0101 N", "0909 S", "0101 UP", 7],
    zone: [{ name: "west", hexes: ["0101", "5050"] }, "east"],
    labels: { "0101": "Here", nowhere: "Lost" },
  };
  const map = readMap(format, faulty);
  expect(invalidItems(map)).toEqual(["0101 N", "0909 S", "0101 UP", "7", "east", "5050", "nowhere", "?"]);
  const fenced = lineBrush("wall", false).paint(map, [{ x: 120, y: 50 }]);
  expect(writeMap(fenced)).toEqual({ ...faulty, wall: ["0101 S", "0301 S", "0101 N", "0909 S", "0101 UP", 7] });
  expect(writeMap(withoutInvalid(map))).toEqual({
    terrain: ". . .\n. . .\n",
    wall: ["0101 S"],
    zone: [{ name: "west", hexes: ["0101"] }],
    labels: { "0101": "Here" },
  });
});

test.each([{}, { terrain: 5, heights: [], rough: {}, labels: "x", zone: 3, site: [[]], roads: "0101" }])(
  "a file of the wrong shape still opens, and is left as it was: %j",
  (odd) => {
    const map = readMap(format, odd);
    expect(map.terrain).toHaveLength(map.columns * map.rows);
    expect(map.terrain.length).toBeGreaterThan(0);
    expect(writeMap(map)).toEqual(odd);
  },
);

test("canonical JSON ignores the order of keys and empty lists, and nothing else", () => {
  expect(canonicalJson({ a: 1, b: [{ c: 2, d: 3 }], site: [] })).toBe(canonicalJson({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(canonicalJson({ b: [1, 2] })).not.toBe(canonicalJson({ b: [2, 1] }));
});

test("growing on the left and at the top carries everything along", () => {
  expect(writeMap(resized(readMap(format, FARM), { left: 2, top: 1 }))).toEqual({
    ...FARM,
    terrain: ". . . . . .\n. . . . , #\n. . = = = =\n. . . ~ . :\n",
    heights: ". . . . . .\n. . 0 1 . .\n. . . . . .\n. . . . . 2\n",
    rough: ["0402 NE", "0502 S"],
    wall: ["0303 S"],
    road_end: [
      { name: "west", hexes: ["0303"] },
      { name: "east", hexes: ["0603"], colour: "red" },
    ],
    objective: [{ name: "Hill", hexes: ["0402", "0403", "0502", "0503"], points: 2 }],
    labels: { "0602": "Crag" },
  });
});

test("no growth turns high columns into low, or passes what a hex number can name", () => {
  const map = readMap(format, blankMap(format, { columns: 98, rows: 1 }));
  const growths = [{ right: 1 }, { left: -2 }, { left: 1 }, { left: 2 }, { top: -1 }];
  expect(growths.map((growth) => mayGrow(map, growth))).toEqual([true, true, false, false, false]);
  expect(resized(map, { left: 1 })).toBe(map);
});
