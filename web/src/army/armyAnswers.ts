/** Saved armies as answers to a new game's questions. */
import type { ArmyUpload } from "../drafts/wire";
import { Refusal } from "../net/api";
import type { Question } from "../shell/game";
import type { CsvLayout } from "./armyClient";
import { armyUpload, titleOf, type SavedArmy } from "./armyStore";

/** No ready army's id has a colon. */
const SAVED_PREFIX = "mine:";
const ARMY = /_army$/;

export function isArmySetting(key: string): boolean {
  return ARMY.test(key);
}

export function answerFor({ id }: SavedArmy): string {
  return SAVED_PREFIX + id;
}

/** Wherever a new game asks for a seat's army, the saved ones are answers too. */
export function withSavedArmies(questions: Question[], armies: SavedArmy[]): Question[] {
  const saved = armies.map((army) => ({ value: answerFor(army), label: `Mine: ${titleOf(army)}` }));
  return questions.map((question) =>
    isArmySetting(question.key) ? { ...question, answers: [...question.answers, ...saved] } : question,
  );
}

/** The answers as `POST /games` takes them: saved armies go as lists, and the rest as settings. */
export function splitAnswers(
  answers: Record<string, string | number>,
  layout: CsvLayout | undefined,
  saved: SavedArmy[],
) {
  const settings: typeof answers = {};
  const armies: Record<string, ArmyUpload> = {};
  for (const [key, value] of Object.entries(answers)) {
    if (!layout || !isArmySetting(key) || !String(value).startsWith(SAVED_PREFIX)) {
      settings[key] = value;
      continue;
    }
    const army = saved.find((each) => answerFor(each) === value);
    if (!army) throw new Refusal(404, { message: "That army of yours has been deleted. Pick another." });
    armies[key.replace(ARMY, "")] = armyUpload(layout, army);
  }
  return Object.keys(armies).length > 0 ? { settings, armies } : { settings };
}
