/** Which of the referee's paths a tap on a hex means. */
import type { Group, Hex } from "./wire";

type Route = Group["paths"][number];

function same(a: Hex[], b: Hex[]): boolean {
  return a.join() === b.join();
}

/**
 * The shortest. But while a march is being drawn, the next hex lengthens it, one of its own hexes cuts it short, and
 * its last hex tries the next way there.
 */
export function routeTo({ paths, path, hex: start }: Group, hex: Hex, drawing: boolean): Route | undefined {
  const along = (hexes: Hex[]) => paths.find((route) => same(route.hexes, hexes));
  const ways = paths.filter(({ hexes }) => hexes.at(-1) === hex && new Set([start, ...hexes]).size > hexes.length);
  if (!drawing) return ways[0];
  if (path.at(-1) === hex) return ways[(ways.findIndex(({ hexes }) => same(hexes, path)) + 1) % ways.length];
  return along(path.includes(hex) ? path.slice(0, path.indexOf(hex) + 1) : [...path, hex]) ?? ways[0];
}

/** Every hex in which it could end the turn, by land or sea. */
export function reachOf({ paths, voyages }: Group): Hex[] {
  const ports = voyages.filter(({ refusal }) => !refusal).map(({ port }) => port);
  return [...new Set([...paths.flatMap(({ hexes }) => hexes), ...ports])];
}
