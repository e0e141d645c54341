/** What the referee sends for a campaign. The client draws this and posts actions back; it holds no rule. */
import type { ApiError, LogEntry, Paragraph, Picture, Prompt, ScenarioInfo, TeamEdit, TeamMember } from "../../wire";
import type { Field, Troop } from "../battle/wire";

/**
 * Any place. On a map of hexes it is column, then row, from 1 at the north-west: "0412"; even columns stand half a hex
 * lower. On a map of places it is the site's name as one word: "the-mill".
 */
export type Hex = string;
/** Also the name of its seat. */
export type NationId = string;
/** Its nation, a hyphen and its number: "orcs-2". */
export type GroupId = string;
/** "e12". Each nation numbers its own, and no other is told. */
export type ElementId = string;
/** One of the battle's troop types, or of the campaign's own units: "elite-riders". */
export type UnitId = string;

export type Landscape = "plains" | "farmland" | "forest" | "hills" | "mountains" | "desert" | "marsh" | "town";
export type Silhouette = "foot" | "mounted" | "large" | "flying";
export type Stance = "fight" | "truce" | "withdraw" | "ask";
/** "any" leaves the choice to the others. */
export type Way = "ask" | "table" | "screen" | "auto" | "any";
/** On the field the defender is Blue. */
export type Role = "defender" | "attacker";
/** One that "left" the field or was ensorcelled counts as lost in the battle, and returns after it. */
type Fate = "stands" | "destroyed" | "left";
export type Claim = Role | "draw" | "time";

export interface Site {
  name: string;
  hex: Hex;
  port: boolean;
  points: Record<NationId, number>;
  /** At the start. */
  control: NationId | null;
}

export interface HexMap {
  columns: number;
  rows: number;
  /** A text for each row: `.` plains, `:` farmland, `f` forest, `h` hills, `^` mountains, `d` desert, `m` marsh, `t` town, `~` sea. */
  terrain: string[];
  roads: [Hex, Hex][];
  sites: Site[];
}

export interface Place extends Site {
  /** In the pixels of the picture, if there is one. */
  at: [x: number, y: number];
  terrain: Landscape;
  /** The corners of its region. */
  area?: [x: number, y: number][];
}

export interface Link {
  between: [Hex, Hex];
  kind: string;
  /** From the first to the second. */
  one_way: boolean;
}

export interface LinkKind {
  id: string;
  name: string;
  sea: boolean;
  hazardous: boolean;
  colour?: string;
}

export interface PlaceMap {
  links: Link[];
  kinds: LinkKind[];
  sites: Place[];
  /** `data` is a data URL. */
  picture?: { data: string; width: number; height: number };
}

export type MapData = HexMap | PlaceMap;

interface Levy {
  hex: Hex;
  troops: UnitId[];
}

export interface Nation {
  id: NationId;
  name: string;
  summary: string;
  /** "#24569b". */
  colour: string;
  centres: Hex[];
  army: Levy[];
  /** By the face of the die, then by centre. */
  recruits: Levy[][];
  names: Partial<Record<UnitId, string>>;
  /** Those that it owns, if it is held to them. */
  figures?: Partial<Record<UnitId, number>>;
  /** It has no seat, and is listed after all that have. */
  neutral?: boolean;
  /** The turn from which it plays, and that from which it is gone. */
  joins?: number | "later";
  leaves?: number;
}

interface Named {
  id: string;
  name: string;
}

export interface Unit {
  id: UnitId;
  name: string;
  ap: number;
  class: Troop["class"];
  tags: string[];
  /** The hits that destroy it. */
  hits: number;
  /** In the formula. */
  strength: number;
  price: number;
  /** Where it is not the usual share of its price. */
  upkeep?: number;
  /** The points of troops that a ship has room for. */
  carries?: number;
}

export interface Scenario extends ScenarioInfo {
  map: MapData;
  nations: Nation[];
  units: Unit[];
  /** They are not the battle's troop types, so no battle is fought on screen. */
  own_units: boolean;
  /** Its units are only blocks of points, which are never listed. */
  bare_points: boolean;
  /** A turn each. */
  seasons: { name: string; winter: boolean }[];
  /** In which marches are carried out. */
  steps: number;
  militia_unit: UnitId;
  /** Those that units and sites have. */
  tags: string[];
  buildings: Named[];
  house_rules: { counters: Named[]; tables: Named[] };
  rule_book: Paragraph[];
  troops: Troop[];
  /** Those that every battle is fought under. */
  battle_settings: ScenarioInfo["settings"];
  /** For each landscape on the map, such a field as a small battle there might be given. */
  sample_fields: Partial<Record<Landscape, Field>>;
  silhouettes: Partial<Record<UnitId, Silhouette>>;
  sights: ("missed" | "doubled" | "silhouette" | "type")[];
  storms: { dice: number; crosses: boolean }[];
}

