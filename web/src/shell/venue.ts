/** The game that a link opens, as seen from its own page or from one of its battles. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session } from "../net/session";
import type { Billing } from "../wire";
import { capital } from "../words";
import type { GameClient } from "./game";

export interface Venue {
  main: Session;
  scenario: Billing;
  client: GameClient;
}

export const CurrentVenue = createContext<Venue | null>(null);

export function useVenue(): Venue {
  const venue = useContext(CurrentVenue);
  if (!venue) throw new Error("This belongs on a game's page.");
  return venue;
}

export function seatName({ nations }: Billing, seat: string): string {
  return nations?.find(({ id }) => id === seat)?.name ?? capital(seat);
}

/** "Arabia and Orcs", or "Arabia, Orcs and Undead". */
export function seatNames(scenario: Billing, seats: string[]): string {
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => seatName(scenario, seat)));
}

/** Blue and Red take their colour from their class. */
export function seatStyle({ nations }: Billing, seat: string) {
  const colour = nations?.find(({ id }) => id === seat)?.colour;
  return colour ? { "--seat": colour } : undefined;
}
