/** A fine square mesh over a map, on which its coast and its regions are worked out. */
import { toSegment, type Point, type Size } from "../../../art/plane";

const FINEST = 7;
const MOST_CELLS = 70_000;

/** Where a border crosses the mesh: a cell within it, and the neighbour without, which is -1 off the mesh. */
export type Crossing = [inside: number, outside: number];

export class Raster {
  readonly step: number;
  readonly columns: number;
  readonly rows: number;
  readonly length: number;

  constructor({ width, height }: Size) {
    this.step = Math.max(FINEST, Math.sqrt((width * height) / MOST_CELLS));
    this.columns = Math.ceil(width / this.step) + 1;
    this.rows = Math.ceil(height / this.step) + 1;
    this.length = this.columns * this.rows;
  }

  pointOf(cell: number): Point {
    return { x: (cell % this.columns) * this.step, y: Math.floor(cell / this.columns) * this.step };
  }

  /** The nearest, for a point off the mesh. */
  cellAt({ x, y }: Point): number {
    const within = (value: number, count: number) => Math.min(Math.max(Math.round(value / this.step), 0), count - 1);
    return within(x, this.columns) + this.columns * within(y, this.rows);
  }

  /** The neighbour to the north, east, south or west, by 0 to 3; or -1. */
  beside(cell: number, side: number): number {
    const { columns, length } = this;
    if (side === 0) return cell >= columns ? cell - columns : -1;
    if (side === 1) return (cell + 1) % columns > 0 ? cell + 1 : -1;
    if (side === 2) return cell + columns < length ? cell + columns : -1;
    return cell % columns > 0 ? cell - 1 : -1;
  }

  /** Visits each cell of the box round those points, widened by `reach`. */
  round(points: Point[], reach: number, visit: (cell: number, at: Point) => void): void {
    const corner = (pick: typeof Math.min, by: number) =>
      this.cellAt({ x: pick(...points.map(({ x }) => x)) + by, y: pick(...points.map(({ y }) => y)) + by });
    const [first, last] = [corner(Math.min, -reach), corner(Math.max, reach)];
    const across = (last - first) % this.columns;
    for (let start = first; start <= last; start += this.columns) {
      const { x, y } = this.pointOf(start);
      for (let column = 0; column <= across; column++) visit(start + column, { x: x + column * this.step, y });
    }
  }

  /** Visits the cells near a line, or near one point, with how far off each is. A cell may come more than once. */
  along(line: Point[], reach: number, visit: (cell: number, off: number) => void): void {
    line.forEach((from, index) => {
      const to = line[index + 1] ?? (index === 0 ? from : undefined);
      if (to) this.round([from, to], reach, (cell, at) => visit(cell, toSegment(at, from, to)));
    });
  }

  blurred(field: Float32Array): Float32Array {
    return field.map((own, cell) => {
      let sum = own;
      for (let side = 0; side < 4; side++) sum += field[this.beside(cell, side)] ?? own;
      return sum / 5;
    });
  }

  /** The borders of the cells that are inside, clockwise. `cells` must have one on each border. */
  borders(cells: Iterable<number>, isInside: (cell: number) => boolean): Crossing[][] {
    const inside = (cell: number) => cell >= 0 && isInside(cell);
    const [rings, walked] = [[] as Crossing[][], new Set<number>()];
    for (const start of cells) {
      for (let first = 0; first < 4 && inside(start); first++) {
        if (inside(this.beside(start, first))) continue;
        const ring: Crossing[] = [];
        for (let [cell, side] = [start, first]; !walked.has(4 * cell + side);) {
          walked.add(4 * cell + side);
          ring.push([cell, this.beside(cell, side)]);
          const ahead = this.beside(cell, (side + 1) % 4);
          if (!inside(ahead)) side = (side + 1) % 4;
          else if (inside(this.beside(ahead, side))) [cell, side] = [this.beside(ahead, side), (side + 3) % 4];
          else cell = ahead;
        }
        if (ring.length > 0) rings.push(ring);
      }
    }
    return rings;
  }

  /** So far of the way across. */
  pointOn([inside, outside]: Crossing, share = 0.5): Point {
    const [a, b] = [this.pointOf(inside), this.pointOf(outside < 0 ? inside : outside)];
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  }
}

function hashed(column: number, row: number, salt: number): number {
  const mixed = Math.imul(column, 374761393) + Math.imul(row, 668265263) + Math.imul(salt, 1274126177);
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1103515245);
  return ((stirred ^ (stirred >>> 16)) & 0xffff) / 0x8000 - 1;
}

/** From -1 to 1, changing smoothly over about `span`, and always the same. */
export function swell({ x, y }: Point, span: number, salt: number): number {
  const [column, row] = [Math.floor(x / span), Math.floor(y / span)];
  const mix = (a: number, b: number, part: number) => a + (b - a) * part * part * (3 - 2 * part);
  const inRow = (each: number) => mix(hashed(column, each, salt), hashed(column + 1, each, salt), x / span - column);
  return mix(inRow(row), inRow(row + 1), y / span - row);
}
