/** The words of a game's house rules: `GET /vocabulary/GAME`. */
import type { TomlTable } from "../drafts/wire";

/** A condition or an effect: a table with one keyword, whose value is its main parameter. */
export type Clause = TomlTable;

export interface Choice {
  id: string;
  label: string;
  /** What a rule must be about to use it. */
  needs?: string[];
  /** What a rule is about once it is chosen. */
  about?: string[];
  /** The setting that must be on. */
  mechanic?: string;
}

export interface Param {
  key: string;
  label: string;
  /** number, dice, flag, text, choice, troops, conditions, effects or count; or else a kind of name, such as "place". */
  type: string;
  optional?: boolean;
  advanced?: boolean;
  least?: number;
  most?: number;
  /** For a kind of name, these come before the scenario's own. */
  choices?: Choice[];
  /** Left out, it is the first of these choices that the rule can supply. */
  default?: string[];
}

/** A trigger, a condition or an effect. A trigger's params are keys of the rule; the others' first is their keyword. */
export interface Word extends Choice {
  help: string;
  params: Param[];
  /** Such a trigger takes only such effects. */
  standing?: boolean;
  /** A condition that can also be used as a number. */
  counts?: boolean;
}

export interface Vocabulary {
  triggers: Word[];
  conditions: Word[];
  effects: Word[];
  /** Who can have a counter. */
  owners: Choice[];
  /** What a text may hold in braces. */
  placeholders: string[];
  /** Whole rules, which fit any scenario. */
  examples: { label: string; rule: TomlTable }[];
}
