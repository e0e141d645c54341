/** How each log entry changes the board, and how long it is shown. */
import { kindOf } from "./pieces";
import type { Entry, View } from "./wire";

export function after(view: View, entry: Entry): View {
  if (entry.type === "round") return { ...view, round: view.round + 1, phase_name: "Strategy phase" };
  if (entry.type === "phase") return { ...view, phase_name: entry.text.replace(/\.$/, "") };
  const { totals } = entry;
  if (totals && view.field) {
    const { blue, red } = view.field.score;
    const score = { blue: { ...blue, total: totals.blue }, red: { ...red, total: totals.red } };
    return { ...view, field: { ...view.field, score } };
  }
  if (!entry.change) return view;
  const { piece: id, hexes, facing, wounds, barriers } = entry.change;
  switch (kindOf(id)) {
    case "figure":
      return {
        ...view,
        chains: hexes ? view.chains.filter((chain) => !chain.members.includes(id)) : view.chains,
        figures: view.figures.map((figure) =>
          figure.id === id
            ? {
                ...figure,
                hex: hexes ? (hexes[0] ?? null) : figure.hex,
                facing: facing ?? figure.facing,
                wounds: wounds ?? figure.wounds,
              }
            : figure,
        ),
      };
    case "cart":
      return {
        ...view,
        carts: view.carts.map((cart) =>
          cart.id === id ? { ...cart, hexes: hexes ?? cart.hexes, wounds: wounds ?? cart.wounds } : cart,
        ),
      };
    case "token":
      if (!hexes) return view;
      return {
        ...view,
        tokens: [...view.tokens.filter((token) => token.id !== id), ...hexes.map((hex) => ({ id, hex }))],
      };
    case "roadblock": {
      const old = view.roadblock ?? { hexes: [], barriers: [], wounds: 0 };
      const roadblock = { hexes: hexes ?? old.hexes, barriers: barriers ?? old.barriers, wounds: wounds ?? old.wounds };
      return { ...view, roadblock: roadblock.hexes.length > 0 ? roadblock : null };
    }
    case "die":
      return view;
  }
}

const AFTERMATH = ["bought", "damage", "wounded", "removed", "activated"];

/** The latest throw and what came of it, if nothing else has happened since. */
export function latestThrow(log: Entry[]): Entry[] {
  const start = log.findLastIndex((entry) => !AFTERMATH.includes(entry.type));
  const run = log.slice(Math.max(start, 0));
  return run[0]?.dice?.length ? run : [];
}

export function walkingTime(steps: number): number {
  return 120 + 35 * steps;
}

const DWELLS: Partial<Record<Entry["type"], number>> = {
  placed: 140,
  activated: 1100,
  scored: 1100,
  ability: 350,
  wounded: 550,
  removed: 550,
};

export function dwell({ type, dice, change }: Entry): number {
  if (dice?.length) return 950;
  return type === "moved" ? walkingTime(change?.path?.length ?? 0) + 30 : (DWELLS[type] ?? 0);
}
