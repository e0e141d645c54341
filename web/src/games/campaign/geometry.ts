/** Where things are on a campaign's map, whether it is of hexes or of places and links. */
import { circle, distance, headingOf, type Point, type Size } from "../../art/plane";
import type { Box } from "../../board/camera";
import { centre, coordinates, DIRECTIONS, hexAt, hexName, mapSize, neighbour, stepWithin } from "../../hex/geometry";
import { hexPath, outline } from "../../hex/outline";
import { chartOf } from "./places/chart";
import { lengthOf, pointAlong } from "./places/courses";
import { isFromAfar } from "./places/layout";
import type { Hex, HexMap, Landscape, MapData, PlaceMap, Site } from "./wire";

export type Terrain = Landscape | "sea";

export interface Geometry {
  noun: "hex" | "place";
  /** Of the sheet, whose north-west corner is the origin. */
  size: Size;
  /** The sheet with its margin. */
  box: Box;
  places: () => Hex[];
  centre: (hex: Hex) => Point;
  placeAt: (at: Point) => Hex | null;
  siteAt: (hex: Hex) => Site | undefined;
  /** Nothing, off the map. */
  terrainOf: (hex: Hex) => Terrain | undefined;
  /** Where an arrow key takes the cursor. */
  step: (from: Hex, right: number, down: number) => Hex;
  /** The bends of the link from one place to the next, if the map draws one. */
  bends: (from: Hex, to: Hex, bySea: boolean) => Point[] | undefined;
  /** Where a fleet lies that has left that port. */
  berth: (port: Hex) => Point;
  /** The outline of all their ground. */
  outline: (places: Hex[]) => string;
  /** A line round a place's signs. `radius` is that of a hex's corners. */
  ring: (hex: Hex, radius: number, magnified: number) => string;
  /** How many times larger than usual signs are drawn, to be read at so many pixels to the unit. */
  magnification: (pixels: number) => number;
  /** As much of that as there is room for at a place. */
  sizeAt: (hex: Hex, magnified: number) => number;
}

export const MARKS: Record<string, Terrain> = {
  ".": "plains",
  ":": "farmland",
  f: "forest",
  h: "hills",
  "^": "mountains",
  d: "desert",
  m: "marsh",
  t: "town",
  "~": "sea",
};

const MARGIN = 9;
/** Between two places whose signs, at their usual size, all but touch. */
const ROOM = 62;
/** From afar a place has nothing but its counters. */
const ROOM_FROM_AFAR = 40;
/** A lonely place has no larger signs than the rest. */
const MOST_ROOM = 115;
const LEAST_SIZE = 0.4;

export function isPlaceMap(map: MapData): map is PlaceMap {
  return "links" in map;
}

type Particulars = Omit<Geometry, "box" | "siteAt">;

function ofHexes(map: HexMap): Particulars {
  const { columns, rows, terrain } = map;
  const terrainOf = (hex: Hex) => {
    const [column, row] = coordinates(hex);
    return MARKS[terrain[row - 1]?.[column - 1] ?? ""];
  };
  return {
    noun: "hex",
    size: mapSize(columns, rows),
    places: () =>
      Array.from({ length: columns * rows }, (_, n) => hexName(1 + (n % columns), 1 + Math.floor(n / columns))),
    centre,
    placeAt: (at) => (terrainOf(hexAt(at)) ? hexAt(at) : null),
    terrainOf,
    step: (from, right, down) => stepWithin(map, from, right, down),
    bends: () => undefined,
    berth: (port) =>
      centre(DIRECTIONS.map((side) => neighbour(port, side)).find((next) => terrainOf(next) === "sea") ?? port),
    outline,
    ring: (hex, radius) => hexPath(hex, radius),
    magnification: () => 1,
    sizeAt: () => 1,
  };
}

function ofPlaces(map: PlaceMap): Particulars {
  const chart = chartOf(map);
  const { size, nodes, nodeOf } = chart.layout;
  const centreOf = (hex: Hex): Point => {
    const { x = 0, y = 0 } = nodeOf.get(hex) ?? {};
    return { x, y };
  };
  const sizeAt = (hex: Hex, magnified: number) =>
    Math.max(
      LEAST_SIZE,
      Math.min(
        magnified,
        Math.min(nodeOf.get(hex)?.room ?? ROOM, MOST_ROOM) / (isFromAfar(map, magnified) ? ROOM_FROM_AFAR : ROOM),
      ),
    );
  // Close up, signs go on shrinking only as far as the most cramped place needs.
  const least = nodes.some(({ room }) => room < ROOM) ? 0.5 : 0.75;
  const waysFrom = (hex: Hex) =>
    chart.courses
      .filter(({ link }) => link.between.includes(hex))
      .map(({ link, isSea, points }) => {
        const [first, second] = link.between;
        const isBack = second === hex;
        return { to: isBack ? first : second, isSea, points: isBack ? points.slice().reverse() : points };
      });
  return {
    noun: "place",
    size,
    places: () => map.sites.map(({ hex }) => hex),
    centre: centreOf,
    placeAt: (at) => chart.nodeAt(at)?.site.hex ?? null,
    terrainOf: (hex) => nodeOf.get(hex)?.site.terrain,
    step(from, right, down) {
      const [at, bearing] = [centreOf(from), headingOf({ x: 0, y: 0 }, { x: right, y: down })];
      // The nearest in that quarter, so that every place can be reached, whether or not a link leads there.
      const ahead = nodes
        .map((node) => ({ node, off: Math.abs(((headingOf(at, node) - bearing + 540) % 360) - 180) }))
        .filter(({ node, off }) => node.site.hex !== from && off < 70)
        .map(({ node, off }) => ({ node, far: distance(at, node) * (off > 45 ? 2.5 : 1 + off / 150) }));
      return ahead.sort((a, b) => a.far - b.far)[0]?.node.site.hex ?? from;
    },
    bends(from, to, bySea) {
      const ways = waysFrom(from).filter((way) => way.to === to);
      return (ways.find(({ isSea }) => isSea === bySea) ?? ways[0])?.points.slice(1, -1);
    },
    berth(port) {
      const lane = waysFrom(port).find(({ isSea }) => isSea)?.points;
      if (!lane) return centreOf(port);
      const { x, y } = pointAlong(lane, Math.min(56, lengthOf(lane) * 0.45));
      return { x, y };
    },
    outline: (places) => chart.outline(places),
    ring: (hex, radius, magnified) => circle(centreOf(hex), 0.92 * radius * sizeAt(hex, magnified)),
    // In steps, so that names are not laid out afresh at every turn of the wheel.
    magnification: (pixels) => 2 ** (Math.ceil(3 * Math.log2(Math.min(Math.max(1 / pixels, least), 32))) / 3),
    sizeAt,
  };
}

const geometries = new WeakMap<MapData, Geometry>();

export function geometryOf(map: MapData): Geometry {
  const known = geometries.get(map);
  if (known) return known;
  const own = isPlaceMap(map) ? ofPlaces(map) : ofHexes(map);
  const sites = new Map<Hex, Site>(map.sites.map((site) => [site.hex, site]));
  const box = { x: -MARGIN, y: -MARGIN, width: own.size.width + 2 * MARGIN, height: own.size.height + 2 * MARGIN };
  const geometry = { ...own, box, siteAt: (hex: Hex) => sites.get(hex) };
  geometries.set(map, geometry);
  return geometry;
}
