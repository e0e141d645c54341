/** TOML for people to read. smol-toml writes each value on one line; this orders the keys and breaks long lines. */
import { stringify } from "smol-toml";
import { entriesOf, isTable } from "./tomlData";
import type { TomlTable, TomlValue } from "./wire";

/** A key of a table that is neither the root nor in a list goes by its dotted name, such as "map.terrain". */
export interface TomlLayout {
  /** These keys come first, in this order. Any others stay as they are. */
  order: string[];
  /** Lines to write above a key. */
  comments: Record<string, string[]>;
}

const WIDTH = 120;
/** A row of the widest map is shorter. The referee refuses a line of 2,000 bytes. */
const LONGEST_TEXT = 200;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

/** TOML cannot hold half a character. */
const wellFormed = (text: string) => text.replace(/\p{Surrogate}/gu, "\uFFFD");
const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

function ordered(value: TomlValue, order: string[], prefix = ""): TomlValue {
  if (typeof value === "string") return wellFormed(value);
  if (Array.isArray(value)) return value.map((item) => ordered(item, order));
  if (!isTable(value)) return value;
  const rank = (key: string) => (order.includes(prefix + key) ? order.indexOf(prefix + key) : order.length);
  const entries = entriesOf(value).sort(([a], [b]) => rank(a) - rank(b));
  return Object.fromEntries(entries.map(([key, inner]) => [wellFormed(key), ordered(inner, order, `${key}.`)]));
}

function filledLines(pieces: string[]): string[] {
  const lines = [""];
  for (const piece of pieces) {
    const last = lines.pop() ?? "";
    lines.push(...(last && last.length + piece.length > WIDTH - 2 ? [last, piece] : [last + piece]));
  }
  return lines;
}

/** A backslash at the end of a line joins the next one on, and drops the blanks that it starts with. */
function folded(line: string): string {
  if (line.length <= LONGEST_TEXT) return line;
  const lines = filledLines(line.match(/(?:\\u\w{4}|\\.|\S){1,40}\s?|\s/gu) ?? []);
  return lines.map((each) => each.replace(/^\s/, escaped)).join("\\\n");
}

function brokenString(quoted: string): string {
  const text = quoted.slice(1, -1).replace(/\\./g, (escape) => (escape === "\\n" ? "\n" : escape));
  const lines = text.split("\n").map(folded).join("\n");
  return lines.includes("\n") ? `"""\n${lines}"""` : quoted;
}

/** Short items, such as hexes, fill each line. An inline table may not be broken, so a list with one stays whole. */
function brokenList(list: string, room: number): string {
  const inside = list.slice(1, -1).trim();
  if (list.length <= room || list.replace(STRING, "").includes("{")) return `[${inside}]`;
  const items = `${inside}, `.match(new RegExp(`(?:${STRING.source}|[^,"])+, `, "g")) ?? [];
  const lines = items.every((item) => item.length < 20) ? filledLines(items) : items;
  return `[\n${lines.map((line) => `  ${line.trim()}\n`).join("")}]`;
}

export function tomlOf(table: TomlTable, { order, comments }: TomlLayout): string {
  // Some editors would end a line at these, or drop them.
  const text = stringify(ordered(table, order)).replace(/[\u0080-\u009F\u2028\u2029\uFEFF]/g, escaped);
  const unwritten = new Map(Object.entries(comments));
  let heading = "";
  const layOut = (line: string) => {
    const [, key = "", value = ""] = new RegExp(`^([\\w-]+|${STRING.source}) = (.*)`).exec(line) ?? [];
    if (line.startsWith("[")) heading = line.replace(/^\[+|\]+$/g, "");
    const name = [heading, key].filter(Boolean).join(".");
    const comment = unwritten.get(name)?.map((words) => `# ${words}\n`) ?? [];
    unwritten.delete(name);
    const broken = value.startsWith("[") ? brokenList(value, WIDTH - key.length - 1) : value;
    return comment.join("") + (key ? `${key} = ${broken.replace(STRING, brokenString)}` : line);
  };
  return text.split("\n").map(layOut).join("\n");
}
