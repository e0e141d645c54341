/** Writes TOML as a person would lay it out, and notes where each value went, so that a finding leads to its field. */
import { entriesOf, isTable, type KeyPath } from "./tomlData";
import type { TomlTable, TomlValue } from "./wire";

export interface Spot {
  line: number;
  column: number;
  path: KeyPath;
}

export interface Layout {
  /** Keys come in this order, and any others after them as they are. */
  order: string[];
  /** Lists of tables that go one to a line, and not under headings. */
  inline: string[];
  /** Lines to write above a key. */
  comments: Record<string, string[]>;
}

const WIDTH = 120;
/** Wide enough for a row of any map, and short of the referee's limit even at four bytes a character. */
const WIDEST = 400;
const PICTURES = ["terrain", "heights"];
const ESCAPES: Record<string, string> = { '"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t" };

function coded(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

function escaped(text: string): string {
  return text
    .replace(/\p{Surrogate}/gu, "\uFFFD")
    .replace(/["\\\p{Control}\u2028\u2029\uFEFF]/gu, (character) => ESCAPES[character] ?? coded(character));
}

function keyOf(key: string): string {
  return /^[\w-]+$/.test(key) ? key : `"${escaped(key)}"`;
}

/** A backslash joins the next line on, and drops the blanks that it starts with. */
function folded(line: string, width: number): string {
  const lines = [""];
  for (const word of line.match(/\S{1,60}\s?|\s/gu) ?? []) {
    const [last = "", piece] = [lines.at(-1), escaped(word)];
    if (last.length + piece.length > width && last) lines.push(piece.replace(/^\s/, coded));
    else lines[lines.length - 1] = last + piece;
  }
  return lines.join("\\\n");
}

function flat(value: TomlValue): string {
  if (typeof value === "string") return `"${escaped(value)}"`;
  if (Array.isArray(value)) return `[${value.map(flat).join(", ")}]`;
  if (!isTable(value)) return String(value);
  const pairs = entriesOf(value).map(([key, inner]) => `${keyOf(key)} = ${flat(inner)}`);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

class Writer {
  readonly lines = [""];
  readonly spots: Spot[] = [];

  constructor(private readonly layout: Layout) {}

  section(table: TomlTable, path: KeyPath): void {
    const entries = this.ordered(table, path);
    for (const [key, value] of entries.filter((entry) => !this.hasHeading(entry, path))) {
      if (Object.hasOwn(this.layout.comments, key) && path.length < 2) {
        this.gap();
        for (const comment of this.layout.comments[key] ?? []) this.write(`# ${comment}\n`);
      }
      this.pair(key, value, path, false);
      this.write("\n");
    }
    for (const [key, value] of entries.filter((entry) => this.hasHeading(entry, path))) {
      if (isTable(value)) this.headed(value, [...path, key]);
      else if (Array.isArray(value))
        value.forEach((item, index) => isTable(item) && this.headed(item, [...path, key, index]));
    }
  }

  /** Only where we know the keys: a field's later terrain covers the earlier, and a nation may have any id. */
  private ordered(table: TomlTable, path: KeyPath): [string, TomlValue][] {
    const { order } = this.layout;
    const rank = (key: string) => (order.includes(key) ? order.indexOf(key) : order.length);
    const isOurs = path.length === 0 || path[0] === "map" || typeof path.at(-1) === "number";
    return entriesOf(table).sort(([one], [other]) => (isOurs ? rank(one) - rank(other) : 0));
  }

  private hasHeading([key, value]: [string, TomlValue], path: KeyPath): boolean {
    if (isTable(value)) return typeof path.at(-1) !== "number" || key.length + 3 + flat(value).length > WIDTH;
    if (!Array.isArray(value) || value.length === 0 || !value.every(isTable)) return false;
    const isInline = path.length > 0 || this.layout.inline.includes(key);
    return !isInline || value.some((item) => flat(item).length > WIDEST);
  }

  private headed(table: TomlTable, path: KeyPath): void {
    const name = path.flatMap((step) => (typeof step === "string" ? [keyOf(step)] : [])).join(".");
    const [isItem, entries] = [typeof path.at(-1) === "number", entriesOf(table)];
    if (isItem || entries.length === 0 || !entries.every((entry) => this.hasHeading(entry, path))) {
      this.gap();
      this.mark(path);
      this.write(isItem ? `[[${name}]]\n` : `[${name}]\n`);
    }
    this.section(table, path);
  }

  private pair(key: string, value: TomlValue, path: KeyPath, oneLine: boolean): void {
    this.mark([...path, key]);
    this.write(`${keyOf(key)} = `);
    this.value(value, [...path, key], oneLine);
  }

  private value(value: TomlValue, path: KeyPath, oneLine: boolean): void {
    const fits = oneLine || this.column + flat(value).length <= WIDTH + 1;
    if (Array.isArray(value)) this.list(value, path, oneLine || (fits && !(value.length > 1 && value.some(isTable))));
    else if (isTable(value)) this.inlineTable(value, path, fits || flat(value).length <= WIDEST);
    else if (typeof value !== "string" || oneLine || (fits && !value.includes("\n"))) this.write(flat(value));
    else {
      const width = PICTURES.includes(String(path.at(-1))) ? WIDEST : WIDTH - 3;
      const lines = value.split("\n").map((line) => folded(line, width));
      this.write(`"""\n${lines.join("\n")}"""`);
    }
  }

  private inlineTable(table: TomlTable, path: KeyPath, oneLine: boolean): void {
    const entries = this.ordered(table, path);
    this.write("{");
    entries.forEach(([key, value], index) => {
      this.write(index > 0 ? ", " : " ");
      this.pair(key, value, path, oneLine);
    });
    this.write(entries.length > 0 ? " }" : "}");
  }

  private list(items: TomlValue[], path: KeyPath, oneLine: boolean): void {
    // Hexes and their sides fill each line; anything longer gets a line of its own.
    const fills =
      path.at(-1) !== "recruits" && items.every((item) => typeof item !== "object" && flat(item).length < 24);
    this.write("[");
    items.forEach((item, index) => {
      const follows = index > 0 && (oneLine || (fills && this.column + flat(item).length + 2 <= WIDTH));
      this.write(`${index > 0 ? "," : ""}${follows ? " " : oneLine ? "" : "\n  "}`);
      this.mark([...path, index]);
      this.value(item, [...path, index], oneLine);
    });
    this.write(oneLine || items.length === 0 ? "]" : ",\n]");
  }

  /** The referee counts characters, not their halves. */
  private get column(): number {
    return Array.from(this.lines.at(-1) ?? "").length + 1;
  }

  private mark(path: KeyPath): void {
    this.spots.push({ line: this.lines.length, column: this.column, path });
  }

  private gap(): void {
    if (this.lines.at(-2) && !this.lines.at(-2)?.startsWith("[")) this.write("\n");
  }

  private write(text: string): void {
    const [first = "", ...rest] = text.split("\n");
    this.lines.push((this.lines.pop() ?? "") + first, ...rest);
  }
}

export function tomlOf(table: TomlTable, layout: Layout): { text: string; spots: Spot[] } {
  const writer = new Writer(layout);
  writer.section(table, []);
  return { text: writer.lines.join("\n"), spots: writer.spots };
}

/** The value that was written there. Column 0 means the line as a whole. */
export function pathAt(spots: Spot[], line: number, column: number): KeyPath {
  const first = spots.find((spot) => spot.line === line);
  const reach = Math.max(column, first?.column ?? 0);
  return spots.findLast((spot) => spot.line < line || (spot.line === line && spot.column <= reach))?.path ?? [];
}
