/** Changes to a list. Cells stay the text that was typed: only the referee says what is wrong with one. */
import type { CheckedArmy, Row } from "../drafts/wire";
import type { ScenarioInfo } from "../wire";
import type { ArmyModel } from "./armyClient";

export function wholeNumber(cell: string | undefined): number | undefined {
  return /^\s*\d{1,9}\s*$/.test(cell ?? "") ? Number(cell) : undefined;
}

export function countOf(row: Row): number {
  return wholeNumber(row.count) ?? 0;
}

export function isBlank(cell: string | undefined): boolean {
  return ["", "-"].includes(cell?.trim() ?? "");
}

/** Whether to show a checkbox as ticked. It is for any word but a no, so that a word which the referee refuses can be cleared. */
export function isTicked(cell: string | undefined): boolean {
  return !isBlank(cell) && !/^\s*(no?|false|minion|0([.,]0*)?)\s*$/i.test(cell ?? "");
}

/** A blank cell is left out. */
export function withCells(row: Row, cells: Row): Row {
  return Object.fromEntries(Object.entries({ ...row, ...cells }).filter(([, cell]) => cell !== ""));
}

/** The same for rows that differ only in their counts, or in how much they spell out. */
export function kindOf(model: ArmyModel, scenario: ScenarioInfo, row: Row): string {
  const whole = model.expanded(scenario, row);
  return JSON.stringify(model.columns.map((column) => (column === "count" ? "" : (whole[column] ?? ""))));
}

/** One more of that kind: in its row if it has one, or else in a new one. */
export function withOneMore(model: ArmyModel, scenario: ScenarioInfo, rows: Row[], pick: Row): Row[] {
  const kind = kindOf(model, scenario, pick);
  const own = rows.find((row) => kindOf(model, scenario, row) === kind);
  return own
    ? rows.map((row) => (row === own ? { ...row, count: String(countOf(row) + 1) } : row))
    : [...rows, { ...pick, count: "1" }];
}

/** The sum to show until the referee's arrives. */
export function totalOf(model: ArmyModel, scenario: ScenarioInfo, rows: Row[]): { figures: number; points: number } {
  return {
    figures: rows.reduce((sum, row) => sum + countOf(row), 0),
    points: rows.reduce((sum, row) => sum + countOf(row) * (model.pointsOf(scenario, row) ?? 0), 0),
  };
}

/** The rows of a file that the referee has read. Bad ones stay as they were written, to be corrected. */
export function loadedRows(model: ArmyModel, { rows, lines, units }: CheckedArmy, isCounted = true): Row[] {
  // A list with no counts has one of each.
  const blank: Row = isCounted && rows.every(({ count }) => count === undefined) ? { count: "1" } : {};
  return rows.map((written, index) => {
    const row = { ...blank, ...written };
    // The several rows of a typed line are normalised already.
    const isAlone = lines[index] !== lines[index - 1] && lines[index] !== lines[index + 1];
    const unit = isAlone && units.find(({ line }) => line === lines[index]);
    return unit ? model.normalised(withCells(row, row.count ? { count: String(unit.count) } : {}), unit) : row;
  });
}
