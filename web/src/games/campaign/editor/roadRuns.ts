/** A network of roads, as the runs of hexes that a file lists. */
import { endsOf, type Pair } from "../../../painter/editableMap";

/** Every stretch is in one run. Runs start at dead ends and forks where they can, so that they are few and long. */
export function runsOf(roads: Iterable<Pair>): string[] {
  const ways = new Map<string, Set<string>>();
  for (const [a, b] of [...roads].sort().map(endsOf)) {
    ways.set(a, (ways.get(a) ?? new Set<string>()).add(b));
    ways.set(b, (ways.get(b) ?? new Set<string>()).add(a));
  }
  const runFrom = (start: string) => {
    const run = [start];
    for (let here = start; ;) {
      const [next] = ways.get(here) ?? [];
      if (next === undefined) return run.join(" ");
      ways.get(here)?.delete(next);
      ways.get(next)?.delete(here);
      run.push((here = next));
    }
  };
  const runs: string[] = [];
  for (const [hex, onward] of ways) if (onward.size % 2 === 1) runs.push(runFrom(hex));
  for (const [hex, onward] of ways) if (onward.size > 0) runs.push(runFrom(hex));
  return runs;
}
