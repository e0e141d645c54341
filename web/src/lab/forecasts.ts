/** The simulations that were asked of points in replays. The lab does not store these, so this browser keeps them. */
import type { StudyLink } from "../net/links";
import { isObject } from "../storage/json";
import { stored } from "../storage/stored";
import type { Bar } from "./Bars";

const KEPT = 60;

export interface ForecastResult {
  bars: (Bar & { label: string; aside?: string })[];
  games: number;
  bots: string;
  stopped: boolean;
}

export interface Forecast {
  game: string;
  entry: number;
  /** The table that it was asked from. */
  battle: number;
  /** "Round 3", and the last line of the log there. */
  when: string;
  line: string;
  study: StudyLink;
  /** It is running until it has one of these. */
  outlook?: ForecastResult;
  trouble?: string;
}

const kept = stored<Forecast[]>("forecasts", [], { isItem: isObject, keyOf: ({ game, entry }) => [game, entry] });

/** In the order of the game. */
export function forecastsOf(game: string): Forecast[] {
  return kept.value.filter((each) => each.game === game).sort((a, b) => a.entry - b.entry);
}

export function isRunning({ outlook, trouble }: Forecast): boolean {
  return !outlook && !trouble;
}

const without = (all: Forecast[], { game, entry }: Forecast) =>
  all.filter((each) => each.game !== game || each.entry !== entry);

/** In place of any other of the same point. */
export function saveForecast(forecast: Forecast): void {
  kept.update((all) => [forecast, ...without(all, forecast)].slice(0, KEPT));
}

export function removeForecast(forecast: Forecast): void {
  kept.update((all) => without(all, forecast));
}
