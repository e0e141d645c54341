/** The HTTP interface as the client uses it, whatever the game. docs/api.md is the reference. */

export interface ApiError {
  code: string;
  message: string;
  rule?: string;
}

/** What to do now, or who is waited for, or how the game ended. */
export interface Prompt {
  text: string;
  rule: string;
}

export interface Setting {
  key: string;
  value: number | string;
  min?: number;
  max?: number;
  choices?: string[];
  rule: string;
  help: string;
  /** The key of the setting that switches it on, which may be its own. */
  mechanic?: string;
}

/** A mechanic with a scenario's numbers, a house rule's sentence, or a rule in free text. */
export interface Paragraph {
  title: string;
  rule: string;
  text: string;
}

/** What every game's scenario starts with. */
export interface ScenarioInfo {
  game: string;
  seats: string[];
  name: string;
  title: string;
  summary: string;
  settings: Setting[];
  /** Its own rules, which come before those of its game's book. */
  rule_book?: Paragraph[];
  /** The settings that differ when no seat is a bot. */
  between_people?: Record<string, Setting["value"]>;
  /** Only from `/scenarios` and `/check`: units by "SEAT.UNIT", and a hash of the content. */
  counts?: Record<string, number>;
  fingerprint?: string;

  /** Settings that go together. "alone" is for play against the computer. */
  presets?: { id: string; name: string; summary: string; settings: Record<string, string | number> }[];
}

/** `GET /scenarios`. Each entry also holds what `GET /games/ID/scenario` gives. */
export interface ScenarioList {
  /** Their settings are those of a game against the computer. */
  scenarios: ScenarioInfo[];
  /** Creating a game needs the server's key; the organiser's link for it carries it as `#key=KEY`. */
  needs_key: boolean;
}

/** `POST /games`. A seat's `url` reads `ORIGIN/#/game/ID/TOKEN`. */
export interface CreatedGame {
  id: string;
  host_token: string;
  host_url: string;
  seats: Record<string, Invitation>;
  /** In a sandbox, the link that plays every seat. */
  sandbox?: Invitation;
}

/** Where a record stands beside a copy of its game that the referee keeps. */
export type RecordAge = "same" | "older" | "newer" | "diverged" | "unknown";

export interface Verification {
  title: string;
  over: boolean;
  practice: boolean;
  seed_hash: string;
  entries: number;
  dice: number;
  rules_replayed: boolean;
  warnings: string[];
}

/** `POST /records`. */
export interface Loaded {
  /** If so, the reply is `LoadedLinks` too. */
  loaded: boolean;
  verification: Verification;
  copies: { id: string; record_is: RecordAge }[];
}

export interface LoadedLinks {
  id: string;
  host_token: string;
  seats: Record<string, { members: NamedInvitation[] }>;
  sandbox?: Invitation;
}

export interface NamedInvitation extends Invitation {
  name: string;
}

export interface StoredGame {
  id: string;
  title: string;
  players: Record<string, string>;
  over: boolean;
  damaged: boolean;
}

/** `GET /games`, the oldest first. */
export interface StoredGames {
  games: StoredGame[];
}

export interface Invitation {
  token: string;
  url: string;
}

/** The entries that the host adds, which have only the fields of LogEntry. */
export type HostEntryType = "undo" | "announcement";

export interface LogEntry {
  /** From 1 and without gaps, for each viewer. */
  n: number;
  type: string;
  text: string;
  /** An announcement that no player should miss. */
  loud?: true;
}

/** One of a seat's links. One that is `gone` has ended, and left its notes. */
export interface TeamMember {
  name: string;
  notes: string;
  gone?: true;
}

/** Another link of the same seat. One that has `ended` is listed only while its warning stands. */
export interface OtherLink {
  id: number;
  name: string;
  /** This link is locked, and its holder has yet to accept or end that one. */
  warning: boolean;
  ended: boolean;
  may_end: boolean;
  /** An umpire's link, which opens every seat. */
  umpire?: true;
}

/** `POST /games/ID/team`. */
export interface TeamEdit {
  name?: string;
  notes?: string;
  accept_link?: number;
  end_link?: number;
}

/** `GET /games/ID`, the reply to each post, and each push as `{"type": "picture", "picture": ...}`. */
export interface Picture<View = unknown, Entry extends LogEntry = LogEntry> {
  id: string;
  game: string;
  title: string;
  role: "seat" | "host" | "umpire" | "spectator";
  /** Null for the host, a spectator, and an umpire who is not acting as a seat. */
  seat: string | null;
  /** An umpire's link exists. */
  umpired: boolean;
  /** This link's name in its seat's team. */
  member?: string | null;
  team?: TeamMember[];
  other_links?: OtherLink[];
  /** For the host: by seat, the names of its links. */
  links?: Record<string, string[]>;
  /** The battle that this is a picture of, and this seat's name in it. */
  battle?: number;
  battle_seat?: string | null;
  /** Those fought on screen or automatically that this viewer may open. */
  battles?: { battle: number; your_turn: boolean; over: boolean; automatic: boolean }[];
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
  sandbox: boolean;
  /** For a sandbox's own link: the people's seats that are waited for, and where. */
  waiting?: { seat: string; battle: number }[];
  seed_hash: string;
  /** Once the game is over. */
  seed?: string;
  clock: { timers: { key: string; remaining_ms: number; running: boolean }[] };
}

/** `POST /games/ID/host`, with the host's token. Those that make a link reply with an Invitation. */
export type HostCommand =
  | { command: "pause" | "resume" | "umpire" | "dismiss" | "spectator" }
  | { command: "invite" | "reissue"; seat: string; name?: string }
  | { command: "revoke"; seat: string; name: string }
  | { command: "bot"; seat: string; bot: string };

/** `GET /games/ID/log`. */
export interface LogPage<Entry> {
  log: Entry[];
}

/** A WebSocket's message. A refused request's body is one with an `error`. */
export interface Push<View = unknown, Entry extends LogEntry = LogEntry> {
  picture?: Picture<View, Entry>;
  error?: ApiError;
}

/** What the quick bot would do. */
export interface Hint {
  action: string;
}

/** What the strong bot would do. `paths` are runs of hexes or squares; one of a single place marks it. */
export interface Advice {
  revision: number;
  steps: { action: string; text?: string; paths?: string[][] }[];
}