export interface Counter {
  id: GroupId;
  /** At sea, the port that it left. */
  hex: Hex;
  at_sea?: true;
}

export interface Element {
  id: ElementId;
  type: UnitId;
  name: string;
  /** What it is worth now. */
  ap: number;
  /** Those that it has taken, and those that destroy it. */
  hits: number;
  most_hits: number;
  /** For a split (`pick`, `unpick`), or among losses that are being chosen (`desert`). */
  picked: boolean;
  /** To be named before others (`general`, `dismiss`). */
  general: boolean;
  can_lead: boolean;
  /** It deserts first (`expend`, `spare`). */
  expendable: boolean;
}

/** While orders are plotted, a nation's own groups are its draft, and stand in for its counters. */
export interface Group {
  id: GroupId;
  number: number;
  hex: Hex;
  ap: number;
  /** The hexes that it could move along a road. */
  by_road: number;
  elements: Element[];
  /** The hexes that it has yet to enter. */
  path: Hex[];
  voyage: Hex | null;
  /** It has been given an order, if only `hold`. */
  ordered: boolean;
  /** After a meeting without a battle it stays, and does not go on (`halt`, `proceed`). */
  halts: boolean;
  stances: Record<NationId, Stance>;
  at_sea: boolean;
  /** It has no troops, which only its own nation knows. */
  dummy?: true;
  /** The nation's `debt` is paid from it. */
  liable: boolean;
  routed: boolean;
  retreat: Hex | null;
  /** While it can be given orders: every legal path, the shorter first, its present one included. */
  paths: { hexes: Hex[]; action: string }[];
  /** The same for each other port, if it stands in one. */
  voyages: { port: Hex; action: string; refusal: ApiError | null }[];
}

/** Each has an action of its own name, but `stances`: `stance all NATION WORD`. */
export interface Standing {
  stances: Record<NationId, Stance>;
  deserters: "cheapest" | "dearest" | "ask";
  /** The most that it names, from 1 to 9. */
  generals: number;
  militia: number;
  retreats: "auto" | "ask";
  prefer: Way;
}

export interface Forces {
  ap: number;
  books: { raised: number; corrected: number; fallen: number; deserted: number; drowned: number };
  groups: Group[];
  standing: Standing;
  /** This turn's, for recruits. */
  die: number;
  /** The AP that it has yet to give up. */
  debt: number;
  /** Of each type that it owns, if it is held to them. */
  free_figures?: Partial<Record<UnitId, number>>;
  /** With every centre lost. */
  picking?: { row: { type: UnitId; enlisted: boolean; action: string }[]; ap_left: number };
  /** While it can give orders: why `split` would be refused now, or null. */
  no_split?: ApiError | null;
}

export interface Combatant {
  /** "d3" or "a3", as `fate BATTLE ID FATE` takes it. */
  id: string;
  nation: NationId;
  role: Role;
  type: UnitId;
  name: string;
  ap: number;
  general: boolean;
  chief: boolean;
  /** The bound, or with own units the steps that it is late by; 0 if it is there from the start. */
  arrives: number;
  militia: boolean;
  garrison?: boolean;
  /** All that it has taken, as `hits BATTLE ID N` sets them; those that it came with; and those that destroy it. */
  hits: number;
  hits_before: number;
  most_hits: number;
  fate: Fate;
  /** For one of the viewer's own. Generals and militia can be changed until a battle opens or a loss is ticked. */
  element?: ElementId;
}

export interface Briefing {
  landscape: Landscape;
  combatants: Combatant[];
  losses: Record<Role, { lost: number; of: number }>;
  /** The suggested layout, with the defender's edge in the south, while the battle is or may go on a table. */
  field?: Field;
  /** On a table. */
  results?: { claim: Claim; action: string; winner: Role | null; refusal: ApiError | null }[];
  claim?: Claim;
  /** With bare points, as `losses BATTLE NATION POINTS` sets them. */
  points?: { nation: NationId; lost: number; of: number }[];
  /** What earns prestige on a table. The action ticks it, or unticks it. */
  feats?: { name: string; points: number; role: Role; done: boolean; action: string }[];
  /** How the formula weighs the sides. The defender's bonus and the chances are in percent. */
  formula?: { strength: Record<Role, number>; bonus: number; chance: Record<Role | "draw", number> };
}

