/** Paper, and the room on it. Every length is in millimetres. */
import type { Size } from "../art/plane";

export const INCH = 25.4;

export const PAPERS = {
  a4: { name: "A4", width: 210, height: 297 },
  letter: { name: "Letter", width: 8.5 * INCH, height: 11 * INCH },
};
export type PaperName = keyof typeof PAPERS;

/** What is left between the margins, the heading and the ruler. */
export function roomOn(paper: PaperName): Size {
  const { width, height } = PAPERS[paper];
  return { width: width - 20, height: height - 39 };
}

export function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}

export function inBothUnits(length: number): string {
  return `${rounded(length, 2)} mm (${rounded(length / INCH, 2)} in)`;
}

/** A part that cannot be printed as it was asked for. The message says what would work. */
export class DoesNotFit extends Error {}

export function chunks<Item>(items: Item[], most: number): Item[][] {
  const count = Math.ceil(items.length / most);
  return Array.from({ length: count }, (_, at) => items.slice(at * most, (at + 1) * most));
}

export function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
