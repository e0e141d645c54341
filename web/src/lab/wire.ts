/** What the lab sends. docs/commands.md is the reference. */
import type { Reel } from "../replay/wire";
import type { Billing } from "../wire";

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

/** One variant's games. */
export interface Point {
  values: Record<string, Value>;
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
    sure: number;
    decided: number;
    shares: Record<string, Estimate>;
  };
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
export type Billed = Billing & { game: string; seats: string[] };

/** What was asked. */
export interface Heading {
  command: Command;
  scenario: string;
  /** The name or path that it was asked for by. */
  source: string;
  title: string;
  answer: string;
  seed_text: string;
  bots: Record<string, string>;
  bots_text: string;
  settings: Record<string, string>;
  armies: Record<string, string>;
  warnings: string[];
}

export interface Findings extends Heading {
  games: number;
  planned: number;
  seconds: number;
  digest: string;
  stopped: boolean;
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
  points: Point[];
  reference: number;
  reference_is_own: boolean;
  chosen: number | null;
  proof?: Point | null;
  /** Only once the study has ended. */
  billing?: Billed;
}

export interface Film extends Heading {
  game: number;
  reels: Reel[];
}

/** `POST /lab`. */
export interface Request {
  command: Command;
  scenario: string;
  games?: number;
  seed?: number;
  bots?: Record<string, string>;
  settings?: Record<string, Value>;
  vary?: Record<string, string>;
  between?: string;
  within?: number;
  watch?: number;
}

/** `GET /lab/ID`. */
export interface Status<Found> {
  state: "running" | "done" | "stopped" | "failed";
  findings: Found | null;
}
