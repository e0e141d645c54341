/** A list as the text that the referee reads and a spreadsheet opens. */
import type { Row } from "../drafts/wire";
import { download } from "../ui/download";
import type { CsvLayout } from "./armyClient";

/** As `csv_cell` in src/formats/csv.cpp, but always on one line, so that a finding's line names its row. */
function cellOf(typed: string): string {
  const text = typed.replace(/\s+/g, " ").trim();
  const cell = `${/^[=+\-@]/.test(text) ? "'" : ""}${text.replaceAll('"', '""')}`;
  // Spreadsheets in other countries split at semicolons.
  return /[,;|"]/.test(text) ? `"${cell}"` : cell;
}

/** With only the columns that are in use. */
export function csvOf({ columns, keyColumn }: CsvLayout, rows: Row[]): string {
  const used = columns.filter((column) => column === keyColumn || rows.some((row) => row[column]?.trim()));
  // One heading alone would pass for a title.
  const header = used.length > 1 ? used : [...used, "count"];
  const lines = [header, ...rows.map((row) => header.map((column) => cellOf(row[column] ?? "")))];
  return lines.map((cells) => `${cells.join(",")}\r\n`).join("");
}

/** The line of `csvOf` that holds that row. */
export function lineOf(index: number): number {
  return index + 2;
}

export function fileNameOf(name: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["army"];
  return `${Array.from(words.join("-")).slice(0, 60).join("")}.csv`;
}

/** Without the byte order mark, Excel would not take it for UTF-8. */
export function saveCsv(name: string, csv: string): void {
  download(fileNameOf(name), `\uFEFF${csv}`, "text/csv;charset=utf-8");
}
