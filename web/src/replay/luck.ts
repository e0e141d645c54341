/** How a side's dice compare with fair ones. */
import { counted } from "../words";

/** With fewer dice than this, nothing is called lucky or unlucky. */
const FEW = 20;
/** Up to this many dice every total is counted; beyond it the normal curve is as good. */
const COUNTED = 400;
const [NOTABLE, RARE] = [0.05, 0.01];

export function countOf(faces: number[]): number {
  return faces.reduce((sum, count) => sum + count, 0);
}

export function totalOf(faces: number[]): number {
  return faces.reduce((sum, count, index) => sum + count * (index + 1), 0);
}

/** The chance of each total, from the least. */
function totals(dice: number): number[] {
  let chances = [1];
  for (let die = 0; die < dice; die++) {
    const next = new Array<number>(chances.length + 5).fill(0);
    for (const [total, chance] of chances.entries())
      for (let face = 0; face < 6; face++) next[total + face] = (next[total + face] ?? 0) + chance / 6;
    chances = next;
  }
  return chances;
}

/** Both tails of the normal curve beyond `z`, by Abramowitz and Stegun's 7.1.26. */
function tails(z: number): number {
  const t = 1 / (1 + (0.3275911 * z) / Math.SQRT2);
  const terms = [0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429];
  return terms.reduceRight((sum, term) => (sum + term) * t, 0) * Math.exp(-(z * z) / 2);
}

/** The chance that as many fair dice average at least this far from 3.5, above it or below. */
export function chanceOfStraying(faces: number[]): number {
  const dice = countOf(faces);
  const stray = Math.abs(totalOf(faces) - 3.5 * dice);
  if (dice > COUNTED) return tails(Math.max(0, stray - 0.5) / Math.sqrt((35 * dice) / 12));
  return totals(dice).reduce((sum, chance, above) => sum + (Math.abs(above - 2.5 * dice) >= stray ? chance : 0), 0);
}

function howOften(chance: number): string {
  if (chance >= 0.95) return "nearly every time";
  if (chance >= 0.25) return `about ${Math.round(10 * chance)} times in 10`;
  if (chance < 0.001) return "less than once in 1,000";
  // Rounded down, so that it never sounds rarer than it is.
  const times = 1 / chance;
  const unit = times < 20 ? 1 : times < 100 ? 5 : 50;
  return `about once in ${unit * Math.floor(times / unit)}`;
}

/** It says high or low, and not good or bad, which depend on what each die was for. */
export function luckInWords(faces: number[]): { verdict: string; reason: string } {
  const dice = countOf(faces);
  if (dice === 0) return { verdict: "No dice.", reason: "" };
  if (dice < FEW)
    return { verdict: "Too few to judge.", reason: `${counted(dice, "die", "dice")} can easily run high or low.` };
  const chance = chanceOfStraying(faces);
  const way = totalOf(faces) > 3.5 * dice ? "high" : "low";
  return {
    verdict: chance >= NOTABLE ? "Nothing unusual." : chance >= RARE ? `Rather ${way}.` : `Unusually ${way}.`,
    reason: `Fair dice end at least this far from 3.5 ${howOften(chance)}.`,
  };
}
