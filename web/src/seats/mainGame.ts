/** The game that a link opens, as seen from its own page or from one of its battles. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../net/session";
import type { GameClient } from "../shell/game";
import type { ScenarioInfo } from "../wire";

interface MainGame {
  main: Session;
  scenario: ScenarioInfo;
  client: GameClient;
}

export const CurrentMainGame = createContext<MainGame | null>(null);

export function useMainGame(): MainGame {
  const game = useContext(CurrentMainGame);
  if (!game) throw new Error("This belongs on a game's page.");
  return game;
}
