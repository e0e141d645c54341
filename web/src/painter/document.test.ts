import { expect, test } from "vitest";
import { centre } from "../hex/geometry";
import { blankMap } from "./blank";
import { painted } from "./brush";
import { writeMap, fingerprint, readMap, invalidItems, withoutInvalid } from "./document";
import { pairOf } from "./editableMap";
import { mayGrow, resized } from "./resize";
import { runsOf } from "../games/campaign/editor/roadRuns";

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
  const map = readMap("skirmish", FARM);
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
  const map = readMap("skirmish", FARM);
  expect(writeMap(map)).toEqual(FARM);
  const wet = painted(map, { paints: "terrain", mark: "~", shape: 0 }, [centre("0101")]);
  expect(writeMap(wet)).toEqual({ ...FARM, terrain: "~ . , #\n= = = =\n. ~ . :\n" });
  const wider = painted(map, { paints: "area", kind: "road_end", index: 1, erase: false, shape: 0 }, [centre("0401")]);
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
  const map = readMap("skirmish", faulty);
  expect(invalidItems(map)).toEqual(["0101 N", "0909 S", "0101 UP", "7", "east", "5050", "nowhere", "?"]);
  const fenced = painted(map, { paints: "lines", line: "wall", erase: false }, [{ x: 120, y: 50 }]);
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
    for (const game of ["skirmish", "campaign"] as const) {
      const map = readMap(game, odd);
      expect(map.terrain).toHaveLength(map.columns * map.rows);
      expect(map.terrain.length).toBeGreaterThan(0);
      expect(writeMap(map)).toEqual(odd);
    }
  },
);

test("a fingerprint ignores the order of keys and empty lists, and nothing else", () => {
  expect(fingerprint({ a: 1, b: [{ c: 2, d: 3 }], site: [] })).toBe(fingerprint({ b: [{ d: 3, c: 2 }], a: 1 }));
  expect(fingerprint({ b: [1, 2] })).not.toBe(fingerprint({ b: [2, 1] }));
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

test("growing on the left and at the top carries everything along", () => {
  expect(writeMap(resized(readMap("skirmish", FARM), { left: 2, top: 1 }))).toEqual({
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

test("shrinking cuts roads at the new edge, and drops the sites beyond it", () => {
  const realm = {
    terrain: "t . f ~\n: . . t\n",
    roads: ["0101 0201 0202 0302 0402"],
    site: [
      { name: "Ashby", hex: "0101" },
      { name: "Birchwick", hex: "0402", port: true },
    ],
  };
  expect(writeMap(resized(readMap("campaign", realm), { left: -2 }))).toEqual({
    terrain: "f ~\n. t\n",
    roads: ["0102 0202"],
    site: [{ name: "Birchwick", hex: "0202", port: true }],
  });
});

test("no growth turns high columns into low, or passes what a hex number can name", () => {
  const map = readMap("skirmish", blankMap("skirmish", 98, 1));
  const growths = [{ right: 1 }, { left: -2 }, { left: 1 }, { left: 2 }, { top: -1 }];
  expect(growths.map((growth) => mayGrow(map, growth))).toEqual([true, true, false, false, false]);
  expect(resized(map, { left: 1 })).toBe(map);
});
