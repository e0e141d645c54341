/** What seats are called, and their colours. */
import type { ScenarioInfo } from "../wire";
import { capital } from "../words";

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
