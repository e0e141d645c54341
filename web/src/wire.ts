/** The HTTP interface as the client uses it, whatever the game. docs/api.md is the reference. */

export interface ApiError {
  code: string;
  message: string;
  rule?: string;
}

export interface Setting {
  key: string;
  value: number | string;
  min?: number;
  max?: number;
  choices?: string[];
  rule: string;
  help: string;
}

/** What every game's scenario starts with. */
export interface Billing {
  name: string;
  title: string;
  summary: string;
  settings: Setting[];
}

/** `GET /scenarios`. Each entry also holds what `GET /games/ID/scenario` gives. */
export interface Offer<Scenario> {
  scenarios: (Scenario & { game: string; seats: string[] })[];
  bots: string[];
  /** Creating a game needs the key that `serve` printed; its own link carries it as `#key=KEY`. */
  needs_key: boolean;
}

/** `POST /games`. A seat's `url` reads `ORIGIN/#/game/ID/TOKEN`. */
export interface Created {
  id: string;
  host_token: string;
  host_url: string;
  seats: Record<string, Invitation>;
}

export interface Invitation {
  token: string;
  url: string;
}

/** The host adds entries of the types "undo" and "announcement", which have only these fields. */
export interface LogEntry {
  /** From 1 and without gaps, for each viewer. */
  n: number;
  type: string;
  text: string;
}

/** `GET /games/ID`, the reply to each post, and each push as `{"type": "picture", "picture": ...}`. */
export interface Picture<View, Entry extends LogEntry> {
  id: string;
  game: string;
  title: string;
  /** Null for the host's link, which shows what is public. */
  seat: string | null;
  /** By seat: "human" or "bot:NAME". */
  players: Record<string, string>;
  revision: number;
  phase: string;
  your_turn: boolean;
  over: boolean;
  winners: string[];
  view: View;
  /** The latest 50. `GET /games/ID/log?after=N` gives `{log}` with those after N. */
  log: Entry[];
  can_undo: boolean;
  /** The seat's routine decisions are played for it. */
  automatic: boolean;
  paused: boolean;
  practice: boolean;
  seed_hash: string;
  /** Once the game is over. */
  seed?: string;
  clock: { timers: { key: string; remaining_ms: number; running: boolean }[] };
}

/** `POST /games/ID/host`, with the host's token. "invite" and "reissue" reply with an Invitation. */
export type HostCommand =
  | { command: "pause" | "resume" }
  | { command: "invite" | "reissue"; seat: string }
  | { command: "bot"; seat: string; bot: string };
