/** What a game calls its seats and itself, and the seats' colours. */
import { clientOf } from "../registry";
import type { NamedSeat } from "../shell/game";
import type { ScenarioInfo } from "../wire";
import { capital } from "../words";

/** From this many, a list of seats is folded or shortened. */
export const MANY_SEATS = 7;

export function namedSeats(scenario: ScenarioInfo): NamedSeat[] | undefined {
  return clientOf(scenario.game)?.namedSeats?.of(scenario);
}

export function seatName(scenario: ScenarioInfo, seat: string): string {
  return namedSeats(scenario)?.find(({ id }) => id === seat)?.name ?? capital(seat);
}

/** "Arabia and Orcs", or "Arabia, Orcs and Undead". */
export function seatNames(scenario: ScenarioInfo, seats: string[]): string {
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => seatName(scenario, seat)));
}

export function seatColour(scenario: ScenarioInfo, seat: string | null): string | undefined {
  return namedSeats(scenario)?.find(({ id }) => id === seat)?.colour;
}

/** Blue and Red take their colour from their class. */
export function seatStyle(scenario: ScenarioInfo, seat: string) {
  const colour = seatColour(scenario, seat);
  return colour ? { "--seat": colour } : undefined;
}

export function parentNoun(scenario: ScenarioInfo): string {
  return clientOf(scenario.game)?.parentNoun ?? "game";
}
