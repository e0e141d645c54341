import { expect, test } from "vitest";
import { pathAt, tomlOf } from "./toml";
import type { TomlTable } from "./wire";

const LAYOUT = { order: ["format", "id", "name"], inline: ["site"], comments: { terrain: ["The land."] } };
const textOf = (table: TomlTable) => tomlOf(table, LAYOUT).text;

const CAMPAIGN = {
  nation: [{ names: { hero: "Jarl" }, army: [{ at: "Ashby", troops: "1 hero" }], id: "ash" }],
  battle: { troops: { riders: { v_foot: 4 } } },
  map: { terrain: ". t\n~ .\n" },
  site: [
    { hex: "0101", name: "𝔄shby" },
    { hex: "0201", name: "Quay", port: true },
  ],
  format: 1,
};

test("plain keys come before headings, with sites one to a line and the map as a picture", () => {
  expect(textOf(CAMPAIGN)).toBe(`format = 1
site = [
  { name = "𝔄shby", hex = "0101" },
  { name = "Quay", hex = "0201", port = true },
]

[[nation]]
id = "ash"
names = { hero = "Jarl" }
army = [{ at = "Ashby", troops = "1 hero" }]

[battle.troops.riders]
v_foot = 4

[map]
# The land.
terrain = """
. t
~ .
"""
`);
});

test("a line and a column lead back to the value, counted in characters", () => {
  const { spots } = tomlOf(CAMPAIGN, LAYOUT);
  expect(pathAt(spots, 3, 3)).toEqual(["site", 0]);
  expect(pathAt(spots, 3, 20)).toEqual(["site", 0, "name"]);
  expect(pathAt(spots, 3, 21)).toEqual(["site", 0, "hex"]);
  expect(pathAt(spots, 4, 0)).toEqual(["site", 1]);
  expect(pathAt(spots, 7, 1)).toEqual(["nation", 0]);
  expect(pathAt(spots, 10, 34)).toEqual(["nation", 0, "army", 0, "troops"]);
  expect(pathAt(spots, 19, 3)).toEqual(["map", "terrain"]);
  expect(pathAt(spots, 0, 0)).toEqual([]);
});

test("typed text cannot end its string, start a key or hold a control character", () => {
  expect(textOf({ 'a "b"': 'x" \\ \r\0\x7f\ud800' })).toBe('"a \\"b\\"" = "x\\" \\\\ \\u000D\\u0000\\u007F\uFFFD"\n');
  expect(textOf({ name: '"""\n[map]\\' })).toBe('name = """\n\\"\\"\\"\n[map]\\\\"""\n');
});

test("a long text is folded, and unfolds by TOML's rules to what was typed", () => {
  const typed = `${"word ".repeat(90)}${" ".repeat(300)}${"𝔄".repeat(3000)} end`;
  const text = textOf({ site: [{ name: typed }] });
  expect(Math.max(...text.split("\n").map((line) => Buffer.byteLength(line)))).toBeLessThan(500);
  const [, folded = ""] = /"""\n(.*)"""/s.exec(text) ?? [];
  expect(JSON.parse(`"${folded.replace(/\\\n\s*/g, "")}"`)).toBe(typed);
});

test("the rows of the widest map stay whole, and long lists fill their lines", () => {
  const row = Array(99).fill(".").join(" ");
  const lines = textOf({ terrain: `${row}\n`, rough: Array(900).fill("0101 N") }).split("\n");
  expect(lines).toContain(row);
  expect(lines.filter((line) => line.length > 120)).toEqual([row]);
  expect(lines.length).toBeLessThan(100);
});

test("the order of keys that are not ours is kept", () => {
  expect(textOf({ field: { wood: ["0101"], name: [], hill: ["0101"] } })).toMatch(/wood.*name.*hill/s);
});
