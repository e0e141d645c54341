/** Which of a vocabulary's words fit where, and what each starts as. */
import type { FunctionComponent } from "preact";
import type { TomlTable, TomlValue } from "../drafts/wire";
import { call } from "../net/api";
import type { Choice, Clause, Param, Vocabulary, Word } from "./wire";

export type Name = readonly [value: string | number, label: string];
export type Path = (string | number)[];
/** A `count` is one condition that is used as a number. */
export type ClauseKind = "conditions" | "effects" | "count";

/** A param of the vocabulary, or a key of a scenario's file that is described in the same way. A `maybe` is a flag that may be left unsaid. */
export interface Field extends Param {
  /** It holds a list. */
  many?: boolean;
  /** What leaving it out means. */
  usual?: string | number | boolean;
  help?: string;
  /** Unless it has a value, it shows only while one of these is on. */
  mechanics?: string[];
}

/** What a form may offer. */
export interface Scope {
  vocabulary: Vocabulary;
  /** What the rule is about, such as "nation" and "place". */
  about: string[];
  /** The scenario's names of that type. */
  names: (type: string) => Name[];
  isOn?: (mechanic: string) => boolean;
  /** Under a standing trigger. */
  isStanding?: boolean;
  /** In place of the plain picker of troops. */
  Troops?: FunctionComponent<{ label: string; text: string; onChange: (text: string) => void }>;
  /** Shows what is wrong at that path, but for what is under the keys that have fields of their own. */
  Findings?: FunctionComponent<{ path: Path; except?: Path }>;
}

const vocabularies = new Map<string, Promise<Vocabulary>>();

export function loadVocabulary(game: string): Promise<Vocabulary> {
  const asked = vocabularies.get(game) ?? call<Vocabulary>(`/vocabulary/${game}`);
  vocabularies.set(game, asked);
  asked.catch(() => vocabularies.delete(game));
  return asked;
}

export function isClause(value: TomlValue | undefined): value is Clause {
  return typeof value === "object" && !Array.isArray(value);
}

export function isClauseKind(type: string): type is ClauseKind {
  return type === "conditions" || type === "effects" || type === "count";
}

export function wordsOf(vocabulary: Vocabulary, kind: ClauseKind): Word[] {
  if (kind !== "count") return vocabulary[kind];
  // A count is compared with nothing.
  const isBound = ({ type, optional }: Param) => type === "number" && optional;
  const counts = vocabulary.conditions.filter((word) => word.counts);
  return counts.map((word) => ({ ...word, params: word.params.filter((param) => !isBound(param)) }));
}

/** One word's keyword may be a param of another, so it is the word that knows most of the clause's keys. */
export function wordOf(clause: Clause, words: Word[]): Word | undefined {
  const known = ({ params }: Word) => params.filter(({ key }) => clause[key] !== undefined).length;
  return words.filter(({ id }) => clause[id] !== undefined).sort((a, b) => known(b) - known(a))[0];
}

export const isSupplied = ({ needs = [] }: Choice, { about }: Scope) => needs.every((need) => about.includes(need));
export const isInPlay = ({ mechanic }: Choice, { isOn }: Scope) => !mechanic || (isOn?.(mechanic) ?? true);
export const fits = (choice: Choice, scope: Scope) => isSupplied(choice, scope) && isInPlay(choice, scope);

/** Whether or not their mechanics are on. */
export function wordsFor(kind: ClauseKind, scope: Scope): Word[] {
  const suits = ({ standing = false }: Word) => kind !== "effects" || standing === (scope.isStanding ?? false);
  return wordsOf(scope.vocabulary, kind).filter((word) => isSupplied(word, scope) && suits(word));
}

export function optionsOf({ type, choices = [] }: Field, scope: Scope): Name[] {
  const picks = choices.filter((choice) => fits(choice, scope)).map(({ id, label }): Name => [id, label]);
  return type === "choice" ? picks : [...picks, ...scope.names(type)];
}

/** With what the table's choices add, as "for each site" adds the place. */
export function within(scope: Scope, table: TomlTable, fields: Field[]): Scope {
  const added = fields.flatMap(({ key, choices }) => choices?.find(({ id }) => id === table[key])?.about ?? []);
  return { ...scope, about: [...scope.about, ...added] };
}

function firstValue(field: Field, scope: Scope): TomlValue {
  const { type, least = 1 } = field;
  if (type === "conditions" || type === "effects") return [];
  if (type === "number" || type === "dice") return Math.max(least, 1);
  if (type === "flag") return true;
  if (type === "troops") return `1 ${scope.names("unit")[0]?.[0] ?? ""}`.trim();
  return optionsOf(field, scope)[0]?.[0] ?? "";
}

/** A value for each field that needs one. */
export function firstValues(fields: Field[], scope: Scope): TomlTable {
  const needed = fields.filter(({ optional }) => !optional);
  return Object.fromEntries(needed.map((field) => [field.key, firstValue(field, scope)]));
}

/** A condition that rolls or counts starts with a bound, without which it would say nothing. */
export function firstClause(word: Word, kind: ClauseKind, scope: Scope): Clause {
  const clause = firstValues(word.params, scope);
  const bound = kind === "conditions" && word.params.find(({ type, optional }) => type === "number" && optional);
  if (bound && word.params[0]?.type === "dice") return { ...clause, [word.id]: 6, [bound.key]: 4 };
  return bound && word.counts ? { ...clause, [bound.key]: 1 } : clause;
}

/** A copy with that value, or without the key. */
export function withValue(table: TomlTable, key: string, value: TomlValue | undefined): TomlTable {
  return Object.fromEntries(Object.entries({ ...table, [key]: value }).filter(([, each]) => each !== undefined));
}
