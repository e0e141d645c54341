/** A campaign of so many places or nations that a player attends to their own part of it. */
import { distance, middle, nearest } from "../../art/plane";
import { geometryOf, isPlaceMap } from "./geometry";
import { ownerOf } from "./nations";
import { hasManyPlaces } from "./places/layout";
import { countersOf } from "./stacks";
import type { Entry, Hex, NationId, Scenario, View } from "./wire";

const MANY_NATIONS = 8;
/** As far round a nation's heart as a phone can show, in the board's units. */
const HOME = 190;

export function isVast({ map, nations }: Scenario): boolean {
  return nations.length > MANY_NATIONS || (isPlaceMap(map) && hasManyPlaces(map));
}

/** The places about the middle of a nation's groups, or with none, of its lands. */
export function homelands({ map }: Scenario, view: View, nation: NationId): Hex[] {
  const { centre } = geometryOf(map);
  const spots = (places: Hex[]) => places.map((hex) => ({ hex, ...centre(hex) }));
  const groups = spots(countersOf(view).flatMap(({ id, hex }) => (ownerOf(id) === nation ? [hex] : [])));
  const lands = spots(map.sites.flatMap(({ hex }) => (view.control[hex] === nation ? [hex] : [])));
  const among = groups.length > 0 ? groups : lands;
  const heart = nearest(middle(among), among);
  return [...groups, ...lands].filter((spot) => heart && distance(spot, heart) <= HOME).map(({ hex }) => hex);
}

/** How much of its usual time an entry is shown for: a turn of many nations would else take minutes to watch. */
export function pacing(scenario: Scenario, entry: Entry, seat: NationId | null): number {
  if (!isVast(scenario) || entry.moves || (seat && entry.nation === seat)) return 1;
  return seat ? 0.1 : 0.3;
}
