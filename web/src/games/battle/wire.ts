/** What the referee sends for a battle. The client draws this and posts back a choice's `action`; it holds no rule. */
import type { Facing } from "../../square/lattice";
import type { CheckedArmy } from "../../drafts/wire";
import type { HostEntryType, LogEntry, Prompt, ScenarioInfo } from "../../wire";

/** Column, then row, from 1 at the north-west: "0412". */
export type Square = string;
/** Blue holds the south edge, and Red the north. A side may have several seats, under any names. */
export type Side = "blue" | "red";
/** "b1", "r12", by side; in a combat also "stronghold". */
export type PieceId = string;

export type TroopType =
  | "god"
  | "dragon"
  | "airboat"
  | "flyers"
  | "aerial-hero"
  | "hero"
  | "paladin"
  | "knights"
  | "riders"
  | "behemoth"
  | "beasts"
  | "blades"
  | "spears"
  | "shooters"
  | "warband"
  | "artillery"
  | "hordes"
  | "lurkers"
  | "sneakers"
  | "magician"
  | "cleric"
  | "stronghold";

/**
 * 24 rows from the north, with a mark for each square: `.` open, `=` road and `^` hill are good going; `w` wood,
 * `t` town and `:` rough are bad going; `~` water and `#` rocks are impassable.
 */
export type Field = string[];

export interface Troop {
  type: TroopType;
  name: string;
  /** Its other spellings, such as "kn". */
  aliases?: string[];
  ap: number;
  class: "aerial" | "mounted" | "foot";
  v_foot: number;
  v_others: number;
  /** Squares in a move; 0 bars that going. */
  road: number;
  good: number;
  bad: number;
  /** What befalls it when beaten. */
  beaten: string;
  /** May be empty. */
  special: string;
}

export interface Army {
  /** The value for the settings `SEAT_army`. */
  id: string;
  name: string;
  summary: string;
  points: number;
  elements: { name: string; type: TroopType; general?: true; arrives?: number }[];
}

export interface CheckedBattleArmy extends CheckedArmy {
  elements: Army["elements"];
}

export interface Scenario extends ScenarioInfo {
  troops: Troop[];
  armies: Army[];
  sides: { seat: string; side: Side }[];
  /** A field of the scenario's kind, for its picture. A game's own is in its view. */
  likeness: Field;
  /** Every game is played on that very field. */
  fixed_field: boolean;
  /** Otherwise, one of the width that its armies need, for a printed kit. */
  sample_field?: Field;
}

export type Effect = "nothing" | "recoils" | "flees" | "leaves" | "ensorcelled" | "destroyed" | "captured";

/** Each effect and `wins` are counts out of 36. An effect is what this fighter suffers. */
interface Fighter extends Record<Exclude<Effect, "nothing">, number> {
  type: TroopType;
  name: string;
  factors: { value: number; why: string }[];
  total: number;
  /** It has the higher total, which may yet do nothing. */
  wins: number;
  /** It has no room to recoil, so recoils and flights are counted as `destroyed`. */
  trapped: boolean;
}

export interface Clash<Each = Fighter> {
  /** An exchange is a shot whose target shoots back. */
  mode: "close_combat" | "shot" | "exchange" | "spell";
  /** The shooter, the caster or the active side's element. */
  a: Each;
  b: Each;
}

export interface Combatant extends Fighter {
  piece: PieceId;
  side: Side;
  /** Once it is rolled. */
  die?: number;
  effect?: Effect;
}

export interface Combat extends Clash<Combatant> {
  /** Those who aid `a`. */
  aiders: PieceId[];
  /** Once it is rolled: the lower total is half the higher, or less. */
  doubled?: boolean;
}

/** `GET /odds/battle`. docs/api.md has the query. */
export interface Calculation extends Clash {
  /** By a's die, then b's, from 0: what each suffers. */
  rolls: { a: Effect; b: Effect; doubled: boolean }[][];
  /** The additions to the query, like "flanks_a=1", that would change a total or a result. */
  matters: string[];
  /** The ways in which these two can meet. */
  modes: Clash["mode"][];
}

/** One element's part in a move. Its path starts where it stands, or has one square if it comes on or only turns. */
export interface Leg {
  piece: PieceId;
  path: Square[];
  facing: Facing;
}

export type Verb =
  | "army"
  | "assign"
  | "stronghold"
  | "place"
  | "move"
  | "turn"
  | "face"
  | "unpick"
  | "advance"
  | "wheel"
  | "column"
  | "bring"
  | "free"
  | "cast"
  | "shoot"
  | "aid"
  | "fight"
  | "assault"
  | "lead"
  | "done";

