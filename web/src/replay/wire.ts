/** A game that was played, as the referee sends it. docs/api.md is the reference. */
import type { JSONPatchDocument } from "immutable-json-patch";
import type { ScenarioInfo, LogEntry } from "../wire";

/** One table, as one viewer saw it. The lab's have none of the optional fields: they are whole, and hide nothing. */
export interface ReplayTrack {
  /** 0 for the main game. */
  battle: number;
  scenario: ScenarioInfo;
  /** Each is the position after the record's `entry`. Its `change` turns the view of the frame before into its own. */
  frames: { entry?: number; round: number; phase: string; log: LogEntry[]; change: JSONPatchDocument }[];
  winners: string[];
  over?: boolean;
  /** Null when all secrets are shown. */
  seat?: string | null;
  battle_seat?: string | null;
}

export interface ReplayBattle {
  battle: number;
  title: string;
  /** The main game's. */
  seats: string[];
  /** When it began. */
  entry: number;
}

export interface DiceTally {
  /** The main game's: one, or allies. */
  seats: string[];
  /** How many 1s, 2s and so on. */
  faces: number[];
}

/** `GET /games/ID/replay`. */
export interface GameReplay extends ReplayTrack {
  players: Record<string, string>;
  battles: ReplayBattle[];
  dice: DiceTally[];
}

/** A point that a new game or a study starts from. */
export interface StartPosition {
  game: string;
  token: string;
  entry: number;
}
