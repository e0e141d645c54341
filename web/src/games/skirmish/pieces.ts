/** Looking things up in a view. */
import { upTo } from "../../print/paper";
import { capital } from "../../words";
import type { Army, Choice, Entry, Figure, Hex, PieceId, Profile, Scenario, Seat, View } from "./wire";

export const ROADBLOCK = "roadblock";
export const SEATS: Seat[] = ["blue", "red"];

type Kind = "figure" | "cart" | "token" | "roadblock" | "die";

export function kindOf(id: PieceId): Kind {
  if (id === ROADBLOCK) return "roadblock";
  return ({ c: "cart", t: "token", d: "die" } as const)[id.charAt(0)] ?? "figure";
}

export function figureOf(view: View, id: PieceId | null | undefined): Figure | undefined {
  return view.figures.find((figure) => figure.id === id);
}

export function profileOf(scenario: Scenario, view: View, id: PieceId): Profile | undefined {
  return scenario.profiles[figureOf(view, id)?.profile ?? -1];
}

/** As they work in this scenario, which may not be what the army list says. */
export function abilitiesOf(scenario: Scenario, profile: Profile | undefined): Profile["abilities"] {
  return (profile?.abilities ?? []).map((listed) => {
    const known = scenario.abilities.find(({ rule }) => rule === listed.rule);
    return known ? { ...listed, effect: known.effect, cost: Math.max(listed.cost, known.least_cost) } : listed;
  });
}

export function destroyerOf(view: View): Seat | null {
  return view.protector && (view.protector === "blue" ? "red" : "blue");
}

export function ownerOf(view: View, id: PieceId): Seat | null {
  return figureOf(view, id)?.seat ?? (kindOf(id) === "cart" ? view.protector : destroyerOf(view));
}

export function nameOf(scenario: Scenario, view: View, id: PieceId): string {
  return id === ROADBLOCK ? "Roadblock" : `${profileOf(scenario, view, id)?.name ?? capital(kindOf(id))} ${id}`;
}

/** Every piece on the map, those that lie on top first. */
function placed(view: View): { id: PieceId; hexes: Hex[] }[] {
  return [
    ...view.figures.map(({ id, hex }) => ({ id, hexes: hex ? [hex] : [] })),
    ...view.carts,
    ...view.tokens.map(({ id, hex }) => ({ id, hexes: [hex] })),
    { id: ROADBLOCK, hexes: view.roadblock?.hexes ?? [] },
  ];
}

export function hexesOf(view: View, ...ids: (PieceId | null | undefined)[]): Hex[] {
  return placed(view).flatMap((piece) => (ids.includes(piece.id) ? piece.hexes : []));
}

export function piecesAt(view: View, hex: Hex): PieceId[] {
  return placed(view).flatMap((piece) => (piece.hexes.includes(hex) ? [piece.id] : []));
}

/** The pieces that an entry speaks of. */
export function concerned(entry: Entry): PieceId[] {
  return [...(entry.by ?? []), ...(entry.targets ?? []), ...(entry.change ? [entry.change.piece] : [])];
}

/** Both sides of the attack that is being played out, or else of the one being rolled. */
export function fighters(view: View, thrown: Entry[] | null): PieceId[] {
  if (thrown) return thrown[0]?.type === "attack" ? concerned(thrown[0]) : [];
  return view.roll ? [...view.roll.by, ...view.roll.targets.map(({ piece }) => piece)] : [];
}

/** A choice of a stretch of the map, which is made by picking any hex of it. */
export function isOfAnArea({ verb }: Choice): boolean {
  return verb === "entry" || verb === "zone";
}

/** In these steps the next piece is selected for the player. */
export function autoSelects(view: View): boolean {
  return view.round === 0 || view.step === "deploy";
}

/** All that the camera should frame once play is under way. Set-up wants the whole map. */
export function armyHexes({ map }: Scenario, view: View): Hex[] {
  const objectives = view.field ? map.objectives.flatMap(({ hexes }) => hexes) : [];
  return view.round === 0 ? [] : [...placed(view).flatMap(({ hexes }) => hexes), ...view.exit, ...objectives];
}

export function isOnMap({ map }: Scenario, hex: Hex | null): boolean {
  return map.hexes.some((ground) => ground.hex === hex && ground.terrain !== "gap");
}

/** Each unit with the numbers of its figures, which count through the army from 1. */
export function unitsOf({ profiles }: Scenario, { units }: Army): { profile: Profile; figures: number[] }[] {
  return units.flatMap(({ profile: place, count }, at) => {
    const [profile, before] = [profiles[place], units.slice(0, at).reduce((sum, unit) => sum + unit.count, 0)];
    return profile ? [{ profile, figures: upTo(count).map((n) => before + n) }] : [];
  });
}
