/** What a game adds to a report. */
import type { FunctionComponent } from "preact";
import type { Lead } from "./leads";
import type { Billed, Findings, Point, Request } from "./wire";

export interface Studied<Scenario = Billed> {
  findings: Findings;
  scenario: Scenario;
  /** The variant that is being looked into. */
  point: Point;
}

/** Something to try. It comes with the study that would try it, with what to change in the scenario, or with both. */
export type Suggestion = { text: string } & (
  { study: Partial<Request>; leads?: Lead[] } | { study?: undefined; leads: [Lead, ...Lead[]] }
);

export interface LabClient {
  /** Sections drawn from the point's notes. */
  Evidence: FunctionComponent<Studied>;
  /** What each word for an ending means. */
  endings: Record<string, string>;
  /** What it calls a round. */
  round: string;
  /** The games whose rule books it is played by. */
  books: string[];
  /** Whether a rule of those books has any part in the scenario; by default all have. */
  applies?: (rule: string, scenario: Billed) => boolean;
  /** Where a seat's number of that unit is changed. */
  toArmy: (studied: Studied, seat: string, unit: string) => Lead | undefined;
  /** Where the price of a unit that earns is changed. */
  toPrice: (unit: string) => Lead;
  suggest?: (studied: Studied) => Suggestion[];
}
