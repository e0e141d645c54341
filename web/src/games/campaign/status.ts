/** How battles and deadlines stand, in words. */
import { timeLeft } from "../../words";
import { nameOf } from "./nations";
import { ranked, remarkOn } from "./standings";
import type { Battle, Choice, NationId, Role, Scenario, View } from "./wire";
import { seasonInWords } from "./words";

export const ROLES: Role[] = ["defender", "attacker"];

/** Beyond these, battles that are over or are others' are told more briefly. */
export const FEW_BATTLES = 4;

export function namesOf(scenario: Scenario, nations: NationId[]): string {
  return new Intl.ListFormat("en-GB").format(nations.map((nation) => nameOf(scenario, nation)));
}

export function choicesFor({ choices }: View, { battle }: Battle, verb: string): Choice[] {
  return choices.filter((choice) => choice.battle === battle && choice.verb === verb);
}

export function verdictOf(scenario: Scenario, { sides }: Battle, winner: Role | null): string {
  return winner ? `Victory for ${namesOf(scenario, sides[winner])}` : "A draw";
}

/** How the battle stands, in words that everybody may read. */
export function stateOf(scenario: Scenario, battle: Battle): string {
  const awaited = namesOf(scenario, battle.awaited);
  if (battle.over) return verdictOf(scenario, battle, battle.winner);
  if (battle.way === "screen") return "Being fought on screen";
  if (battle.way === "auto") return "Being fought automatically";
  if (battle.way !== "table") return awaited ? `${awaited} to choose how it is fought` : "Set for this turn";
  if (battle.needs_witness) {
    const nations = battle.awaited.filter((nation) => nation !== battle.claimant).map((id) => nameOf(scenario, id));
    const anyOf = new Intl.ListFormat("en-GB", { type: "disjunction" });
    return `Result entered; ${anyOf.format([...nations, "the host", "an umpire"])} to vouch for it`;
  }
  if (battle.claimant) return `Result entered; ${awaited} to confirm`;
  return battle.disputed ? "Disputed, and open to a ruling" : "To be fought on a table";
}

/** `remaining` is the time to the deadline in milliseconds, if there is one. */
export function chatMessage(scenario: Scenario, view: View, remaining: number | undefined, now: number): string {
  const due = new Date(now + (remaining ?? 0)).toLocaleString([], {
    weekday: "long",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  const scores = ranked(scenario, view)
    .filter(({ absent }) => !absent)
    .map((each) => {
      const remark = each.overlord && remarkOn(scenario, each);
      return `${nameOf(scenario, each.id)} ${each.score}${remark ? ` (${remark})` : ""}`;
    });
  const season = seasonInWords(view);
  return [
    `${scenario.title}, turn ${view.turn} of ${view.turns}${season ? ` (${season})` : ""}. ${view.prompt.text}`,
    remaining !== undefined && `Deadline: ${due}, in ${timeLeft(remaining)}. ${view.when_late}`,
    ...view.battles.map((battle) => {
      // A chat takes only so long a message.
      if (battle.over && view.battles.length > FEW_BATTLES) return `${battle.title}: ${stateOf(scenario, battle)}.`;
      const sides = ROLES.map((role) => namesOf(scenario, battle.sides[role])).join(" v ");
      return `${battle.title}, ${sides}. ${stateOf(scenario, battle)}.`;
    }),
    `Scores: ${scores.join(", ")}.`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** What resigning would do to the nation in `seat` (C23: resigning). */
export function resignation(
  seat: NationId | null,
  players: Record<NationId, string>,
  nations: { id: NationId; resigned: boolean; absent?: boolean }[],
): string {
  const rivals = nations.filter(({ id, resigned, absent }) => id in players && id !== seat && !resigned && !absent);
  if (rivals.length < 2) return "Only one nation would be left, so the campaign ends now, and you lose it.";
  return rivals.some(({ id }) => players[id] === "human")
    ? "The computer plays on for your nation, which cannot win unless you take it back before the campaign ends."
    : "No other person is playing, so the computer finishes the campaign at once, and you lose it.";
}
