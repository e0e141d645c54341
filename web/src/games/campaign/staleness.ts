/** Whether an action that was chosen on one picture still means the same on a later one. */
import type { Picture } from "../../wire";
import type { View } from "./wire";

/**
 * All that gives an action its meaning, as text to compare. For most that is only the step. One that confirms a result
 * form or a draft of orders also depends on what is in it.
 */
export function meaningOf(action: string, picture: Picture): string {
  const [verb = "", number] = action.split(" ");
  const { turn, step, when_late, battles, forces, affairs } = picture.view as View;
  const named = battles.find(({ battle }) => battle === Number(number));
  const form = named?.briefing;
  const [onForm, onDraft] = [
    ["result", "confirm", "dispute"],
    ["commit", "split", "detach", "place", "desert"],
  ];
  const details = [
    onForm.includes(verb) && [form?.claim, form?.combatants, form?.feats],
    onDraft.includes(verb) && [forces, affairs],
    // A witness has no form to compare.
    verb === "confirm" && !form && picture.revision,
    // A plain hurry goes on to the tables once nothing else is left.
    verb === "hurry" && !named && when_late,
    ["hurry", "auto"].includes(verb) &&
      (named ? [named] : battles).map(({ way, over, claimant, disputed }) => [way, over, claimant, disputed]),
    // A new general or fewer militia give the elements other numbers.
    ["fate", "hits"].includes(verb) && form?.combatants.map(({ name }) => name),
  ];
  return JSON.stringify([turn, step, picture.phase, details]);
}

export function stillMeant(action: string, then: Picture, now: Picture): boolean {
  return action !== "undo" && meaningOf(action, then) === meaningOf(action, now);
}
