/** Troops as a campaign's file writes them: "3 spears, 1 hero". */

/** A row of the troop table, as the referee describes it. */
export interface Troop {
  type: string;
  name: string;
  /** Its other spellings, such as "kn". */
  aliases?: string[];
  ap: number;
  class: string;
  v_foot: number;
  v_others: number;
  road: number;
  good: number;
  bad: number;
  special: string;
}

/** Types with their counts, in the order written. A word that is no type stays as it is, for the referee to refuse. */
export type Muster = [type: string, count: number][];

function singular(word: string): string {
  const letters = word.toLowerCase().replace(/[^a-z0-9]/g, "");
  return letters.length > 3 ? letters.replace(/s$/, "") : letters;
}

export function typeNamed(word: string, table: Troop[]): string | undefined {
  return table.find(({ type, aliases = [] }) => [type, ...aliases].some((name) => singular(name) === singular(word)))
    ?.type;
}

export function countIn(muster: Muster, type: string): number {
  return muster.find(([each]) => each === type)?.[1] ?? 0;
}

export function withCount(muster: Muster, type: string, count: number): Muster {
  const all: Muster = muster.some(([each]) => each === type) ? muster : [...muster, [type, 0]];
  return all.map(([each, old]): Muster[number] => [each, each === type ? count : old]).filter(([, now]) => now > 0);
}

export function joined(...musters: Muster[]): Muster {
  return musters.flat().reduce<Muster>((sum, [type, count]) => withCount(sum, type, countIn(sum, type) + count), []);
}

export function readTroops(text: string, table: Troop[]): Muster {
  const items = text.split(/[,+]/).flatMap((item): Muster => {
    const [, count = "1", word] = /^(?:(\d+)\s+)?(.+)$/s.exec(item.trim()) ?? [];
    return word ? [[typeNamed(word, table) ?? word, Number(count)]] : [];
  });
  return joined(items);
}

export function troopsText(muster: Muster): string {
  return muster.map(([type, count]) => `${count} ${type}`).join(", ");
}

export function apOf(muster: Muster, table: Troop[]): number {
  return muster.reduce((sum, [type, count]) => sum + count * (table.find((troop) => troop.type === type)?.ap ?? 0), 0);
}
