/** Which counters are on the map, and where each lies in its place. */
import { towards, xy, type Point } from "../../art/plane";
import { geometryOf } from "./geometry";
import { numberOf, ownerOf } from "./nations";
import type { MapData, Counter, Group, GroupId, View } from "./wire";

export interface Placed extends Counter, Point {
  scale: number;
}

const PITCH = 25;

export function groupsIn(view: Pick<View, "forces">): Group[] {
  return Object.values(view.forces).flatMap(({ groups }) => groups);
}

export function groupOf(view: Pick<View, "forces">, id: GroupId | null | undefined): Group | undefined {
  return groupsIn(view).find((group) => group.id === id);
}

/** The groups that the viewer knows stand in for their nation's counters, which lag behind a split or a merger. */
export function countersOf(view: Pick<View, "counters" | "forces">): Counter[] {
  return [
    ...view.counters.filter(({ id }) => !(ownerOf(id) in view.forces)),
    ...groupsIn(view).map(({ id, hex, at_sea }) => ({ id, hex, ...(at_sea && { at_sea }) })),
  ];
}

/** Rows, as near a square as may be, that shrink to stay in a place of that size. */
function fanned(round: Point, index: number, count: number, size: number): Point & { scale: number } {
  const across = Math.ceil(Math.sqrt(count));
  const [rows, row] = [Math.ceil(count / across), Math.floor(index / across)];
  const scale = size * (count === 1 ? 1.2 : count === 2 ? 0.96 : 1.56 / across);
  const along = (index % across) - (Math.min(across, count - row * across) - 1) / 2;
  return { ...towards(towards(round, 90, PITCH * scale * along), 180, PITCH * scale * (row - (rows - 1) / 2)), scale };
}

/** Sorted, so that a counter that moves is not drawn anew. A fleet lies off the port that it left. */
export function placed(map: MapData, counters: Counter[], magnified = 1): Placed[] {
  const { centre, berth, sizeAt } = geometryOf(map);
  const stacks = new Map<string, Counter[]>();
  const sorted = counters
    .slice()
    .sort((a, b) => ownerOf(a.id).localeCompare(ownerOf(b.id)) || numberOf(a.id) - numberOf(b.id))
    .map((counter) => {
      const at = counter.at_sea ? berth(counter.hex) : centre(counter.hex);
      const stack = stacks.get(xy(at)) ?? [];
      stacks.set(xy(at), stack);
      return { counter, at, stack, index: stack.push(counter) - 1 };
    });
  return sorted.map(({ counter, at, stack, index }) => ({
    ...counter,
    ...fanned(at, index, stack.length, sizeAt(counter.hex, magnified)),
  }));
}
