/** A designer's files, as the routes of docs/api.md take and give them. */
import type { ScenarioInfo, Setting } from "../wire";

/** Text, or the bytes of a file that the user picked. */
export type Content = string | { base64: string };

/** A scenario's files by their paths, or one zip of them. */
export interface Upload {
  files: Record<string, Content>;
}

export type TomlValue = string | number | boolean | TomlValue[] | TomlTable;
/** A TOML file as data. */
export interface TomlTable {
  [key: string]: TomlValue | undefined;
}

/** A row of an army list, by the columns' own names. A blank cell is left out. */
export type Row = Record<string, string>;

export interface Finding {
  /** An error refuses the files. What spoils would load, but play badly. */
  level: "error" | "spoils" | "note";
  /** Empty, and the line and column 0, where they are not known. A list's column counts cells. */
  file: string;
  line: number;
  column: number;
  message: string;
  rule: string;
  hexes: string[];
  /** From `/check`, if it is about a value in a TOML file: the keys and list positions that lead there. */
  path?: (string | number)[];
}

interface CheckResult {
  /** Whether there is nothing worse than a note. */
  ok: boolean;
  findings: Finding[];
}

/** A scenario to edit. */
export interface DraftData {
  game: string;
  /** scenario.toml, and any map file that it names. */
  documents: Record<string, TomlTable>;
  /** The army lists and profiles that it names, by path. */
  lists: Record<string, Row[]>;
  /** From the referee: the pictures that it names, by path. */
  pictures?: Record<string, { base64: string }>;
}

/** A map's keys, wherever its game keeps them. */
export type MapDocument = TomlTable;

export interface Drafted extends CheckResult {
  draft?: DraftData;
  map?: MapDocument;
}

export interface Checked extends CheckResult {
  /** With the values in force. Missing only if scenario.toml cannot be parsed. */
  settings?: Setting[];
  /** Present if the files could be read, even when the game could not be played. */
  scenario?: ScenarioInfo;
  /** In the file's order, even while it has mistakes. One that has a mistake has no sentence. */
  house_rules?: {
    rules: { name: string; sentence: string }[];
    tables: { rows: { roll: string; sentence: string }[] }[];
  };
}

export interface CheckedArmy extends CheckResult {
  /** Of the rows that could be read. `limit` is 0 for none. */
  figures: number;
  points: number;
  limit: number;
  /** `points` is for one figure or element. A battle's has a `type`, and a skirmish's an `icon`. */
  units: { name: string; count: number; points: number; line: number; type?: string; icon?: string }[];
  /** Every row as it was written, even a bad one, and the line of each. */
  rows: Row[];
  lines: number[];
}

/** An army for one seat. */
export interface ArmyUpload {
  list: Content;
  file?: string;
  name?: string;
}
