/** What a game gives the print kit. */
import type { ComponentChildren } from "preact";
import type { CheckedArmy } from "../drafts/wire";
import type { ScenarioInfo } from "../wire";
import { DoesNotFit, type PaperName } from "./paper";

export interface Format {
  paper: PaperName;
  /** Of a hex across its flats, or of a square, in millimetres. */
  size: number;
  /** Millimetres to a unit of the board's art. */
  scale: number;
}

export interface Page {
  title: string;
  body: ComponentChildren;
  /** It is drawn at the chosen size. */
  toScale?: boolean;
}

export interface Part {
  id: string;
  name: string;
  about: string;
  /** It is left out until it is asked for. */
  optional?: boolean;
  /** It belongs to one game, so further tables get none. */
  once?: boolean;
  /** May throw Unfit. */
  pages(format: Format): Page[];
}

export type Cell = "hex" | "square" | "place";

export interface Kit<Scenario = ScenarioInfo, View = unknown> {
  /** What the size that is chosen is the size of. */
  cell(scenario: Scenario): Cell;
  /** A cell's size in the units of the board's art. */
  across: number;
  /** The size to offer first, in millimetres. */
  usual: number;
  /** `view` is the position, in the kit of a game. */
  parts(scenario: Scenario, view: View | undefined): Part[];
  /** The scenario with one more army, in a game that has army lists. */
  withArmy?(scenario: Scenario, named: { id: string; name: string }, checked: CheckedArmy): Scenario;
}

export interface LaidOut {
  part: Part;
  pages: Page[];
  refusal?: string;
}

export function laidOut(part: Part, format: Format): LaidOut {
  try {
    return { part, pages: part.pages(format) };
  } catch (error) {
    if (error instanceof DoesNotFit) return { part, pages: [], refusal: error.message };
    throw error;
  }
}

/** Gives the title to each of several pages, with its place among them. */
export function numbered(title: string, bodies: ComponentChildren[], toScale = false): Page[] {
  return bodies.map((body, at) => ({
    title: bodies.length > 1 ? `${title}, ${at + 1} of ${bodies.length}` : title,
    body,
    toScale,
  }));
}
