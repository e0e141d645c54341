/** Numbers and names as a report writes them. */
import { COLOURS } from "../art/colours";
import { seatColour } from "../seats/names";
import type { ScenarioInfo } from "../wire";
import { capital, formatCount } from "../words";
import type { Estimate, Findings, Note, Variant, Results } from "./wire";

/** How to write an amount, and the unit that follows it. */
export interface Unit {
  digits: (value: number) => string;
  sign: string;
}

export const SHARE: Unit = { digits: (value) => (Math.round(1000 * value) / 10).toFixed(1), sign: "%" };
export const POINTS: Unit = { digits: (value) => `${value < 0 ? "−" : "+"}${SHARE.digits(Math.abs(value))}`, sign: "" };

export function plainUnit(decimals: number): Unit {
  return { digits: (value) => value.toFixed(decimals).replace("-", "−"), sign: "" };
}

export function amount({ value }: { value: number }, unit = SHARE): string {
  return unit.digits(value) + unit.sign;
}

export function interval({ low, high }: Estimate, unit = SHARE): string {
  return low === null || high === null ? "too few games" : `${unit.digits(low)} to ${unit.digits(high)}`;
}

export function withInterval(estimate: Estimate, unit = SHARE): string {
  return `${amount(estimate, unit)} (${interval(estimate, unit)})`;
}

export function gamesText(count: number): string {
  return `${formatCount(count)} ${count === 1 ? "game" : "games"}`;
}

/** Whether the whole interval lies above (1) or below (−1) that value. */
export function intervalSide({ low, high }: Estimate, value: number): -1 | 0 | 1 {
  return low !== null && low > value ? 1 : high !== null && high < value ? -1 : 0;
}

export function titleOf({ titles }: Findings, name: string): string {
  return titles[name] ?? capital(name);
}

/** "Protector", for a label. */
export function labelOf(findings: Findings, name: string): string {
  return capital(titleOf(findings, name).replace(/^the /, ""));
}

export const NEUTRAL = "#6b604a";
const ROLE_COLOURS = ["#1f6b62", "#a2560c"];

export function colourOf({ roles }: Findings, scenario: ScenarioInfo, name: string | null): string {
  if (name === "blue" || name === "red") return COLOURS[name].face;
  return seatColour(scenario, name) ?? ROLE_COLOURS[roles.indexOf(name ?? "")] ?? NEUTRAL;
}

export function variantLabel({ vary }: Findings, { values }: Variant): string {
  return vary.map(({ key }) => `${key} = ${values[key] ?? ""}`).join(", ");
}

export function notesOn(point: Variant, topic: string): [subject: string, note: Note][] {
  return Object.entries(point.notes?.[topic] ?? {});
}

/** The notes whose subjects begin with that word, under the rest of their subjects. */
export function notesUnder(point: Variant, topic: string, word: string): [subject: string, note: Note][] {
  return notesOn(point, topic)
    .filter(([subject]) => subject.startsWith(`${word} `))
    .map(([subject, note]) => [subject.slice(word.length + 1), note]);
}

export function highestFirst<Named>(notes: [Named, Note][]): [Named, Note][] {
  return [...notes].sort(([, a], [, b]) => b.value - a.value);
}

/** With the proof on fresh games, if there is one. */
export function allVariants({ points, proof }: Findings): Variant[] {
  return proof ? [...points, proof] : points;
}

/** The levels of play that have tried it. */
export function levelsOf({ levels }: Variant): Variant["levels"] {
  return levels.filter(({ games }) => games > 0);
}

/** The contenders, from the most wins to the fewest. */
export function standings({ contenders }: Findings, { fairness: { shares } }: Results): string[] {
  return [...contenders].sort((a, b) => (shares[b]?.value ?? 0) - (shares[a]?.value ?? 0));
}

/** The shares that count as fair. */
export function fairBand({ contenders, within }: Findings): Band {
  const even = 1 / contenders.length;
  return { from: Math.max(0, even - within / 100), middle: even, to: Math.min(1, even + within / 100) };
}

export interface Band {
  from: number;
  middle: number;
  to: number;
}

/** Notes whose subjects are numbers, as a curve's marks. */
export function marksOf(notes: [subject: string, note: Note][]) {
  return notes.map(([subject, estimate]) => ({ at: Number(subject), estimate })).sort((a, b) => a.at - b.at);
}
