import { describe, expect, test } from "vitest";
import { centre, hexAt } from "../../hex/geometry";
import { reachOf, routeTo } from "./routes";
import { countersOf, placed } from "./stacks";
import { after, latestExecution, rewound } from "./animation";
import type { MapData, Entry, Forces, Group, Scenario, View } from "./wire";

describe("a tap on a hex", () => {
  // Roads run from 0101 to 0202 by way of 0102 and of 0201, and on to 0303.
  const paths = ["0102", "0201", "0102 0101", "0102 0202", "0201 0202", "0102 0202 0303", "0201 0202 0303"].map(
    (action) => ({ hexes: action.split(" "), action }),
  );
  const group = (...path: string[]) => ({ hex: "0101", path, paths }) as Group;

  test.each([
    ["takes the first of the shortest ways", group(), "0303", false, "0102 0202 0303"],
    ["goes on from the hex before", group("0201"), "0202", true, "0201 0202"],
    ["starts afresh for a group that has just been taken up", group("0201"), "0202", false, "0102 0202"],
    ["cuts the march short", group("0201", "0202", "0303"), "0202", true, "0201 0202"],
    ["tries the next way to the same goal", group("0102", "0202"), "0202", true, "0201 0202"],
    ["and then the first again", group("0201", "0202"), "0202", true, "0102 0202"],
    ["goes there and back only hex by hex", group("0102"), "0101", true, "0102 0101"],
    ["finds nothing out of reach", group(), "0404", false, undefined],
  ])("%s", (_, marcher, hex, drawing, action) => {
    expect(routeTo(marcher, hex, drawing)?.action).toBe(action);
  });

  test("reaches a port only if the voyage is allowed", () => {
    const voyages = [
      { port: "0505", action: "", refusal: null },
      { port: "0606", action: "", refusal: { code: "no_harbour", message: "" } },
    ];
    expect(reachOf({ ...group(), paths: paths.slice(0, 1), voyages })).toEqual(["0102", "0505"]);
  });
});

describe("counters", () => {
  const map: MapData = { columns: 2, rows: 2, terrain: ["..", ".~"], roads: [], sites: [] };

  test.each([1, 2, 3, 4, 5, 9, 16])("%i in a hex stay in it, and none covers another", (count) => {
    const stack = placed(
      map,
      Array.from({ length: count }, (_, n) => ({ id: `orcs-${n + 1}`, hex: "0102" })),
    );
    expect(stack.map(hexAt)).toEqual(Array(count).fill("0102"));
    const covered = stack.filter((a) =>
      stack.some((b) => a !== b && Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < 23 * a.scale),
    );
    expect(covered).toEqual([]);
  });

  test("a fleet lies off its port", () => {
    expect(placed(map, [{ id: "orcs-1", hex: "0102", at_sea: true }])).toMatchObject([centre("0202")]);
  });

  test("my draft stands in for my counters alone", () => {
    const counters = ["sea-folk-1", "sea-folk-2", "orcs-1"].map((id) => ({ id, hex: "0101" }));
    const merged = { groups: [{ id: "sea-folk-1", hex: "0101" }] } as Forces;
    expect(countersOf({ counters, forces: { "sea-folk": merged } }).map(({ id }) => id)).toEqual([
      "orcs-1",
      "sea-folk-1",
    ]);
  });
});

test("a replay starts from the map as it was, and ends with the map as it is", () => {
  const at = (hex: string) => [{ id: "orcs-1", hex }];
  const log = [
    { type: "execution", turn: 1, counters: at("0101") },
    { type: "control", turn: 1, hex: "0101", nation: "elves" },
    { type: "orders", turn: 2, counters: at("0102") },
    { type: "execution", turn: 2, counters: at("0102") },
    { type: "step", turn: 2, counters: at("0101") },
    { type: "control", turn: 2, hex: "0101", nation: "orcs" },
    { type: "control", turn: 2, hex: "0202", nation: "orcs" },
    { type: "scored", turn: 2 },
  ].map((entry, index): Entry => ({ n: index + 1, text: "", ...entry }));
  const sites = ["0101", "0202"].map((hex) => ({ hex, control: null }));
  const now = {
    turn: 2,
    counters: at("0101"),
    control: { "0101": "orcs", "0202": "orcs" },
    past_scores: [{ orcs: 1 }, { orcs: 5 }],
    nations: [{ id: "orcs", score: 5 }],
  } as unknown as View;
  const replayed = latestExecution(log);
  const then = rewound(now, { map: { sites } } as Scenario, log, replayed[0] as Entry);
  expect(then).toMatchObject({
    counters: at("0102"),
    control: { "0101": "elves", "0202": null },
    nations: [{ score: 1 }],
  });
  expect(replayed.reduce((view, entry) => after(view, entry, now), then)).toMatchObject(now);
});
