/** What a game adds to a report. */
import type { FunctionComponent } from "preact";
import type { ScenarioInfo } from "../wire";
import type { EditLink } from "./editLinks";
import type { Findings, StudyRequest, Variant } from "./wire";

export interface StudyContext<Scenario = ScenarioInfo> {
  findings: Findings;
  scenario: Scenario;
  /** The variant that is being looked into. */
  point: Variant;
}

/** Something to try. It comes with the study that would try it, with what to change in the scenario, or with both. */
export type Suggestion = { text: string } & (
  { study: Partial<StudyRequest>; editLinks?: EditLink[] } | { study?: undefined; editLinks: [EditLink, ...EditLink[]] }
);

export interface LabClient {
  /** Sections drawn from the point's notes. */
  ReportSections: FunctionComponent<StudyContext>;
  /** What each word for an ending means. */
  endings: Record<string, string>;
  /** What it calls a round. */
  round: string;
  /** The games whose rule books it is played by. */
  books: string[];
  /** Whether a rule of those books has any part in the scenario; by default all have. */
  applies?: (rule: string, scenario: ScenarioInfo) => boolean;
  /** Where a seat's number of that unit is changed. */
  armyLink: (studied: StudyContext, seat: string, unit: string) => EditLink | undefined;
  /** Where the price of a unit that earns is changed. */
  priceLink: (unit: string) => EditLink;
  suggest?: (studied: StudyContext) => Suggestion[];
}
