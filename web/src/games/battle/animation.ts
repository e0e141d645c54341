/** How each log entry changes the board, and how long it is shown. */
import type { Combatant, Command, Element, Entry, Side, Troop, View } from "./wire";

/** The lobby has no field, so this takes that of `coming`, the view being played up to, without its pieces. */
function emptyField(coming: View): View {
  const elements = coming.elements.map((element) => ({ ...element, square: null }));
  return { ...coming, bound: 0, active: null, stronghold: null, fights: [], elements };
}

/** The battle before its first entry, made from how it stands now. */
export function viewAtStart(now: View): View {
  const fresh = { lost: 0, demoralised: false, die: 0, pips: 0 };
  return {
    ...emptyField(now),
    step: "deploy",
    phase_name: "Deployment",
    victor: null,
    elements: now.elements.map((element) => ({
      ...element,
      ...{ square: null, status: "waiting", zone: [], moved: false, out_of_command: false, caster: null },
    })),
    commands: now.commands.map((command) => ({ ...command, ...fresh })),
  };
}

/** With each side's losses as far as they have been shown. */
export function withLosses(view: View, troops: Troop[]): View {
  const lost = (side: Side) =>
    view.elements
      .filter((element) => element.side === side && ["destroyed", "left", "ensorcelled"].includes(element.status))
      .reduce((sum, element) => sum + (troops.find(({ type }) => type === element.type)?.ap ?? 0), 0);
  const { blue, red } = view.losses;
  return { ...view, losses: { blue: { ...blue, lost: lost("blue") }, red: { ...red, lost: lost("red") } } };
}

function changeOf(element: Element, entry: Entry): Partial<Element> {
  const leg = entry.legs?.find(({ piece }) => piece === element.id);
  if (leg) {
    const moved = element.moved || entry.type === "moved";
    return { square: leg.path.at(-1) ?? null, facing: leg.facing, status: "on_field", moved };
  }
  if (entry.type === "bound") return { moved: false };
  if (entry.piece !== element.id) return {};
  if (entry.status) return { square: null, status: entry.status };
  return entry.facing ? { facing: entry.facing } : {};
}

function pipsOf(command: Command, entry: Entry): Partial<Command> {
  const die = entry.type === "pips" ? entry.dice?.[0]?.face : undefined;
  return die ? { die, pips: die } : { pips: command.pips - (entry.pips ?? 0) };
}

export function after(before: View, entry: Entry, coming: View): View {
  const old = before.field.length === 0 ? emptyField(coming) : before;
  const view: View = {
    ...old,
    fights: [],
    volley: null,
    elements: old.elements.map((element) => ({ ...element, ...changeOf(element, entry) })),
    commands: old.commands.map((command, index) => ({
      ...command,
      ...(entry.type === "bound" ? { die: 0, pips: 0 } : index === entry.command && pipsOf(command, entry)),
    })),
  };
  if (entry.bound && entry.side) return { ...view, bound: entry.bound, active: entry.side, phase_name: "" };
  if (entry.square) return { ...view, stronghold: { square: entry.square, captured: false } };
  if (entry.type === "captured" && view.stronghold)
    return { ...view, stronghold: { ...view.stronghold, captured: true } };
  return view;
}

const AFTERMATH = ["shifted", "removed", "captured", "morale"];

/**
 * The latest combat that has been shown, if nothing has happened since but what came of it. A fighter's effect is
 * what became of it in the end: one that finds no room to recoil is destroyed.
 */
export function latestCombat(shown: Entry[], log: Entry[]): Entry | undefined {
  const entry = shown.findLast(({ type }) => !AFTERMATH.includes(type));
  if (!entry?.combat) return undefined;
  const later = log.filter(({ n }) => n > entry.n);
  const end = later.findIndex(({ type }) => !AFTERMATH.includes(type));
  const aftermath = later.slice(0, end < 0 ? undefined : end);
  const withFinalEffect = (fighter: Combatant): Combatant =>
    aftermath.some(({ piece, status }) => piece === fighter.piece && status === "destroyed")
      ? { ...fighter, effect: "destroyed" }
      : fighter;
  return {
    ...entry,
    combat: { ...entry.combat, a: withFinalEffect(entry.combat.a), b: withFinalEffect(entry.combat.b) },
  };
}

export function walkingTime({ legs }: Entry): number {
  return 180 + 70 * Math.min(legs?.[0]?.path.length ?? 0, 7);
}

/** How long the odds of a roll that the viewer did not choose stand alone, before its dice. */
export const SUSPENSE = 1000;

const DWELLS: Partial<Record<Entry["type"], number>> = {
  roll: 1200,
  captured: 1200,
  morale: 1200,
  pips: 750,
  entered: 750,
  removed: 750,
  faced: 300,
  stronghold: 300,
  deployed: 70,
};

export function dwell(entry: Entry, wasChosen: boolean): number {
  if (entry.type === "combat") return wasChosen ? 1200 : SUSPENSE + 1500;
  return entry.type === "moved" || entry.type === "shifted" ? walkingTime(entry) + 250 : (DWELLS[entry.type] ?? 0);
}
