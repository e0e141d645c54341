/** Where a map's places lie in the units of the board's art, whatever the size of the pixels that the scenario counts in. */
import { distance, type Point, type Size } from "../../../art/plane";
import type { Box } from "../../../board/camera";
import type { Hex, Place, PlaceMap } from "../wire";

/** From a place to the next, as a rule: room for a counter and a name at each, and an arrow between. */
const SPACING = 110;
const SEA_MARGIN = 105;
/** For the signs of a place at a picture's edge. */
const PICTURE_MARGIN = 36;
const LONGEST_SIDE = 7000;
const LEAST_PICTURE = 560;
const USUAL_PICTURE = 900;
const MANY_PLACES = 60;

/** The part of the scenario's pixels that is drawn, and the board's units to one of them. */
export interface Frame {
  box: Box;
  scale: number;
}

/** An editor fixes the frame, so that nothing shifts as places are added. */
export type FramedMap = PlaceMap & { frame?: Frame };

export interface Node extends Point {
  site: Place;
  index: number;
  /** To the nearest other place. */
  room: number;
  area: Point[] | undefined;
}

export interface Layout {
  frame: Frame;
  size: Size;
  nodes: Node[];
  nodeOf: Map<Hex, Node>;
  toBoard: (pixel: [number, number]) => Point;
}

/** More than can be taken in at once. */
export function hasManyPlaces({ sites }: PlaceMap): boolean {
  return sites.length > MANY_PLACES;
}

/** So many places are in sight that only the lie of the nations can be taken in. */
export function isFromAfar(map: PlaceMap, magnified: number): boolean {
  return magnified > 2.6 && hasManyPlaces(map);
}

function roomsOf(points: Point[]): number[] {
  return points.map((point) =>
    points.reduce((least, other) => (other === point ? least : Math.min(least, distance(point, other))), Infinity),
  );
}

function boundsOf(points: Point[]): Box {
  const edge = (pick: (a: number, b: number) => number, axis: keyof Point) =>
    points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0);
  const [x, y] = [edge(Math.min, "x"), edge(Math.min, "y")];
  return { x, y, width: edge(Math.max, "x") - x, height: edge(Math.max, "y") - y };
}

const pointOf = ([x, y]: [number, number]): Point => ({ x, y });

export function frameOf({ sites, picture }: Pick<PlaceMap, "sites" | "picture">): Frame {
  const points = sites.map(({ at }) => pointOf(at));
  const drawn = [...points, ...sites.flatMap(({ area }) => area?.map(pointOf) ?? [])];
  const sheet = picture ? [pointOf([0, 0]), pointOf([picture.width, picture.height])] : [];
  const { width, height } = boundsOf([...drawn, ...sheet]);
  const side = Math.max(width, height, 1e-3);
  // The closer third sets the scale, so that few places are cramped.
  const rooms = roomsOf(points)
    .filter((room) => room > 0 && room < Infinity)
    .sort((a, b) => a - b);
  const usual = rooms[Math.floor(rooms.length / 3)];
  const liked = usual ? SPACING / usual : picture ? USUAL_PICTURE / side : 1;
  const scale = Math.min(Math.max(liked, picture ? LEAST_PICTURE / side : 0), LONGEST_SIDE / side);
  const widened = (some: Point[], margin: number) =>
    some.flatMap(({ x, y }) => [-margin, margin].map((by) => ({ x: x + by / scale, y: y + by / scale })));
  const box = picture
    ? boundsOf([...sheet, ...drawn, ...widened(points, PICTURE_MARGIN)])
    : boundsOf([
        ...widened(drawn, SEA_MARGIN / 2),
        ...widened(points.length > 0 ? points : [pointOf([0, 0])], SEA_MARGIN),
      ]);
  return { box, scale };
}

export function layoutOf(map: FramedMap): Layout {
  const frame = map.frame ?? frameOf(map);
  const { box, scale } = frame;
  const toBoard = ([x, y]: [number, number]) => ({ x: (x - box.x) * scale, y: (y - box.y) * scale });
  const rooms = roomsOf(map.sites.map(({ at }) => toBoard(at)));
  const nodes = map.sites.map((site, index) => ({
    ...toBoard(site.at),
    site,
    index,
    room: rooms[index] ?? Infinity,
    area: site.area && site.area.length > 2 ? site.area.map(toBoard) : undefined,
  }));
  const size = { width: box.width * scale, height: box.height * scale };
  return { frame, size, nodes, nodeOf: new Map(nodes.map((node) => [node.site.hex, node])), toBoard };
}
