/** The game that a link opens, as seen from its own page or from one of its battles. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../net/session";
import type { ScenarioInfo } from "../wire";
import { capital } from "../words";
import type { GameClient } from "../shell/game";

export interface MainGame {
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

export function seatName({ nations }: ScenarioInfo, seat: string): string {
  return nations?.find(({ id }) => id === seat)?.name ?? capital(seat);
}

/** "Arabia and Orcs", or "Arabia, Orcs and Undead". */
export function seatNames(scenario: ScenarioInfo, seats: string[]): string {
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => seatName(scenario, seat)));
}

/** Blue and Red take their colour from their class. */
export function seatStyle({ nations }: ScenarioInfo, seat: string) {
  const colour = nations?.find(({ id }) => id === seat)?.colour;
  return colour ? { "--seat": colour } : undefined;
}
