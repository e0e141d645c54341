/** How shared code finds a game's client without importing it. */
import type { GameClient, Games } from "./shell/game";

let games: Games = {};

/** Once, at start-up. */
export function registerGames(all: Games): void {
  games = all;
}

/** Undefined for a game that the server has and this page has not. */
export function clientOf(game: string | undefined): GameClient | undefined {
  return games[game ?? ""];
}

export function allGames(): [name: string, client: GameClient][] {
  return Object.entries(games);
}
