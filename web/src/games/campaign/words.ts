/** The words that change with a campaign's map, units and mechanics. */
import { settingsReader } from "../../print/settings";
import { counted } from "../../words";
import { isPlaceMap } from "./geometry";
import type { Nation, Scenario, View } from "./wire";

/** Whether a mechanic's switch is on. */
export function uses({ settings }: Scenario, mechanic: string): boolean {
  return settingsReader(settings).word(mechanic) === "yes";
}

export function isHexMap({ map }: Scenario): boolean {
  return !isPlaceMap(map);
}

export function placeWord(scenario: Scenario): string {
  return isHexMap(scenario) ? "hex" : "place";
}

/** Army points are the battle rules' own. */
export function apWord(scenario: Scenario): string {
  return scenario.own_units ? "points" : "AP";
}

/** "12 AP", or "12 points". */
export function amount(scenario: Scenario, ap: number): string {
  return scenario.own_units ? counted(ap, "point") : `${ap} AP`;
}

/** "4D6 AP", or "4D6 × 50 points". */
export function diceOfLosses(scenario: Scenario, dice: number): string {
  const pip = settingsReader(scenario.settings).n("loss_pip");
  return `${dice}D6${pip > 1 ? ` × ${pip}` : ""} ${apWord(scenario)}`;
}

/** A battle that is left to the computer is then a matter of dice, with nothing to watch. */
export function hasFormula(scenario: Scenario): boolean {
  return scenario.own_units || uses(scenario, "formula");
}

/** "3 hordes", or so many of a club's own unit. */
export function militiaInWords(scenario: Scenario, count: number): string {
  if (!scenario.own_units) return counted(count, "horde");
  const unit = scenario.units.find(({ id }) => id === scenario.militia_unit);
  return scenario.bare_points ? amount(scenario, count * (unit?.ap ?? 0)) : `${count} ${unit?.name ?? ""}`;
}

/** Those that somebody plays. */
export function seated({ nations }: Scenario): Nation[] {
  return nations.filter(({ neutral }) => !neutral);
}

/** 0 in a campaign with no seasons. */
export function turnsInAYear(scenario: Scenario): number {
  return uses(scenario, "seasons") ? scenario.seasons.length : 0;
}

/** "8 turns", or "2 years (8 turns)". */
export function lengthInWords(scenario: Scenario, turns: number): string {
  const year = turnsInAYear(scenario);
  const plain = counted(turns, "turn");
  return year > 1 && turns % year === 0 ? `${counted(turns / year, "year")} (${plain})` : plain;
}

/** "Summer, year 2". */
export function seasonInWords({ season }: View): string | undefined {
  return season && `${season.name}, year ${season.year}`;
}

/** "Turn 6 of 12", with the season after it. */
export function dateInWords(view: View): string {
  return `Turn ${view.turn} of ${view.turns}${view.season ? ` (${seasonInWords(view)})` : ""}`;
}

/** When sites give their points (C38). */
export function whenSitesScore({ settings }: Scenario): string {
  const scoring = settingsReader(settings).word("scoring");
  return scoring === "end" ? "at the end" : scoring === "each_year" ? "a year" : "a turn";
}
