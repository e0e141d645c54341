/** Where the names of places are written, so that none lies over another, or nearer to another place than to its own. */
import type { Point, Size } from "../../../art/plane";
import type { Box } from "../../../board/camera";

interface Spot extends Point {
  radius: number;
}

/** Its `radius` is that of the signs that it stands beside. */
export interface Named extends Spot {
  text: string;
  /** Of its type. */
  height: number;
  /** To one side, it could be taken for a neighbour's. */
  isCentred?: boolean;
  /** To the east of its signs. */
  hasAnchor?: boolean;
}

const BUCKET = 160;
/** A place's points and its holder stand above it, by so much of its radius. */
const TOP = 1.5;

/** About, in bold type of that height. */
export function widthOf(text: string, height: number): number {
  const widths = Array.from(text, (letter) => {
    if (letter > "\u2e7f" || /[MW]/.test(letter)) return 1;
    return /[iljtfrI '’.-]/.test(letter) ? 0.34 : /[mw]/.test(letter) || letter !== letter.toLowerCase() ? 0.74 : 0.54;
  });
  return height * widths.reduce((sum, width) => sum + width, 0.3);
}

/** Boxes, filed so that few have to be compared. */
class Boxes {
  private readonly buckets = new Map<number, Box[]>();

  add(box: Box): void {
    for (const key of keysOf(box)) this.buckets.set(key, [...(this.buckets.get(key) ?? []), box]);
  }

  meeting(a: Box): Box[] {
    const meets = (b: Box) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    return keysOf(a).flatMap((key) => this.buckets.get(key)?.filter(meets) ?? []);
  }
}

function keysOf({ x, y, width, height }: Box): number[] {
  const keys = [];
  for (let column = Math.floor(x / BUCKET); column * BUCKET <= x + width; column++)
    for (let row = Math.floor(y / BUCKET); row * BUCKET <= y + height; row++) keys.push(column * 4096 + row);
  return keys;
}

function square({ x, y, radius }: Spot): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function gapTo({ x, y, width, height }: Box, at: Point): number {
  return Math.hypot(Math.max(x - at.x, at.x - x - width, 0), Math.max(y - at.y, at.y - y - height, 0));
}

/** Below, if it can be; else above, or to a side. */
function boxesFor({ x, y, text, height, radius, isCentred, hasAnchor }: Named, sheet: Size): Box[] {
  const width = widthOf(text, height);
  const centred = Math.min(Math.max(x - width / 2, 0), sheet.width - width);
  const [below, above, level] = [y + radius, y - TOP * radius - height, y - height / 2];
  const corners = [
    [centred, below],
    [centred, above],
    [x + (hasAnchor ? 1.75 : 1.2) * radius, level],
    [x - 1.9 * radius - width, level],
    [x - radius, below],
    [x + radius - width, below],
    [x - radius, above],
    [x + radius - width, above],
  ];
  return corners
    .slice(0, isCentred ? 2 : undefined)
    .map(([left = 0, top = 0]) => ({ x: left, y: top, width, height }))
    .filter((box) => box.x >= 0 && box.y >= 0 && box.x + width <= sheet.width && box.y + height <= sheet.height);
}

/**
 * The box of each name, the first having first choice; nothing for one that has no room. They keep off the `signs`, and
 * off the `lesser` ones where that costs little.
 */
export function placeNames(names: Named[], signs: Spot[], lesser: Spot[], sheet: Size): (Box | undefined)[] {
  const [taken, crossed] = [new Boxes(), new Boxes()];
  for (const { x, y, radius } of signs) {
    const near = 0.98 * radius;
    taken.add({ x: x - 1.2 * near, y: y - TOP * near, width: 2.4 * near, height: (1 + TOP) * near });
  }
  for (const spot of lesser) crossed.add(square(spot));
  const middles = new Boxes();
  for (const sign of signs) middles.add({ x: sign.x, y: sign.y, width: 0, height: 0 });
  const isAstray = (box: Box, name: Named) => {
    const own = gapTo(box, name) - 0.01;
    const round = { x: box.x - own, y: box.y - own, width: box.width + 2 * own, height: box.height + 2 * own };
    return middles.meeting(round).some((other) => gapTo(box, other) < own);
  };
  return names.map((name) => {
    const free = boxesFor(name, sheet).filter((box) => taken.meeting(box).length === 0 && !isAstray(box, name));
    const [best] = free
      .map((box, rank) => ({ box, cost: (rank > 0 ? rank + 1 : 0) + Math.min(1.5 * crossed.meeting(box).length, 4.5) }))
      .sort((a, b) => a.cost - b.cost);
    if (best) taken.add(best.box);
    return best?.box;
  });
}
