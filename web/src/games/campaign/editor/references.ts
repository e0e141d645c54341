/** Follows a name to wherever a campaign's file uses it. */
import { signal } from "@preact/signals";
import { amended, entriesOf, isTable, tableAt } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import { ruleFields } from "../../../rules/RuleForm";
import { isClauseKind, wordOf, wordsOf } from "../../../rules/vocabulary";
import type { Vocabulary } from "../../../rules/wire";
import { FILE_KEYS, type Key } from "./schema";

/** It is fetched before the studio opens. */
export const vocabulary = signal<Vocabulary>({
  triggers: [],
  conditions: [],
  effects: [],
  owners: [],
  placeholders: [],
  examples: [],
});

/** A name as one word, by which the referee matches it: "King’s Lynn" is "kings-lynn". */
export function wordFor(name: string): string {
  const words = name.toLowerCase().replace(/['‘’]/g, "");
  return words.match(/[\p{L}\p{N}\p{M}\p{So}]+/gu)?.join("-") ?? name;
}

/** The words that rules use in place of a name of that type, and that so cannot be one. */
export function picksFor(type: string): string[] {
  const { conditions, effects, placeholders } = vocabulary.peek();
  const params = [...conditions, ...effects].flatMap((word) => word.params).filter((param) => param.type === type);
  return type === "counter" ? placeholders : params.flatMap(({ choices = [] }) => choices.map(({ id }) => id));
}

/** Gives what a text of that type becomes, or nothing if what it names is gone. */
type Visit = (text: string, type: string) => string | undefined;

const isThere = (value: TomlValue | undefined) => value !== undefined;

function mapKeys(table: TomlTable, type: string, visit: Visit): TomlTable | undefined {
  const entries = entriesOf(table).flatMap(([old, value]) => {
    const name = visit(old, type);
    return name === undefined || (name !== old && name in table) ? [] : [[name, value] as const];
  });
  return entries.length > 0 || entriesOf(table).length === 0 ? Object.fromEntries(entries) : undefined;
}

function mapItem(item: TomlValue, field: Key, visit: Visit): TomlValue | undefined {
  const { type, items, choices } = field;
  if (Array.isArray(item)) return mapValue(item, field, visit);
  if (!isTable(item)) {
    if (choices?.some(({ id }) => id === item)) return item;
    const text = String(item);
    // A row of recruits keeps its face of the die, even with no troops.
    const now = type === "recruits" ? (visit(text, "troops") ?? "") : visit(text, type);
    return now === text ? item : now;
  }
  if (field.isKeyed) return mapKeys(item, type, visit);
  if (items) return mapTable(item, items, visit, false);
  if (type === "rules") return mapTable(item, ruleFields(item, vocabulary.peek()), visit, true);
  const word = isClauseKind(type) ? wordOf(item, wordsOf(vocabulary.peek(), type)) : undefined;
  return mapTable(item, word?.params ?? [], visit, true);
}

function mapValue(value: TomlValue, field: Key, visit: Visit): TomlValue | undefined {
  if (!Array.isArray(value)) return mapItem(value, field, visit);
  const kept = value.map((item) => mapItem(item, field, visit)).filter(isThere);
  if (kept.length === value.length || field.items) return kept;
  // With a condition fewer a rule would fire more often, and a link needs both its ends.
  const canShrink = field.many ?? (field.type === "effects" || field.type === "rules");
  return canShrink && kept.length > 0 ? kept : undefined;
}

/** It goes if it loses what it needs. A rule or a clause `needsAll`, since without one key it would mean another thing. */
function mapTable(table: TomlTable, fields: Key[], visit: Visit, needsAll: boolean): TomlTable | undefined {
  const changes: TomlTable = {};
  for (const field of fields) {
    const value = table[field.key];
    if (value === undefined) continue;
    changes[field.key] = mapValue(value, field, visit);
    if (changes[field.key] === undefined && (needsAll || !field.optional)) return undefined;
  }
  return amended(table, changes);
}

/** Whatever needs a thing that is gone goes with it: a link, a group, an effect, or a whole rule. */
export function mapNames(file: TomlTable, visit: Visit): TomlTable {
  return tableAt(mapTable(file, FILE_KEYS, visit, false), []);
}

/** Each use of a thing, by any of its `names`, takes the new one; or goes, if there is none. */
export function followName(file: TomlTable, type: string, names: string[], to: string | undefined): TomlTable {
  const words = names.filter(Boolean).map(wordFor);
  const inBraces = (whole: string, name: string) => (words.includes(wordFor(name)) ? (to ? `{${to}}` : "") : whole);
  return mapNames(file, (text, its) => {
    if (type === "counter" && its === "text") return text.replace(/\{([^{}]+)\}/g, inBraces);
    return its === type && words.includes(wordFor(text)) ? to : text;
  });
}
