/** What the camera should keep in view. */
import type { ReadonlySignal } from "@preact/signals";
import { PieceController } from "../../board/PieceController";
import { coordinates } from "../../square/lattice";
import { destinations, ends } from "./clicks";
import { fighters, site, squaresOf } from "./pieces";
import type { Choice, Entry, PieceId, Preview, Square, View } from "./wire";

/** On a small screen, squares further from the element than this are left to be panned to. */
const NEAR = 4;

export function squaresIn(entry: Entry, view: View): Square[] {
  return [
    ...squaresOf(view, entry.piece, ...(entry.combat ? fighters(entry.combat) : [])),
    ...(entry.legs?.flatMap(({ path }) => path) ?? []),
    ...(entry.square ? site(entry.square) : []),
  ];
}

/** All that a battle under way is about. Set-up wants the whole field. */
export function armySquares(view: View): Square[] {
  return view.bound === 0 ? [] : view.elements.flatMap(({ square }) => square ?? []);
}

function gap(one: Square, other: Square): number {
  const [[column, row], [otherColumn, otherRow]] = [coordinates(one), coordinates(other)];
  return Math.max(Math.abs(column - otherColumn), Math.abs(row - otherRow));
}

type Ui = PieceController<View, Entry, Choice, Preview> & {
  dragging: ReadonlySignal<boolean>;
  selection: ReadonlySignal<PieceId[]>;
  aim: ReadonlySignal<Choice | undefined>;
};

/** The squares that the player needs to see now. */
export function squaresToShow(ui: Ui): Square[] {
  const { view, camera, playback } = ui;
  if (playback.playing.value) {
    const entry = ui.latest.value;
    return entry && entry.type !== "deployed" ? squaresIn(entry, playback.before) : [];
  }
  if (ui.dragging.value) return [];
  const [selection, pending] = [ui.selection.value, ui.pending.value];
  const combat = view.volley ?? ui.aim.value?.combat;
  if (pending?.cell) return [pending.cell, ...ends(pending.choices[0])];
  if (combat)
    return squaresOf(
      view,
      ...fighters(combat),
      ...view.choices.map(({ verb, piece }) => (verb === "aid" ? piece : null)),
    );

  // The stronghold is sited with the whole field in view.
  if (view.step === "stronghold") return [];
  const held = squaresOf(view, ...selection);
  const reach = [...destinations(ui.choices.value).keys()];
  // A player who has come close to place one element will want to place the next there too.
  if (held.length === 0 && (selection.length > 0 || reach.length > 0))
    return camera.isSteeredTo(reach.map(ui.centre)) ? [] : reach;
  // The map must not slide away under a mouse that has just picked a piece.
  if (held.length > 0 && !camera.isSmall) return held;
  if (held.length > 0) return [...held, ...reach.filter((square) => held.some((from) => gap(from, square) <= NEAR))];
  const ready = squaresOf(view, ...view.ready);
  const enemies = view.elements.flatMap(({ side, square }) => (side !== view.side && square ? square : []));
  const nearestEnemy = (from: Square) =>
    enemies.slice().sort((one, other) => gap(from, one) - gap(from, other))[0] ?? [];
  return [...ready, ...ready.flatMap(nearestEnemy)];
}
