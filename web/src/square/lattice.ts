/** Where squares lie on the page, for a viewer at the south edge or, turned, at the north. */
import { polygon, type Point } from "../art/plane";

export const SIZE = 52;
export const FACINGS = ["N", "E", "S", "W"] as const;
export type Facing = (typeof FACINGS)[number];

const STEPS: Record<Facing, [number, number]> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** Column, then row, from 1 at the north-west: "0412". */
export function squareName(column: number, row: number): string {
  return String(column).padStart(2, "0") + String(row).padStart(2, "0");
}

export function coordinates(square: string): [column: number, row: number] {
  return [Number(square.slice(0, 2)), Number(square.slice(2))];
}

export function beside(square: string, facing: Facing): string {
  const [[column, row], [east, south]] = [coordinates(square), STEPS[facing]];
  return squareName(column + east, row + south);
}

/** How far `to` lies ahead of `from`, looking that way; negative if behind. */
export function depth(from: string, to: string, facing: Facing): number {
  const [[column, row], [toColumn, toRow], [east, south]] = [coordinates(from), coordinates(to), STEPS[facing]];
  return (toColumn - column) * east + (toRow - row) * south;
}

/** Each border of the squares with these centres, as a ring of corners with the squares on its right hand. */
export function borders(cells: Point[]): Point[][] {
  const key = ({ x, y }: Point) => `${x} ${y}`;
  const inside = new Set(cells.map(key));
  const walked = new Set<string>();
  const step = (from: Point, side: number, length = SIZE): Point => {
    const [east, south] = STEPS[FACINGS[side % 4] ?? "N"];
    return { x: from.x + east * length, y: from.y + south * length };
  };
  return cells.flatMap((start) =>
    FACINGS.flatMap((_, first) => {
      const ring: Point[] = [];
      let [cell, side] = [start, first];
      while (!inside.has(key(step(cell, side))) && !walked.has(`${key(cell)} ${side}`)) {
        walked.add(`${key(cell)} ${side}`);
        ring.push(step(step(cell, side, SIZE / 2), side + 3, SIZE / 2));
        const next = step(cell, side + 1);
        if (!inside.has(key(next))) side = (side + 1) % 4;
        else if (inside.has(key(step(next, side)))) [cell, side] = [step(next, side), (side + 3) % 4];
        else cell = next;
      }
      return ring.length > 0 ? [ring] : [];
    }),
  );
}

export class Lattice {
  readonly size: { width: number; height: number };

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly turned = false,
  ) {
    this.size = { width: columns * SIZE, height: rows * SIZE };
  }

  /** For a field given as a text for each row. */
  static of(rows: string[], turned = false): Lattice {
    return new Lattice(rows[0]?.length ?? 0, rows.length, turned);
  }

  get squares(): string[] {
    return Array.from({ length: this.columns * this.rows }, (_, n) =>
      squareName((n % this.columns) + 1, Math.floor(n / this.columns) + 1),
    );
  }

  readonly centre = (square: string): Point => {
    const [column, row] = coordinates(square);
    return this.seen({ x: (column - 0.5) * SIZE, y: (row - 0.5) * SIZE });
  };

  /** Null off the field. */
  squareAt(at: Point): string | null {
    const { x, y } = this.seen(at);
    const [column, row] = [Math.floor(x / SIZE) + 1, Math.floor(y / SIZE) + 1];
    return column >= 1 && column <= this.columns && row >= 1 && row <= this.rows ? squareName(column, row) : null;
  }

  /** Degrees clockwise from the top of the screen. */
  bearing(facing: Facing): number {
    return (90 * FACINGS.indexOf(facing) + (this.turned ? 180 : 0)) % 360;
  }

  outline(squares: Iterable<string>): string {
    return borders([...squares].map(this.centre))
      .map(polygon)
      .join("");
  }

  /** One square, drawn a little inside its edges. */
  tile(square: string, inset = 2): string {
    const [{ x, y }, side] = [this.centre(square), SIZE - 2 * inset];
    return `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`;
  }

  private seen({ x, y }: Point): Point {
    return this.turned ? { x: this.size.width - x, y: this.size.height - y } : { x, y };
  }
}
