/** Each game's editor is fetched when the studio opens, so that players never download it. */
import type { Draft } from "../drafts/draft";
import { Refusal } from "../net/api";
import { allGames } from "../registry";
import type { StudioClient, StudioTab } from "./studioClient";

const UNFETCHED = "The studio could not be fetched. Check the connection, then reload the page.";

let studios = new Map<string, StudioClient>();

export async function loadStudios(): Promise<true> {
  const loads = allGames().map(async ([game, { loadStudio }]) => [game, await loadStudio()] as const);
  studios = new Map(await Promise.all(loads).catch(() => Promise.reject(new Refusal(0, { message: UNFETCHED }))));
  for (const studio of studios.values()) await studio.prepare?.();
  return true;
}

/** Once they are loaded. Undefined for a game that this page has not. */
export function studioOf(game: string): StudioClient | undefined {
  return studios.get(game);
}

/** Those after About. */
export function tabsOf(draft: Draft): StudioTab[] {
  return studioOf(draft.game)?.tabs.filter((tab) => tab.isFor?.(draft) ?? true) ?? [];
}

export function allStudios(): [game: string, studio: StudioClient][] {
  return [...studios];
}
