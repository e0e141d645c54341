/** The study behind a report, as a request and as a command, so that it can be run again with changes. */
import type { Findings, StudyHeader, Variant, StudyRequest } from "./wire";

export const QUESTIONS = [
  { id: "simulate", name: "Is it fair?", summary: "Play it as it is set." },
  { id: "sweep", name: "What if?", summary: "Compare the values of a setting or two." },
  { id: "balance", name: "What evens it?", summary: "Search for the value that does." },
];

export interface StudySpec extends StudyRequest {
  /** Files, by seat. */
  armies: Record<string, string>;
  /** A seed may be too long for a number. */
  seed_text: string;
}

/** The simulation of one variant. */
export function specFor(header: StudyHeader | Findings, point?: Variant): StudySpec {
  const { source: scenario, seed_text, named_bots: bots } = header;
  const spec = { scenario, seed_text, bots, settings: { ...header.settings }, armies: { ...header.armies } };
  if (!("vary" in header)) return { command: "simulate", ...spec };
  for (const { key, files } of header.vary) {
    const [value = "", seat] = [point?.values[key], key.replace(/_army$/, "")];
    const others = Object.entries(spec.armies).filter(([other]) => `${other}_army` !== key);
    spec.armies = Object.fromEntries(files.includes(value) ? [...others, [seat, String(value)]] : others);
    if (!files.includes(value)) spec.settings[key] = String(value);
  }
  const between = header.between_is_usual ? undefined : header.between;
  return { command: "simulate", ...spec, between, within: header.within, better_games: header.better_games };
}

/** The study that a suggestion asks for, from the variant that it is about. */
export function specWith(findings: Findings, point: Variant, study: Partial<StudyRequest>): StudySpec {
  const asked = specFor(findings, point);
  return { ...asked, ...study, settings: { ...asked.settings, ...study.settings } };
}

/** A request takes no files, so it leaves out the armies. */
export function asRequest({ armies, seed_text, ...request }: StudySpec): StudyRequest {
  return { ...request, seed: Number(seed_text) };
}

function quoted(word: string): string {
  return /^[\w.,:=/+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** For a POSIX shell. What is the default is left out. */
export function asCommand(spec: StudySpec): string {
  const { command, scenario, games, seed_text, bots = {}, vary, settings, armies, between, within, watch } = spec;
  const pairs = (flag: string, all: Record<string, string | number> = {}) =>
    Object.entries(all).flatMap(([key, value]) => [flag, `${key}=${value}`]);
  const option = (flag: string, value: string | number | false | undefined) => (value ? [flag, String(value)] : []);
  const words = [
    command,
    scenario,
    ...pairs("--vary", vary),
    ...option("--games", games),
    ...option("--better-games", !watch && spec.better_games?.toString()),
    ...option("--seed", seed_text !== "1" && seed_text),
    ...pairs("--bot", bots),
    ...pairs("--set", settings),
    ...pairs("--army", armies),
    ...option("--between", !watch && between),
    ...option("--within", !watch && within !== 5 && within),
    ...option("--watch", watch),
    ...option("--report", watch ? `game-${watch}.html` : `${command}.html`),
  ];
  return ["hexumpire", ...words.map(quoted)].join(" ");
}
