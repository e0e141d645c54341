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

export interface GameClient {
  GameScreen: FunctionComponent<{ session: Session; scenario: ScenarioInfo }>;
  /** The scenario's picture for the front page. */
  Poster: FunctionComponent<{ scenario: ScenarioInfo }>;
  /** A page of odds, for a player at a real table. */
  Calculator?: FunctionComponent<{ scenario: ScenarioInfo }>;
  /** What a host or an umpire can do in the game itself. `session` is theirs. */
  Officials?: FunctionComponent<{ session: Session; scenario: ScenarioInfo }>;
  /** A view as a replay shows it: with all that its viewer knew, and nothing to choose. */
  withoutChoices: (view: unknown) => unknown;
  lab: LabClient;
  studio: StudioClient;
  kit: Kit;
  /** For a game whose seats bring army lists. */
  armyClient?: ArmyClient;
  /** For seats that have names and colours of their own, and may be teams. `noun` is what the game calls one. */
  namedSeats?: { noun: string; of: (scenario: ScenarioInfo) => NamedSeat[] };
  /** What its battles call the game that they belong to, as in "Back to the …". */
  parentNoun?: string;
  /** The action that ends a run of choices. Advice that is followed stops before it, so the rest can be adjusted. */
  finalAction: string;
  /** Whether a log entry is an official's ruling. Players are shown those like the host's announcements. */
  isRuling?: (entry: LogEntry) => boolean;
  stillMeant?: Session["stillMeant"];
  /** What resigning does, if it does not simply lose the game. */
  resignation?: (picture: Picture) => string;
  /** Against the computer, the player has the first seat, unless there are `namedSeats` to pick from. */
  questions(scenario: ScenarioInfo, against: "computer" | "friends"): Question[];
}

export type Games = Record<string, GameClient>;
