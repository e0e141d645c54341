/** What the referee sends for a skirmish. The client draws this and posts back a choice's `action`; it holds no rule. */
import type { Direction } from "../../hex/geometry";
import type { CheckedArmy } from "../../drafts/wire";
import type { HostEntryType, LogEntry, Prompt, ScenarioInfo } from "../../wire";

/** Column, then row, from 1: "0412". Hexes have flat tops, and even columns stand half a hex lower. */
export type Hex = string;
export type Seat = "blue" | "red";
/** Figures "b1" and "r12", carts "c1", tokens "t1", "roadblock", and damage dice "d1". */
export type PieceId = string;

export interface Side {
  hex: Hex;
  side: Direction;
}

/** Scrub and field only look different from clear ground. Water and rocks are impassable. A gap is no hex. */
export type Terrain = "clear" | "road" | "scrub" | "field" | "water" | "rocks" | "gap";

export interface BoardMap {
  columns: number;
  rows: number;
  hexes: { hex: Hex; terrain: Terrain; height: number }[];
  /** Each line once. */
  lines: (Side & { kind: "rough" | "wall" | "barrier" })[];
  road_ends: { name: string; hexes: Hex[] }[];
  labels: { hex: Hex; text: string }[];
  /** None or two. These and the objectives count only if the setting `deployment` is "zones". */
  zones: { name: string; hexes: Hex[] }[];
  /** `points` are for each round that it is held. */
  objectives: { name: string; hexes: Hex[]; points: number }[];
}

export type Icon =
  | "sword"
  | "spear"
  | "bow"
  | "crossbow"
  | "sling"
  | "axe"
  | "shield"
  | "dagger"
  | "club"
  | "horse"
  | "hound"
  | "banner";

export interface Profile {
  name: string;
  icon: Icon;
  hero: boolean;
  points: number;
  move: number;
  attacks: number;
  toughness: number;
  wounds: number;
  action_points: number;
  /** 0 for a figure that cannot shoot. */
  ranged_dice: number;
  range: number;
  /** `rule` is empty for an ability that the referee does not know. */
  abilities: { name: string; cost: number; rule: string; effect: string }[];
}

export interface Army {
  /** The value for the settings `blue_army` and `red_army`. */
  id: string;
  name: string;
  summary: string;
  points: number;
  units: { profile: number; count: number }[];
}

export interface CheckedSkirmishArmy extends CheckedArmy {
  units: (CheckedArmy["units"][number] & { profile: Profile })[];
}

/** Where the Destroyer may set up, when the Protector enters by one end of the road. */
export interface TokenHexes {
  end: string;
  off_road: Hex[];
  /** For a token that is behind the roadblock. */
  on_road: Hex[];
  /** Each that some legal roadblock covers. */
  roadblock: Hex[];
}

export interface Scenario extends ScenarioInfo {
  /** Only where there are tokens or a roadblock. */
  token_hexes?: TokenHexes[];
  map: BoardMap;
  profiles: Profile[];
  armies: Army[];
  /** All that the referee knows, described with this scenario's numbers. No profile pays less than `least_cost`. */
  abilities: { name: string; rule: string; effect: string; least_cost: number }[];
  icons: Icon[];
}

/** Exact chances against one target, with no AP spent. */
export interface Odds {
  dice: number;
  wound: number;
  kill: number;
}

export type Verb =
  | "army"
  | "role"
  | "entry"
  | "zone"
  | "choose"
  | "group"
  | "place"
  | "lift"
  | "move"
  | "exit"
  | "turn"
  | "face"
  | "shoot"
  | "strike"
  | "activate"
  | "use"
  | "attack"
  | "glance"
  | "mark"
  | "reroll"
  | "critical"
  | "put"
  | "done";

/** One thing that the viewer may do now. */
export interface Choice {
  action: string;
  verb: Verb;
  /** For a button. */
  label: string;
  /** One sentence on what follows. */
  detail?: string;
  rule?: string;
  piece?: PieceId;
  target?: PieceId;
  /** Where the piece ends (a cart's leading end first), the road end for `entry`, or the zone for `zone`. */
  hexes?: Hex[];
  facing?: Direction;
  /** From the hex it starts in, if it is on the map. */
  path?: Hex[];
  cost?: number;
  /** AP that it spends. */
  ap?: number;
  /** A move that pays for Sneak. The same hex may also be on offer without. */
  sneak?: boolean;
  /** The move ends in an enemy kill zone. */
  engages?: boolean;
  /** The enemy pieces that the figure would have in front of it. */
  faces?: PieceId[];
  free_attack?: { from: PieceId[]; odds: Odds };
  odds?: Odds;
  /** The roadblock's lines, were it placed here. */
  barriers?: Side[];
  /** The group for `group`; the position in `Scenario.armies`, from 1, for `army`. */
  number?: number;
}

/** The reply of `preview?piece=ID`. */
export interface Preview {
  /** Where several put it on one hex, the most sensible comes first. */
  choices: Choice[];
  /** Why it cannot move, if it cannot. */
  why?: { rule: string; message: string };
}

