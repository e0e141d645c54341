/** Finding and naming things in a view. */
import { coordinates, squareName } from "../../square/lattice";
import { counted } from "../../words";
import type { CounterProps } from "./Counters";
import type { Choice, Combat, Element, Field, PieceId, Side, Square, View } from "./wire";

export const SIDES: Side[] = ["blue", "red"];
export const STRONGHOLD = "stronghold";

export const TERRAINS = {
  ".": "open",
  "=": "road",
  "^": "hill",
  w: "wood",
  t: "town",
  ":": "rough",
  "~": "water",
  "#": "rocks",
} as const;
export type Terrain = (typeof TERRAINS)[keyof typeof TERRAINS];

export const GOINGS: Record<Terrain, string> = {
  open: "good going",
  road: "good going",
  hill: "good going",
  wood: "bad going",
  town: "bad going",
  rough: "bad going",
  water: "impassable",
  rocks: "impassable",
};

export function terrainAt(field: Field, square: Square): Terrain | undefined {
  const [column, row] = coordinates(square);
  return TERRAINS[field[row - 1]?.[column - 1] as keyof typeof TERRAINS];
}

export function elementOf(view: View, piece: PieceId | null | undefined): Element | undefined {
  return view.elements.find(({ id }) => id === piece);
}

export function elementAt(view: View, square: Square | null): Element | undefined {
  return square ? view.elements.find((element) => element.square === square) : undefined;
}

/** The four squares of a stronghold with this north-west corner. */
export function site(corner: Square): Square[] {
  const [column, row] = coordinates(corner);
  return [corner, squareName(column + 1, row), squareName(column, row + 1), squareName(column + 1, row + 1)];
}

export function squaresOf(view: View, ...pieces: (PieceId | null | undefined)[]): Square[] {
  return pieces.flatMap((piece) =>
    piece === STRONGHOLD && view.stronghold ? site(view.stronghold.square) : (elementOf(view, piece)?.square ?? []),
  );
}

export function pieceAt(view: View, square: Square): PieceId | undefined {
  return squaresOf(view, STRONGHOLD).includes(square) ? STRONGHOLD : elementAt(view, square)?.id;
}

export function nameOf(view: View, piece: PieceId | null | undefined): string {
  return piece === STRONGHOLD ? "the stronghold" : `${elementOf(view, piece)?.name ?? ""} ${piece ?? ""}`;
}

export function fighters({ a, b, aiders }: Combat): PieceId[] {
  return [a.piece, b.piece, ...aiders];
}

/** "A", "B" and so on, where a side has several commands. */
export function letterOf(view: View, command: number): string | undefined {
  const own = view.commands[command];
  const sameSide = view.commands.filter(({ side }) => side === own?.side);
  return own && sameSide.length > 1 ? (sameSide.indexOf(own) + 10).toString(36).toUpperCase() : undefined;
}

export interface Names {
  side: (side: Side) => string;
  seat: (seat: string) => string;
}

export function commandName(view: View, command: number, names: Names): string {
  const [own, letter] = [view.commands[command], letterOf(view, command)];
  if (!own) return "";
  if (!letter) return names.side(own.side);
  return `Command ${letter}${own.seat === own.side ? "" : ` (${names.seat(own.seat)})`}`;
}

/** How an element's counter looks off the board. */
export function counterProps(view: View, { side, type, general, command }: Element): CounterProps {
  return { side, type, general, letter: letterOf(view, command) };
}

export function withPips(label: string, { pips }: Choice): string {
  return pips === undefined ? label : `${label} (${counted(pips, "PIP")})`;
}