export interface Battle {
  /** As `?battle=N` takes it, where it is fought on screen or automatically. */
  battle: number;
  hex: Hex;
  title: string;
  defender: NationId;
  attacker: NationId;
  sides: Record<Role, NationId[]>;
  /** The allies that are in it only with a contingent. */
  contingents?: NationId[];
  /** "ask" until it is settled. */
  way: Way;
  votes: Record<NationId, Way>;
  /** On a screen, those that the computer plays; on a table, those who have asked for that. */
  automatic: NationId[];
  awaited: NationId[];
  claimant: NationId | null;
  disputed: boolean;
  /** Only the computer has confirmed the result that was entered, which `winner` gives. */
  needs_witness: boolean;
  over: boolean;
  winner: Role | null;
  /** For those in it and the umpire, and for the host after `inspect`. */
  briefing?: Briefing;
}

/** An action that is made by a button. */
export interface Choice {
  action: string;
  verb: string;
  label: string;
  battle?: number;
  group?: GroupId;
  /** That an official brings in, or takes out. */
  nation?: NationId;
  /** The meeting that it answers. */
  at?: Hex;
  /** The hex that it places, withdraws or retreats troops in. */
  to?: Hex;
}

export interface Sighted {
  id: GroupId;
  figures: { silhouette: Silhouette; type: UnitId | null }[];
}

/** A button of an affair. One that is `chosen` is in force. */
export interface AffairOption {
  label: string;
  action: string;
  chosen?: true;
  refusal?: ApiError;
}

/** It shows in its `group`'s card too, and in the note on its `hex`. */
export interface AffairRow {
  label: string;
  text: string;
  nation?: NationId;
  hex?: Hex;
  group?: GroupId;
  options: AffairOption[];
}

/** What one mechanic shows and offers. All are drawn alike. */
export interface Affair {
  id: string;
  title: string;
  rule: string;
  summary: string;
  /** What should be seen before orders are committed. */
  alerts?: string[];
  rows: AffairRow[];
}

/** A mechanic's sign on the map. */
export interface Mark {
  hex: Hex;
  kind: string;
  text: string;
  nation: NationId | null;
}

export type Question =
  "none" | "recruits" | "orders" | "meeting" | "withdrawal" | "losses" | "side" | "battles" | "retreats";

export interface View {
  turn: number;
  turns: number;
  season?: { name: string; year: number; winter: boolean };
  /** Where nations move in turn, the one whose move it is. */
  mover?: NationId | null;
  /** How it is won, in a few words. */
  aim?: string;
  step: number;
  prompt: Prompt;
  question: Question;
  choices: Choice[];
  /** Those who are waited for, where everybody may know it. */
  late: NationId[];
  /** Keys among the picture's timers. */
  deadline_timer: string | null;
  look_timer?: string;
  /** What the deadline or a hurry would do. */
  when_late: string;
  nations: {
    id: NationId;
    score: number;
    income: number;
    committed: boolean;
    look: "unused" | "looking" | "taken";
    resigned: boolean;
    /** It has yet to join, or has left. */
    absent?: boolean;
    /** Of a vassal. */
    overlord?: NationId | null;
  }[];
  /** After each turn. */
  past_scores: Record<NationId, number>[];
  control: Record<Hex, NationId | null>;
  counters: Counter[];
  meetings: Hex[];
  /** Those of the latest execution. */
  battles: Battle[];
  /** The viewer's own; all of them for the umpire. */
  forces: Record<NationId, Forces>;
  affairs: Affair[];
  marks: Mark[];
  /** The kinds of link that cannot be used this season. */
  closed_kinds?: string[];
  /** Where counters are hidden, the places in which the viewer would see them. */
  in_sight?: Hex[];
  /** For the spotter alone, while the look lasts. */
  glimpse?: Sighted[];
  /** The same where the look stays. */
  report?: Sighted[];
}

/** One member of a team may be named its spotter. */
export interface CampaignPicture extends Picture<View, Entry> {
  team?: (TeamMember & { spotter: boolean })[];
  /** False while that is another member. */
  may_spot?: boolean;
}

export interface SpotterEdit extends TeamEdit {
  spotter?: string | null;
}

/** `GET /preview?piece=GROUP,HEX`: why the group cannot go there. */
export interface Preview {
  refusal: ApiError | null;
}

/** src/games/campaign/io/events_json.cpp has the types. The host's own entries have no `turn`. */
export interface Entry extends LogEntry {
  turn?: number;
  rule?: string;
  /** It is no part of the public chronicle. */
  secret?: true;
  nation?: NationId;
  hex?: Hex;
  dice?: number[];
  levies?: Levy[];
  step?: number;
  moves?: { id: GroupId; from: Hex; to: Hex }[];
  /** All of them, after an entry that changes any. */
  counters?: Counter[];
  battle?: number;
  /** Of an umpire's correction: a nation's new `score`, or the new holder of a `hex`. Older logs lack it. */
  detail?: { nation: NationId | null; score?: number; hex?: Hex };
}
