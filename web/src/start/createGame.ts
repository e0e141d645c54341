/** What every way of starting a game shares. */
import { splitAnswers, withSavedArmies } from "../army/armyAnswers";
import { armyStore } from "../army/armyStore";
import type { Upload } from "../drafts/wire";
import { call } from "../net/api";
import { creationKey, rememberHost } from "../net/saved";
import type { GameClient, Question } from "../shell/game";
import { isDeadline, type Changes } from "../ui/Settings";
import type { CreatedGame, ScenarioInfo, ScenarioList, Setting } from "../wire";

/** The preset for play against the computer. It has no deadlines, so it suits one device too. */
export const SOLO_PRESET = "alone";

export interface NewGameProps {
  offer: ScenarioList;
  scenario: ScenarioInfo;
  client: GameClient;
  /** The scenario's files, if it is not a bundled one. */
  upload?: Upload;
}

export function otherSettings(scenario: ScenarioInfo, questions: Question[]): Setting[] {
  return scenario.settings.filter(
    (setting) => !isDeadline(setting) && !questions.some((question) => question.key === setting.key),
  );
}

export function questionsOf({ scenario, client }: NewGameProps, against: "computer" | "friends"): Question[] {
  const mine = armyStore.of(scenario.game).filter(({ rows }) => rows.length > 0);
  return withSavedArmies(client.questions(scenario, against), mine);
}

export async function createGame(
  { scenario, client, upload }: NewGameProps,
  answers: Changes["value"],
  request: object,
) {
  const created = await call<CreatedGame>("/games", creationKey.value, {
    scenario: upload ?? scenario.name,
    ...splitAnswers(answers, client.armyClient, armyStore.all),
    ...request,
  });
  rememberHost(created.id, created.host_token, created.seats);
  return created;
}
