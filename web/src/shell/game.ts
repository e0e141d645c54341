/** What a game gives the shell. */
import type { FunctionComponent } from "preact";
import type { ArmyClient } from "../army/armyClient";
import type { LabClient } from "../lab/labClient";
import type { Session } from "../net/session";
import type { Kit } from "../print/kit";
import type { StudioClient } from "../studio/studioClient";
import type { LogEntry, Picture, ScenarioInfo } from "../wire";

export type PlayMode = "links" | "device" | "sandbox";

export interface NamedSeat {
  id: string;
  name: string;
  summary: string;
  colour: string;
}

/** A setting that is worth asking about in plain words. */
export interface Question {
  key: string;
  label: string;
  /** The value "" leaves the setting to the server, and is then the one offered. */
  answers: { value: string | number; label: string }[];
  /** In these it is not asked, and keeps the scenario's value. */
  notIn?: PlayMode[];
}

export interface GameClient<Scenario = ScenarioInfo, View = unknown, Entry extends LogEntry = LogEntry> {
  GameScreen: FunctionComponent<{ session: Session<View, Entry>; scenario: Scenario }>;
  /** The scenario's picture for the front page. */
  Poster: FunctionComponent<{ scenario: Scenario }>;
  /** A page of odds, for a player at a real table. */
  Calculator?: FunctionComponent<{ scenario: Scenario }>;
  /** What a host or an umpire can do in the game itself. `session` is theirs. */
  Officials?: FunctionComponent<{ session: Session<View, Entry>; scenario: Scenario }>;
  /** The game's own controls on the screen of one of its battles, which `battle` numbers. `session` is the game's. */
  BattleControls?: FunctionComponent<{ session: Session<View, Entry>; battle: number }>;
  /** A view as a replay shows it: with all that its viewer knew, and nothing to choose. */
  withoutChoices: (view: View) => View;
  lab: LabClient<Scenario>;
  loadStudio: () => Promise<StudioClient>;
  kit: Kit<Scenario, View>;
  /** For a game whose seats bring army lists. */
  armyClient?: ArmyClient;
  /** For seats that have names and colours of their own, and may be teams. `noun` is what the game calls one. */
  namedSeats?: { noun: string; of: (scenario: Scenario) => NamedSeat[] };
  /** What its battles call the game that they belong to, as in "Back to the …". */
  parentNoun?: string;
  /** The action that ends a run of choices. Advice that is followed stops before it, so the rest can be adjusted. */
  finalAction: string;
  /** Whether a log entry is an official's ruling. Players are shown those like the host's announcements. */
  isRuling?: (entry: LogEntry) => boolean;
  stillMeant?: Session["stillMeant"];
  /** What resigning does, if it does not simply lose the game. */
  resignation?: (picture: Picture<View, Entry>) => string;
  /** Against the computer, the player has the first seat, unless there are `namedSeats` to pick from. */
  questions(scenario: Scenario, against: "computer" | "friends"): Question[];
}

/** Shared code hands a client only what came with its game's name, and the wire test holds that to these types. */
export function untyped<Scenario, View, Entry extends LogEntry>(client: GameClient<Scenario, View, Entry>): GameClient {
  return client as unknown as GameClient;
}

export type Games = Record<string, GameClient>;
