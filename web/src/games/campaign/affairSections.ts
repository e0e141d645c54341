/** How an affair's rows fall under headings. */
import { nameOf, placeOf } from "./nations";
import type { AffairRow, NationId, Scenario } from "./wire";

export interface Section {
  key: string;
  heading?: string;
  /** That the heading names. */
  nation?: NationId;
  rows: AffairRow[];
}

/** Rows that follow each other and share a place, or else a nation, are one section. A lone row may name its own. */
export function sectionsOf(scenario: Scenario, rows: AffairRow[]): Section[] {
  const runs: { subject: string; rows: AffairRow[] }[] = [];
  for (const row of rows) {
    const subject = row.group ? "" : row.hex ? `at ${row.hex}` : (row.nation ?? "");
    if (runs.at(-1)?.subject !== subject) runs.push({ subject, rows: [] });
    runs.at(-1)?.rows.push(row);
  }
  return runs.map(({ subject, rows }, at) => {
    const key = `${subject} ${runs.slice(0, at).filter((run) => run.subject === subject).length}`;
    const { hex, nation = "", label = "" } = rows[0] ?? {};
    const heading = hex ? placeOf(scenario, hex) : nameOf(scenario, nation);
    if (!subject || (rows.length === 1 && label.includes(heading))) return { key, rows };
    return { key, heading, rows, ...(!hex && { nation }) };
  });
}
