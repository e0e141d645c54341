/** What the lab sends. docs/commands.md is the reference. */
import type { ReplayTrack } from "../replay/wire";
import type { ScenarioInfo } from "../wire";

/** With its 95% interval, which a mean of very few games lacks. */
export interface Estimate {
  value: number;
  low: number | null;
  high: number | null;
}

export interface Rate extends Estimate {
  count: number;
  of: number;
}

/** `n` is how many things it is a share or a mean of; of a count, how many times it happened. */
export interface Note extends Estimate {
  n: number;
}

export type Value = number | string;

export type Verdict = "fair" | "unfair" | "depends_on_skill" | "unsure";

/** Some games at one level of play. */
export interface Results {
  games: number;
  mean_rounds: number;
  rates: {
    seats: Record<string, Rate>;
    roles: Record<string, Rate>;
    seats_in_roles: Record<string, Record<string, Rate>>;
    draws: Rate;
  };
  fairness: {
    verdict: "even" | "uneven" | "leans" | "unsure";
    decided: number;
    shares: Record<string, Estimate>;
  };
}

export interface Level {
  bot: string;
  bots_text: string;
  games: number;
}

/** One variant. Its own results are those of the first level. */
export interface Variant extends Results {
  values: Record<string, Value>;
  /** From all its levels. */
  verdict: Verdict;
  /** Why that is unsure. */
  doubt: "none" | "mixed_bots" | "weak_play" | "stopped" | "few_games" | "few_better_games";
  levels: (Level & Results)[];
  /** In each contender's share, from the reference's on the same seeds. */
  change?: Record<string, Estimate>;
  endings: (Rate & { ending: string; winner: string | null; example: number })[];
  lengths: (Rate & { rounds: number })[];
  /** By topic, then subject. */
  notes?: Record<string, Record<string, Note>>;
}

export interface Axis {
  key: string;
  help: string;
  rule: string;
  values: Value[];
  own: Value | null;
  /** Those of the values that are army lists. */
  files: Value[];
}

export type Command = "simulate" | "sweep" | "balance";
/** What was asked. */
export interface StudyHeader {
  command: Command;
  scenario: string;
  /** The name or path that it was asked for by. */
  source: string;
  title: string;
  answer: string;
  seed_text: string;
  bots: Record<string, string>;
  bots_text: string;
  /** Those of `bots` that were asked for. With none, better players follow. */
  named_bots: Record<string, string>;
  settings: Record<string, string>;
  armies: Record<string, string>;
  warnings: string[];
}

export interface Findings extends StudyHeader {
  games: number;
  seconds: number;
  digest: string;
  stopped: boolean;
  levels: Level[];
  better_games?: number;
  /** Of the level that is playing, until the study is finished. A better level may need fewer than `planned`. */
  progress?: { level: number; games: number; planned: number; seconds: number };
  between: "seats" | "roles";
  between_is_usual: boolean;
  within: number;
  contenders: string[];
  /** By seat. */
  sides: string[];
  roles: string[];
  bots_by_side: Record<string, string>;
  titles: Record<string, string>;
  /** The reference's units, by "SEAT.UNIT". */
  counts: Record<string, number>;
  vary: Axis[];
  points: Variant[];
  reference: number;
  reference_is_own: boolean;
  chosen: number | null;
  proof?: Variant | null;
  /** If `balance`'s choice was ruled out, the best value that was not. */
  runner_up?: Value;
  /** Only once the study has ended. */
  billing?: ScenarioInfo;
}

export interface LabReplay extends StudyHeader {
  game: number;
  reels: ReplayTrack[];
}

/** `POST /lab`. */
export interface StudyRequest {
  command: Command;
  scenario: string;
  games?: number;
  better_games?: number;
  seed?: number;
  bots?: Record<string, string>;
  settings?: Record<string, Value>;
  vary?: Record<string, string>;
  between?: string;
  within?: number;
  watch?: number;
}

/** `GET /lab/ID`. */
export interface StudyStatus<Found> {
  state: "running" | "done" | "stopped" | "failed";
  findings: Found | null;
  /** It was running when the server stopped. */
  interrupted?: true;
  /** The server could not store it. */
  unsaved?: true;
}

/** `GET /lab/ID/report` and `GET /lab/ID/csv`. */
export interface StudyFile {
  html?: string;
  csv?: string;
}

export interface StudySummary extends Omit<StudyStatus<never>, "findings"> {
  /** In seconds since 1970. */
  started: number;
  command: Command;
  title: string;
  /** The keys that it varies. */
  vary: string[];
  /** Of its scenario, before the study's own changes. */
  fingerprint?: string;
  verdict?: Verdict;
  answer?: string;
  /** Its report was removed to make room. */
  cleared?: true;
}

/** `GET /lab/ID/summary`. */
export interface SummaryReply extends StudySummary {
  /** How much of the server's room for studies is taken, from 0 to 1. */
  room_used: number;
}
