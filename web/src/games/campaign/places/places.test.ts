import { describe, expect, test } from "vitest";
import { madeUpCampaign } from "../../../../e2e/madeUpCampaign";
import { distance, polyline, type Point } from "../../../art/plane";
import { geometryOf } from "../geometry";
import { initialsOf } from "../nations";
import { placed } from "../stacks";
import type { Link, Place, PlaceMap } from "../wire";
import { chartOf } from "./chart";
import { placeNames } from "./labels";

const KINDS = ["road", "rough", "sea", "causeway"].map((id) => ({ id, name: id, sea: id === "sea", hazardous: false }));

function place(hex: string, x: number, y: number, more: Partial<Place> = {}): Place {
  return { name: hex, hex, at: [x, y], terrain: "plains", port: false, points: {}, control: null, ...more };
}

function mapOf(sites: Place[], ...links: string[]): PlaceMap {
  const linkOf = ([from = "", kind = "", to = ""]: string[]): Link => ({ between: [from, to], kind, one_way: false });
  return { sites, kinds: KINDS, links: links.map((text) => linkOf(text.split(" "))) };
}

/** A diamond of land ways, with a sea link that would run straight through the middle of it. */
const diamond = (by = 1) =>
  mapOf(
    [
      place("w", 80 * by, 120 * by),
      place("n", 300 * by, 90 * by),
      place("s", 290 * by, 260 * by),
      place("e", 520 * by, 140 * by),
    ],
    ...["w road n", "n road e", "w rough s", "s rough e", "w sea e"],
  );

function islands(): PlaceMap {
  const { site, map } = madeUpCampaign({ columns: 6, rows: 5, across: 3, down: 2 });
  const sites = site.map(({ name, at: [x = 0, y = 0] }) => place(name, x, y));
  return mapOf(sites, ...map.links.map(({ between, kind }) => between.join(` ${kind} `)));
}

function isDry(map: PlaceMap, at: Point): boolean {
  const { land } = chartOf(map);
  return (land?.heights[land.raster.cellAt(at)] ?? 0) > 0;
}

describe("a map with no picture", () => {
  test.each([
    ["a diamond", diamond()],
    ["islands", islands()],
  ])("has land under its places and roads, and water under its sea lanes: %s", (_, map) => {
    const { courses } = chartOf(map);
    const lanes = courses.filter(({ isSea }) => isSea);
    const ashore = courses.flatMap(({ isSea, points }) => (isSea ? [] : points));
    const afloat = lanes.flatMap(({ from, to, points }) =>
      points.filter((point) => distance(point, from) > 36 && distance(point, to) > 36),
    );
    expect(afloat.length).toBeGreaterThan(lanes.length);
    expect(ashore.filter((point) => !isDry(map, point))).toEqual([]);
    expect(afloat.filter((point) => isDry(map, point))).toEqual([]);
  });

  test("is the same each time, and at any size of pixel", () => {
    const drawn = (map: PlaceMap) => geometryOf(map).outline(["w", "n"]);
    expect(drawn(diamond())).toMatch(/^M.{200,}Z$/);
    expect(drawn(diamond(16))).toBe(drawn(diamond()));
  });

  test.each([
    ["no place", mapOf([])],
    ["one place", mapOf([place("a", 5, 5)])],
    ["two on one spot", mapOf([place("a", 5, 5), place("b", 5, 5)], "a road b", "a sea b")],
    [
      "one far from the rest",
      mapOf([place("a", 0, 0), place("b", 1, 0), place("c", 900_000, 0)], "a road b", "b sea c"),
    ],
  ])("is drawn with %s", (_, map) => {
    const { size, outline, places } = geometryOf(map);
    expect(Math.min(size.width, size.height)).toBeGreaterThan(100);
    expect(Math.max(size.width, size.height)).toBeLessThan(7500);
    const lines = chartOf(map).courses.map(({ points }) => polyline(points));
    expect(lines).toHaveLength(map.links.length);
    expect([...lines, outline(places())].some((d) => d.includes("NaN"))).toBe(false);
  });
});

