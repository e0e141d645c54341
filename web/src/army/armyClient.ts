/** What a game gives the army builder. */
import type { ComponentChildren } from "preact";
import type { CheckedArmy, Row } from "../drafts/wire";
import type { ScenarioInfo } from "../wire";

/** How a game's lists are written. */
export interface CsvLayout {
  columns: string[];
  /** The column without which the referee finds no header. */
  keyColumn: string;
}

export interface RowProps<Scenario = ScenarioInfo> {
  scenario: Scenario;
  row: Row;
}

export interface FormProps<Scenario = ScenarioInfo> extends RowProps<Scenario> {
  onChange: (row: Row) => void;
}

/** What a game's rows mean. Its members are methods, so that they may take that game's own type of scenario. */
export interface ArmyModel<Scenario = ScenarioInfo> extends CsvLayout {
  /** "figure", "points" and "Profiles". */
  words: { figure: string; points: string; catalogue: string };
  /** Where "Add a figure of my own" starts, in a game that has such figures. */
  ownFigure?: Row;
  /** What there is to pick from, each as the shortest row that means it. */
  catalogue(scenario: Scenario): Row[];
  readyArmies(scenario: Scenario): { id: string; name: string; rows: Row[] }[];
  /** The same row with its numbers written out, so that it needs none of this scenario's profiles. */
  expanded(scenario: Scenario, row: Row): Row;
  /** A loaded row, with what the referee took its abbreviations and blanks to mean. */
  normalised(row: Row, unit: CheckedArmy["units"][number]): Row;
  nameOf(scenario: Scenario, row: Row): string;
  /** Of one figure, if the row says. */
  pointsOf(scenario: Scenario, row: Row): number | undefined;
}

export interface ArmyClient<Scenario = ScenarioInfo> extends ArmyModel<Scenario> {
  Chip(props: RowProps<Scenario> & { side?: string | undefined }): ComponentChildren;
  /** A row's numbers and abilities. */
  Facts(props: RowProps<Scenario>): ComponentChildren;
  /** Fields for all but its count. */
  Form(props: FormProps<Scenario>): ComponentChildren;
}
