/** A draft's places and links as the board's art draws them, whatever mistakes the file has. */
import { distance, type Point } from "../../../../art/plane";
import type { Box } from "../../../../board/camera";
import { at, listAt, numberOf, textAt } from "../../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../../drafts/wire";
import { chartOf } from "../../places/chart";
import { frameOf, type FramedMap } from "../../places/layout";
import type { Landscape, Link, LinkKind, Place, PlaceMap } from "../../wire";
import { idOf, nameOf } from "../lists";
import { nationsOf } from "../nations";
import { wordFor } from "../references";
import { TERRAIN } from "../schema";
import { kindsIn } from "../scope";
import { LINKS, pixelIn, type Pixel } from "./edits";

const BLANK = { x: 0, y: 0, width: 1200, height: 900 };

/** A place's `hex` is its index in the file. */
export interface Sheet extends FramedMap {
  links: (Link & { index: number })[];
}

/** Of each site. One that the file does not place is where the referee has laid it out, or else in a row. */
export function pixelsOf(file: TomlTable, described: TomlValue[]): Pixel[] {
  const laidOut = new Map(described.map((site) => [nameOf(site), pixelIn(at(site, ["at"]))]));
  return listAt(file, ["site"]).map(
    (site, index) =>
      pixelIn(at(site, ["at"])) ??
      laidOut.get(nameOf(site)) ?? [100 + 140 * (index % 8), 100 + 140 * Math.floor(index / 8)],
  );
}

export const pointOf = ([x, y]: Pixel): Point => ({ x, y });

export function isIn({ x, y, width, height }: Box, [across, down]: Pixel): boolean {
  return across >= x && across <= x + width && down >= y && down <= y + height;
}

export function widened({ x, y, width, height }: Box, part: number): Box {
  const by = part * Math.max(width, height);
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** What there is to draw on. */
export function boxFor(pixels: Pixel[], picture: PlaceMap["picture"]): Box {
  const paper = picture ? { ...BLANK, width: picture.width, height: picture.height } : BLANK;
  if ((picture ?? pixels.length < 4) && pixels.every((pixel) => isIn(paper, pixel))) return paper;
  const sites = pixels.map((pixel) => ({ at: pixel }) as Place);
  return widened(frameOf({ sites, ...(picture && { picture }) }).box, picture ? 0 : 0.12);
}

function kindOf(kind: TomlTable): LinkKind {
  const [sea, colour] = [kind.sea === true, textAt(kind, ["colour"])];
  const hazardous = textAt(kind, ["hazard"], kind.id === "sea" ? "storms" : "none") !== "none";
  return { id: wordFor(idOf(kind)), name: nameOf(kind), sea, hazardous, ...(colour && { colour }) };
}

export function sheetOf(file: TomlTable, pixels: Pixel[], box: Box, picture: PlaceMap["picture"]) {
  const [written, nations] = [listAt(file, ["site"]), nationsOf(file)];
  const hexes = new Map(written.map((site, index) => [wordFor(nameOf(site)), String(index)]));
  const hexesIn = (names: TomlValue[]) => names.flatMap((name) => hexes.get(wordFor(textAt(name, []))) ?? []);
  const sites = written.map((site, index): Place => {
    const [terrain, points] = [textAt(site, ["terrain"]).toLowerCase(), numberOf(at(site, ["points"])) ?? 0];
    const area = listAt(site, ["area"]).flatMap((corner) => (pixelIn(corner) ? [corner as Pixel] : []));
    return {
      name: nameOf(site),
      hex: String(index),
      at: pixels[index] ?? [0, 0],
      terrain: (TERRAIN.choices?.some(({ id }) => id === terrain) ? terrain : "plains") as Landscape,
      port: at(site, ["port"]) === true,
      points: { all: points },
      control: nations.find(({ id }) => id === textAt(site, ["control"]).toLowerCase())?.id ?? null,
      ...(area.length > 0 && { area }),
    };
  });
  const links = listAt(file, LINKS).flatMap((link, index) => {
    const [from, to] = hexesIn(listAt(link, ["between"]));
    const [kind, one_way] = [wordFor(textAt(link, ["kind"], "road")), at(link, ["one_way"]) === true];
    return from && to && from !== to ? [{ between: [from, to] as Link["between"], kind, one_way, index }] : [];
  });
  // The art's units grow finer as the map fills, but no place shifts.
  const scale = Math.max(900, 150 * Math.ceil(Math.sqrt(sites.length))) / Math.max(box.width, box.height);
  const map: Sheet = {
    sites,
    links,
    kinds: kindsIn(file).map(kindOf),
    frame: { box, scale },
    ...(picture && { picture }),
  };
  const centresOf = (index: number) => hexesIn(listAt(file, ["nation", index, "centres"]));
  return { map, nations: nations.map((nation, index) => ({ ...nation, centres: centresOf(index) })) };
}

/** Each link's line as it is drawn, in the pixels of `at`, by its index in the file. */
export function linesOf(map: Sheet): Map<number, Point[]> {
  const { courses, layout } = chartOf(map);
  const { box, scale } = layout.frame;
  const toPixels = ({ x, y }: Point) => ({ x: box.x + x / scale, y: box.y + y / scale });
  return new Map(courses.map(({ link, points }) => [(link as Sheet["links"][number]).index, points.map(toPixels)]));
}

export function distanceToLine(from: Point, line: Point[]): number {
  const gaps = line.slice(1).map((b, index) => {
    const a = line[index] ?? b;
    const along = ((from.x - a.x) * (b.x - a.x) + (from.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
    const part = Math.min(1, Math.max(0, along));
    return distance(from, { x: a.x + part * (b.x - a.x), y: a.y + part * (b.y - a.y) });
  });
  return Math.min(...gaps);
}
