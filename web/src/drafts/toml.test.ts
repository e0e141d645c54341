import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { tomlOf } from "./toml";
import type { TomlTable } from "./wire";

const LAYOUT = {
  order: ["format", "id", "name", "map.terrain"],
  comments: { "map.terrain": ["Land."], site: ["Towns."] },
};
const written = (table: TomlTable) => tomlOf(table, LAYOUT);

test("keys come in the layout's order, with comments and the map as a picture", () => {
  const campaign = {
    battle: { settings: { terrain: "hills" } },
    map: { roads: ["0101 0201"], terrain: ". t\n~ .\n" },
    site: [
      { hex: "0101", name: "𝔄shby" },
      { hex: "0201", name: "Quay" },
    ],
    format: 1,
  };
  expect(written(campaign)).toBe(`format = 1

[battle.settings]
terrain = "hills"

[map]
# Land.
terrain = """
. t
~ .
"""
roads = ["0101 0201"]

# Towns.
[[site]]
name = "𝔄shby"
hex = "0101"

[[site]]
name = "Quay"
hex = "0201"
`);
});

test.each([
  'x" \\ \r\0\x01\x7f\u0085\u2028',
  '"""\n[map]\\',
  '\n\\n", "]"',
  `${"word ".repeat(90)}${" ".repeat(300)}${"𝔄".repeat(3000)}${'\0\\"\u00A0'.repeat(300)} end`,
])("any text reads back as it was typed, from short lines: %#", (text) => {
  const table = { 'a = "b"': text, list: [text, [text, 1], 2], mixed: [{ a: text, b: 1 }, 2], site: [{ name: text }] };
  expect(parse(written(table))).toEqual(table);
  expect(
    Math.max(
      ...written(table)
        .split("\n")
        .map((line) => Buffer.byteLength(line)),
    ),
  ).toBeLessThan(500);
});

test("half a character is replaced", () => {
  expect(written({ "\ud800": "\ud800" })).toBe('"\uFFFD" = "\uFFFD"\n');
});

test("the rows of the widest map stay whole, and long lists fill their lines", () => {
  const row = Array(99).fill(".").join(" ");
  const lines = written({ terrain: `${row}\n`, rough: Array(900).fill("0101 N") }).split("\n");
  expect(lines).toContain(row);
  expect(lines.filter((line) => line.length > 120)).toEqual([row]);
  expect(lines.length).toBeLessThan(100);
});

test("the order of keys that are not ours is kept", () => {
  expect(written({ field: { wood: ["0101"], name: [], hill: ["0101"] } })).toMatch(/wood.*name.*hill/s);
});
