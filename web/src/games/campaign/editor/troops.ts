/** Troops as the studio writes them in a campaign's file: "3 spears, 1 hero". */
import { typeNamed, useTroopTable } from "../../battle/editor/troopTypes";
import type { Troop } from "../../battle/wire";

export const TROOP_TABLE = ["battle", "troops"];

export function useTroops() {
  return useTroopTable(TROOP_TABLE);
}

/** Types with their counts, in the order written. A word that is no type stays as it is, for the referee to refuse. */
export type TroopCounts = [type: string, count: number][];

export function countIn(counts: TroopCounts, type: string): number {
  return counts.find(([each]) => each === type)?.[1] ?? 0;
}

export function withCount(counts: TroopCounts, type: string, count: number): TroopCounts {
  const all: TroopCounts = counts.some(([each]) => each === type) ? counts : [...counts, [type, 0]];
  return all
    .map(([each, old]): TroopCounts[number] => [each, each === type ? count : old])
    .filter(([, now]) => now > 0);
}

export function joined(...lists: TroopCounts[]): TroopCounts {
  return lists.flat().reduce<TroopCounts>((sum, [type, count]) => withCount(sum, type, countIn(sum, type) + count), []);
}

export function readTroops(text: string, table: Troop[]): TroopCounts {
  const items = text.split(/[,+]/).flatMap((item): TroopCounts => {
    const [, count = "1", word] = /^(?:(\d+)\s+)?(.+)$/s.exec(item.trim()) ?? [];
    return word ? [[typeNamed(word, table) ?? word, Number(count)]] : [];
  });
  return joined(items);
}

export function troopsText(counts: TroopCounts): string {
  return counts.map(([type, count]) => `${count} ${type}`).join(", ");
}

export function apOf(counts: TroopCounts, table: Troop[]): number {
  return counts.reduce((sum, [type, count]) => sum + count * (table.find((troop) => troop.type === type)?.ap ?? 0), 0);
}