describe("a tap", () => {
  test("anywhere in a region means its place, and far out at sea means none", () => {
    const { centre, placeAt } = geometryOf(diamond());
    const [west, north] = [centre("w"), centre("n")];
    const between = (part: number) => ({
      x: west.x + part * (north.x - west.x),
      y: west.y + part * (north.y - west.y),
    });
    expect([0, 0.35, 0.65, 1].map((part) => placeAt(between(part)))).toEqual(["w", "w", "n", "n"]);
    expect(placeAt({ x: 1, y: 1 })).toBeNull();
  });

  test.each([undefined, { data: "", width: 600, height: 200 }])(
    "in an area means its place, though another is nearer",
    (picture) => {
      const area: Place["area"] = [
        [0, 0],
        [380, 0],
        [380, 200],
        [0, 200],
      ];
      const map = {
        ...mapOf([place("big", 50, 100, { area }), place("small", 500, 100), place("next", 590, 100)], "big road next"),
        picture,
      };
      expect(geometryOf(map).placeAt(chartOf(map).layout.toBoard([330, 40]))).toBe("big");
    },
  );
});

test("arrow keys reach every place", () => {
  const { places, step } = geometryOf(islands());
  const reached = new Set(places().slice(0, 1));
  for (const from of reached) for (const by of [-1, 1]) reached.add(step(from, by, 0)).add(step(from, 0, by));
  expect(reached.size).toBe(30);
  expect(geometryOf(diamond()).step("w", -1, 0)).toBe("w");
  expect(geometryOf(diamond()).step("n", 0, 1)).toBe("s");
});

test("two links between the same places are drawn apart", () => {
  const map = mapOf([place("a", 0, 0), place("b", 100, 0)], "a road b", "b causeway a");
  const [road = { x: 0, y: 0 }, causeway = road] = chartOf(map).courses.map(({ points }) => points[4]);
  expect(distance(road, causeway)).toBeGreaterThan(15);
});

test("counters in neighbouring places never touch, however far the map is zoomed out", () => {
  const map = mapOf([
    place("a", 0, 0),
    place("b", 30, 0),
    place("c", 130, 0),
    place("d", 230, 0),
    place("e", 330, 0),
    place("f", 430, 0),
  ]);
  const counters = map.sites.flatMap(({ hex }) => [1, 2].map((number) => ({ id: `${hex}-${number}`, hex })));
  const row = placed(map, counters, 8);
  const gaps = row.slice(1).map((right, n) => right.x - (row[n]?.x ?? 0) - 11.5 * (right.scale + (row[n]?.scale ?? 0)));
  expect(Math.min(...gaps)).toBeGreaterThan(0);
});

test("names keep off one another and within the sheet, and the first has first choice", () => {
  const sheet = { width: 300, height: 140 };
  const names = [20, 70, 120, 170, 220, 270].map((x) => ({
    x,
    y: 70,
    radius: 15,
    height: 12,
    text: "Much Binding in the Marsh",
  }));
  const boxes = placeNames(names, names, [], sheet);
  const shown = boxes.flatMap((box) => box ?? []);
  expect(boxes[0]).toMatchObject({ x: 0, y: 85 });
  expect(shown.length).toBeGreaterThan(1);
  expect(shown.length).toBeLessThan(names.length);
  for (const a of shown) {
    expect(a.x + a.width).toBeLessThanOrEqual(sheet.width);
    expect(shown.filter((b) => a.y === b.y && a.x < b.x + b.width && b.x < a.x + a.width)).toEqual([a]);
  }
});

test("a name is not written nearer to another place than to its own", () => {
  const name = { x: 100, y: 50, radius: 15, height: 12, text: "Much Binding in the Marsh" };
  const neighbour = { x: 150, y: 87, radius: 2 };
  const [box] = placeNames([name], [name, neighbour], [], { width: 400, height: 200 });
  expect(box?.y).toBeLessThan(name.y);
});

test("no two nations have the same initials", () => {
  const names = ["Aldermark", "Aldwych", "The Dun League", "Kingdom of Leon", "Ærø", "X", "X", "!"];
  expect(initialsOf(names)).toEqual(["Al", "Ad", "DL", "Le", "Ær", "X", "7", "8"]);
});
