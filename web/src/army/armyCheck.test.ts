import { expect, test } from "vitest";
import type { CheckedArmy, Finding } from "../drafts/wire";
import { findingsByRow } from "./armyCheck";
import { importNotice } from "./ListImport";

const finding = (line: number, message: string, rule = "") => ({ level: "error", line, message, rule }) as Finding;
const checked = (parts: Partial<CheckedArmy>) => ({ findings: [], rows: [], lines: [], ...parts }) as CheckedArmy;

test("a finding goes to the row on its line, and any other to the whole list", () => {
  const findings = [finding(3, "bad move"), finding(0, "too dear", "A1"), finding(1, "bad header")];
  const { byRow, general } = findingsByRow(checked({ findings, lines: [2, 3] }), [{ name: "A" }, { name: "B" }]);
  expect(byRow).toEqual([[], [findings[0]]]);
  expect(general).toEqual(findings.slice(1));
});

test("a row that the referee passed over is not left out in silence", () => {
  const { byRow } = findingsByRow(checked({ lines: [2] }), [{ name: "A" }, { name: "Total" }]);
  expect(byRow).toMatchObject([[], [{ level: "error" }]]);
});

test("a load tells of the file's own rows, and leaves broken limits to the builder", () => {
  const findings = [finding(2, "the column Painted is ignored"), finding(0, "too dear", "A1")];
  const notice = importNotice(checked({ findings, rows: [{ name: "A" }] }), "list.csv");
  expect(notice).toMatchObject({ text: "Loaded 1 row from list.csv.", canUndo: true });
  expect(notice.findings.map(({ message }) => message)).toEqual(["Row 2: the column Painted is ignored"]);
});

test("a file with no rows replaces nothing, and says why", () => {
  const notice = importNotice(checked({ findings: [finding(0, "no header row was found")] }), "photo.png");
  expect(notice).toMatchObject({ canUndo: false, findings: [{ message: "no header row was found" }] });
});
