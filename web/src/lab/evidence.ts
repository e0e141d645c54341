/** What a game adds to a report. */
import type { FunctionComponent } from "preact";
import type { Billed, Findings, Point, Request } from "./wire";

export interface Studied<Scenario = Billed> {
  findings: Findings;
  scenario: Scenario;
  /** The variant that is being looked into. */
  point: Point;
}

/** Something to try, and the study that would try it. */
export interface Suggestion {
  text: string;
  study?: Partial<Request>;
}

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
  suggest?: (studied: Studied) => Suggestion[];
}
