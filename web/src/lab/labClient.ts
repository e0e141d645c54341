/** What a game adds to a report. */
import type { FunctionComponent } from "preact";
import type { StudioTarget } from "../net/links";
import type { ScenarioInfo } from "../wire";
import type { Findings, StudyRequest, Variant } from "./wire";

/** Something in the scenario that its designer can change. */
export interface EditLink {
  target: StudioTarget;
  label: string;
  /** Where it is written, for a report that has no studio at hand. */
  inFiles: string;
}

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

export interface LabClient<Scenario = ScenarioInfo> {
  /** Drawn from the variant's notes. */
  ReportSections: FunctionComponent<StudyContext<Scenario>>;
  /** What each word for an ending means. */
  endings: Record<string, string>;
  /** What it calls a round. */
  round: string;
  /** What the form offers first: how many games, and which setting to vary; and whether roles can be compared. */
  form?: { games?: number; vary?: string; hasRoles?: boolean };
  /** The games whose rule books it is played by. */
  books: string[];
  /** Whether a rule of those books has any part in the scenario; by default all have. */
  applies?: (rule: string, scenario: Scenario) => boolean;
  /** Where a seat's number of that unit is changed. */
  armyLink: (studied: StudyContext<Scenario>, seat: string, unit: string) => EditLink | undefined;
  /** Where the price of a unit that earns is changed. */
  priceLink: (unit: string) => EditLink;
  suggest?: (studied: StudyContext<Scenario>) => Suggestion[];
}
