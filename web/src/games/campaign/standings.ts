/** The nations that compete, in order, and what sets one apart. */
import { nameOf, nationOf } from "./nations";
import type { Scenario, View } from "./wire";

type Standing = View["nations"][number];

/** In the scenario's order. No neutral power is among them. */
export function rivalsOf(scenario: Scenario, { nations }: View): Standing[] {
  return nations.filter(({ id }) => !nationOf(scenario, id)?.neutral);
}

/** The best first, and the absent last. */
export function ranked(scenario: Scenario, view: View): Standing[] {
  const isOut = ({ absent }: Standing) => Number(absent === true);
  return rivalsOf(scenario, view).sort((a, b) => isOut(a) - isOut(b) || b.score - a.score);
}

export function remarkOn(scenario: Scenario, { absent, resigned, overlord }: Standing): string | undefined {
  if (absent) return "not in play";
  if (resigned) return "resigned";
  return overlord ? `vassal of ${nameOf(scenario, overlord)}` : undefined;
}
