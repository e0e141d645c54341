/** How the hex grid lies on a draft's photo, as it is stored. */
import { motion, moved, type Matrix } from "../art/projection";
import { centre, HEIGHT, hexAt, RADIUS } from "../hex/geometry";
import { isList, isObject } from "../storage/json";
import type { Shift } from "./draft";

export interface Alignment {
  /** The picture's, in pixels. */
  width: number;
  height: number;
  /** From the map to the photo. */
  fit: Matrix;
  /** The hexes by which it was fitted. */
  marked: string[];
  /** From 0 to 1. */
  opacity: number;
  /** Over the paint, not under it. */
  over: boolean;
}

export interface StoredPhoto extends Alignment {
  file: string;
  /** Moved from an earlier version's database, and not changed since. */
  isImported?: true | undefined;
}

/** Undefined unless every field is valid. */
export function alignmentIn(value: unknown): Alignment | undefined {
  if (!isObject(value)) return undefined;
  const { width, height, fit, marked, opacity, over } = value;
  const isThree = (list: unknown, isItem: (item: unknown) => boolean) =>
    isList(list) && list.length === 3 && list.every(isItem);
  const isValid =
    [width, height].every((side) => typeof side === "number" && Number.isFinite(side) && side >= 1) &&
    isThree(fit, (row) => isThree(row, Number.isFinite)) &&
    isList(marked) &&
    marked.every((hex) => typeof hex === "string") &&
    typeof opacity === "number" &&
    opacity >= 0 &&
    opacity <= 1 &&
    typeof over === "boolean";
  return isValid ? ({ width, height, fit, marked, opacity, over } as Alignment) : undefined;
}

/** Keeps the photo under its hexes when columns or rows are added or removed at the left or the top. */
export function shiftedPhoto(photo: StoredPhoto, { columns, rows }: Shift): StoredPhoto {
  const by = { x: 1.5 * RADIUS * columns, y: HEIGHT * rows };
  const carry = (hex: string) => hexAt({ x: centre(hex).x + by.x, y: centre(hex).y + by.y });
  return { ...photo, isImported: undefined, fit: moved(photo.fit, motion(by)), marked: photo.marked.map(carry) };
}
