/** The choices that cannot be taken back and cost troops or a turn, and so are asked about first. */
import { numberSetting } from "../../print/settings";
import type { Choice, Forces, Group, Scenario } from "./wire";
import { diceOfLosses } from "./words";

interface Warning {
  text: string;
  /** What the button that goes ahead says. */
  yes: string;
}

export function canMove({ paths, voyages }: Group): boolean {
  return paths.length > 0 || voyages.some(({ refusal }) => !refusal);
}

export function hasNoOrders(forces: Forces | undefined): boolean {
  const groups = forces?.groups ?? [];
  // In winter quarters, say, none could have one.
  return groups.some(canMove) && !groups.some(({ ordered }) => ordered);
}

export function warningOf({ verb, label }: Choice, scenario: Scenario, own: Forces | undefined): Warning | undefined {
  const desertion = numberSetting(scenario, "desertion");
  if (verb === "commit" && hasNoOrders(own))
    return { text: "No group has an order, so all will hold. Commit all the same?", yes: "Hold everywhere" };
  if (verb === "withdraw" && desertion > 0)
    return { text: `${label}? You lose ${diceOfLosses(scenario, desertion)} to desertion.`, yes: "Yes, withdraw" };
  if (verb === "forgo") return { text: "Recruit nobody? This turn’s recruits are lost.", yes: "Yes, recruit nobody" };
  return undefined;
}