export type Status = "waiting" | "hidden" | "on_map" | "dead" | "exited";

export interface Figure {
  id: PieceId;
  seat: Seat;
  /** Its position in `Scenario.profiles`. */
  profile: number;
  status: Status;
  hex: Hex | null;
  facing: Direction;
  /** Those left. A figure at 0 stays on the map until the combat phase ends. */
  wounds: number;
  ap: number;
  acted: boolean;
  zone: Hex[];
  /** Abilities that are switched on, by name. */
  using: string[];
  /** The cart or roadblock that it has declared an attack on. */
  target: PieceId | null;
  /** From 1; only for the Destroyer's own hidden figures. */
  group: number | null;
}

interface Cart {
  id: PieceId;
  status: Status;
  /** Leading end, then the other; empty off the map. */
  hexes: Hex[];
  wounds: number;
  acted: boolean;
}

export interface Chain {
  members: PieceId[];
  /** Each side's pool, line by line, and the odds if it put every die on one target. */
  sides: {
    seat: Seat;
    dice: number;
    parts: { piece: PieceId; dice: number; why: string }[];
    targets: { piece: PieceId; odds: Odds }[];
  }[];
}

/** The attack that is being rolled. */
export interface Roll {
  seat: Seat;
  by: PieceId[];
  targets: { piece: PieceId; toughness: number; wounds: number }[];
  attack_dice: { face: number; result: "hit" | "glancing" | "bought" | "miss" }[];
  /** `useless` dice can wound none of the targets. */
  damage_dice: {
    id: PieceId;
    face: number;
    critical: boolean;
    marked: boolean;
    useless: boolean;
    on: PieceId | null;
  }[];
}

export type Step =
  | "lobby"
  | "roles"
  | "entry"
  | "groups"
  | "ambush"
  | "carts"
  | "enter"
  | "zones"
  | "line_up"
  | "order"
  | "stances"
  | "action"
  | "deploy"
  | "second_token"
  | "targets"
  | "abilities"
  | "glancing"
  | "rerolls"
  | "criticals"
  | "wounds"
  | "over";

export interface Holding {
  /** As things stand. */
  holder: Seat | null;
  /** On it, with heroes at their weight. */
  figures: Record<Seat, number>;
  /** Those for which it has scored. */
  rounds: Record<Seat, number>;
}

/** How a game for points stands. Its lists follow the map's. */
export interface Field {
  zones: (Seat | null)[];
  objectives: Holding[];
  /** `killed` is the army points of the enemy's dead, which `kills` are scored for. */
  score: Record<Seat, { total: number; kills: number; heroes: number; killed: number }>;
}

export interface View {
  step: Step;
  /** For the top bar: "Set-up", "Strategy phase", "Blue's action phase", "Combat phase". */
  phase_name: string;
  /** 0 during set-up. */
  round: number;
  rounds: number;
  /** The clock has run out. */
  last_round: boolean;
  protector: Seat | null;
  waiting_for: Seat[];
  prompt: Prompt;
  objective: string;
  /** Positions in `Scenario.armies`; null while that choice is open or secret. */
  armies: Record<Seat, number | null>;
  entry: Hex[];
  exit: Hex[];
  figures: Figure[];
  carts: Cart[];
  roadblock: { hexes: Hex[]; barriers: Side[]; wounds: number } | null;
  /** Those on the map. Only the umpire is told the `group` under each. */
  tokens: { id: PieceId; hex: Hex; group?: number }[];
  /** Null unless the game is for points. */
  field: Field | null;
  /** As things stand, in the action phases too. */
  chains: Chain[];
  roll: Roll | null;
  /**
   * Pieces whose `group`, `place`, `move`, `exit`, `turn` and `shoot` choices come from their preview. During set-up
   * and `deploy` the first is the one to select for the player.
   */
  ready: PieceId[];
  /** Every other choice, `face` and `lift` among them. */
  choices: Choice[];
}

/** Applying each `change` in turn to the last view drawn plays the action out. */
export interface Entry extends LogEntry {
  type:
    | HostEntryType
    | "round"
    | "phase"
    | "choice"
    | "roll"
    | "placed"
    | "lifted"
    | "grouped"
    | "moved"
    | "faced"
    | "activated"
    | "ability"
    | "attack"
    | "bought"
    | "damage"
    | "wounded"
    | "removed"
    | "scored"
    | "clock"
    | "over";
  rule?: string;
  seat?: Seat;
  /** `good` is missing where the die is not yet a success or a failure. */
  dice?: { face: number; good?: boolean; seat?: Seat }[];
  /** The score, once a round's objectives have been counted. */
  totals?: Record<Seat, number>;
  /** Who acts, and against whom. */
  by?: PieceId[];
  targets?: PieceId[];
  /** Empty `hexes` take the piece off the map; missing ones leave it where it is. */
  change?: { piece: PieceId; hexes?: Hex[]; path?: Hex[]; facing?: Direction; wounds?: number; barriers?: Side[] };
}
