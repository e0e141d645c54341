/** The kit's options, and its page count. */
import { stored } from "../storage/stored";
import type { LaidOut, Part } from "./kit";
import { PAPERS, type PaperName } from "./paper";

export const SIZES = { least: 10, most: 150 };
export const MOST_COPIES = 99;
/** A browser lays out all of them at once. */
export const MOST_PAGES = 500;

/** These belong to the printer and the figures, so they are kept from one kit to the next. */
export const paper = stored<PaperName>("paper", /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4", {
  isValid: (name) => Object.keys(PAPERS).some((known) => known === name),
});
export const savesInk = stored("sparing", false);
/** In millimetres, by game. */
export const sizes = stored<Record<string, number>>("sizes", {}, { isItem: Number.isFinite });

/** By part, where it is not the usual. 0 leaves the part out. */
export type Copies = Record<string, number>;

export function copiesOf(copies: Copies, { id, optional }: Part): number {
  return copies[id] ?? (optional ? 0 : 1);
}

export function pageCount(parts: LaidOut[], copies: Copies, tables: number): number {
  return parts.reduce(
    (sum, { part, pages }) => sum + pages.length * copiesOf(copies, part) * (part.once ? 1 : tables),
    0,
  );
}
