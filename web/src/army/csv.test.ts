import { expect, test } from "vitest";
import { csvOf, fileNameOf, lineOf } from "./csv";

const LAYOUT = { columns: ["name", "count", "points", "abilities"], keyColumn: "name" };

test("a name and a count stay a name and a count, and a column appears once a row uses it", () => {
  const slingers = { count: "4", name: "Slinger" };
  expect(csvOf(LAYOUT, [slingers])).toBe("name,count\r\nSlinger,4\r\n");
  expect(csvOf(LAYOUT, [slingers, { name: "Ogre", count: "1", points: "90" }])).toBe(
    "name,count,points\r\nSlinger,4,\r\nOgre,1,90\r\n",
  );
});

test("profiles get no count, and an empty list still gets a header", () => {
  expect(csvOf(LAYOUT, [{ name: "Ogre", points: "90" }])).toBe("name,points\r\nOgre,90\r\n");
  expect(csvOf(LAYOUT, [])).toBe("name,count\r\n");
});

test.each([
  ["=1+1", "'=1+1"],
  ["  +44", "'+44"],
  ["\t-2", "'-2"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ['=A1,"x"', `"'=A1,""x"""`],
  ["Hit; run", '"Hit; run"'],
  ["a|b", '"a|b"'],
  ["Jean-Luc = 1", "Jean-Luc = 1"],
])("the name %j is written %s", (name, cell) => {
  expect(csvOf(LAYOUT, [{ name, count: "1" }])).toBe(`name,count\r\n${cell},1\r\n`);
});

test("each row keeps to its own line, even a blank one or one with breaks", () => {
  const lines = csvOf(LAYOUT, [{ name: "Two\r\nlines" }, {}, { name: "Last" }]).split("\r\n");
  expect([0, 2].map((index) => lines[lineOf(index) - 1])).toEqual(["Two lines,", "Last,"]);
});

test("a file's name keeps letters of any language, and nothing of a path", () => {
  expect(fileNameOf("../Jörg’s Räuber: 2")).toBe("Jörg-s-Räuber-2.csv");
  expect(fileNameOf("???")).toBe("army.csv");
});