/** One thing that the viewer may do now. */
export interface Choice {
  action: string;
  /** Actions to post before it, in order: a group that is no rectangle is picked one element at a time. */
  first?: string[];
  verb: Verb;
  /** For a button. */
  label: string;
  piece?: PieceId;
  target?: PieceId;
  /** Where the element, or a column's leader, ends; the stronghold's north-west square. */
  square?: Square;
  facing?: Facing;
  legs?: Leg[];
  pips?: number;
  /** The steps of an `advance`; the position in `Scenario.armies`, from 1, for `army`. */
  number?: number;
  veer?: "left" | "right";
  /** The close combats that it would start or change. */
  fights?: Combat[];
  /** The roll that it leads to. */
  combat?: Combat;
}

export interface Reason {
  rule: string;
  message: string;
}

/** The reply of `preview?piece=b3`, or for a group `preview?piece=b1,b2,b3`. */
export interface Preview {
  /** For one element `assign`, `place`, `face` in deployment, `move`, `turn` and `bring`; for a group the rest. */
  choices: Choice[];
  /** Why it cannot move; for a group that has choices, why it cannot go straight ahead. */
  why?: Reason;
  /** What stops a group from going further straight ahead than it can. */
  limit?: Reason;
  /** The squares of the enemy zones that bind it. */
  zones: Square[];
  /** For one element: the line, column and block that it could move with. */
  groups?: { label: string; pieces: PieceId[] }[];
}

/** `waiting` is undeployed or late; `reserve` is a god, dragon or lurker; `summoned` is a dragon that is paid for. */
type Status = "waiting" | "reserve" | "summoned" | "on_field" | "destroyed" | "left" | "ensorcelled";

export interface Element {
  id: PieceId;
  side: Side;
  seat: string;
  name: string;
  type: TroopType;
  /** Its position in `View.commands`. */
  command: number;
  general: boolean;
  status: Status;
  square: Square | null;
  facing: Facing;
  zone: Square[];
  moved: boolean;
  /** By a `pick` that no move has followed yet. */
  picked: boolean;
  /** Its orders cost 1 PIP more. */
  out_of_command: boolean;
  /** The bound on which it comes, or 0. */
  arrives: number;
  militia: boolean;
  /** A lurker's, of three. */
  appearances: number;
  /** The natural 1s that a magician has rolled as caster. */
  ones: number;
  /** The enemy that holds it ensorcelled. */
  caster: PieceId | null;
}

/** In AP. */
export interface Losses {
  lost: number;
  of: number;
  /** The loss that beats a side, or demoralises one command of several. */
  breaks_at: number;
}

export interface Command extends Losses {
  seat: string;
  side: Side;
  general: PieceId | null;
  chief: boolean;
  demoralised: boolean;
  /** Its latest roll, and what is left of it. */
  die: number;
  pips: number;
}

export type Step =
  | "lobby"
  | "commands"
  | "stronghold"
  | "deploy"
  | "arrivals"
  | "moves"
  | "turning"
  | "spells"
  | "shooting"
  | "aiding"
  | "fights"
  | "assault"
  | "over";

export interface View {
  step: Step;
  phase_name: string;
  /** The active side's own count; 0 during set-up. */
  bound: number;
  bounds: number;
  /** The viewer's. */
  side: Side | null;
  defender: Side | null;
  active: Side | null;
  victor: Side | null;
  prompt: Prompt;
  objective: string;
  /** By seat, positions in `Scenario.armies`; null while that choice is open or secret. */
  armies: Record<string, number | null>;
  /** Empty in the lobby. */
  field: Field;
  /** It covers 2 by 2 squares, from this one at its north-west. */
  stronghold: { square: Square; captured: boolean } | null;
  elements: Element[];
  commands: Command[];
  losses: Record<Side, Losses>;
  /** The close combats still to come in this bound; during moves, as they would be if moves ended now. */
  fights: Combat[];
  /** The shot or spell that waits for its aid. */
  volley: Combat | null;
  /** The elements that can be assigned, placed, moved or brought on, alone or in a group: see Preview. */
  ready: PieceId[];
  /** Every other choice, `face` for the element that has just moved among them. */
  choices: Choice[];
}

/** Applying each in turn to the last view drawn plays the action out. */
export interface Entry extends LogEntry {
  type:
    | HostEntryType
    | "choice"
    | "roll"
    | "stronghold"
    | "deployed"
    | "entered"
    | "bound"
    | "pips"
    | "moved"
    | "faced"
    | "combat"
    | "shifted"
    | "removed"
    | "captured"
    | "morale"
    | "over";
  rule?: string;
  side?: Side;
  piece?: PieceId;
  dice?: { face: number; side: Side }[];
  legs?: Leg[];
  /** For `bound`. */
  bound?: number;
  /** For `faced`. */
  facing?: Facing;
  /** For `removed`. */
  status?: Status;
  /** For `stronghold`. */
  square?: Square;
  combat?: Combat;
  /** The command that rolls its PIPs, or spends `pips`. */
  command?: number;
  pips?: number;
}
