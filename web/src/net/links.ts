/** Every address of the client. A token travels after the `#`, where no server or proxy logs it. */
import { Route } from "./route";

const STUDIO_TARGET = "{/at/:kind/*name{/*part}}";

/** app/App.tsx gives each its page. A `:token` must follow its `:id`. */
export const ROUTES = {
  game: new Route<SeatLink>("/game/:id/:token{/as/:as}{/battle/+battle}"),
  replay: new Route<ReplayLink>("/replay/:id/:token{/as/:seat}{/at/#entry}{/battle/+battle{/at/#battleEntry}}"),
  studioCopy: new Route<{ copy?: string } & Partial<StudioTarget>>(`/studio/copy{/:copy}${STUDIO_TARGET}`),
  studio: new Route<{ id?: string; tab?: string } & Partial<StudioTarget>>(`/studio{/:id}${STUDIO_TARGET}{/:tab}`),
  armies: new Route<ArmiesLink>("/armies{/:scenario{/:army}}"),
  odds: new Route<{ game: string }>("/odds/:game"),
  gameKit: new Route<SeatLink>("/print/:id/:token"),
  scenarioKit: new Route<{ scenario: string }>("/print/:scenario"),
  lab: new Route<LabLink>("/lab{/:scenario{/:id/:token}}"),
  rules: new Route<RulePlace>("/rules/:game{/:rule}"),
};

export const gameHash = ROUTES.game.hash;
export const secretHash = ROUTES.game.secretHash;
export const replayHash = ROUTES.replay.hash;
export const armiesHash = ROUTES.armies.hash;
export const printHash = ROUTES.scenarioKit.hash;
export const labHash = ROUTES.lab.hash;

export function studioHash({ id, tab, copy, target }: StudioLink): string {
  return copy ? ROUTES.studioCopy.hash({ copy, ...target }) : ROUTES.studio.hash({ id, ...(target ?? { tab }) });
}

/** From either of the studio's routes. */
export function studioLink({ kind, name, part, ...link }: StudioLink & Partial<StudioTarget>): StudioLink {
  return { ...link, target: kind && name ? { kind, name, part } : undefined };
}

/** The token in a link of any route, or its alias, with the id of what it opens. */
export function tokenIn(text: string): { id: string; token: string } | undefined {
  const links = Object.values(ROUTES).map((route) => route.read(text));
  return links.find((link): link is SeatLink => link !== undefined && "token" in link);
}

export function readKey(text: string): string | null {
  return /#key=([\w-]+)/.exec(text)?.[1] ?? null;
}

export function readTicket(hash: string): string | null {
  return /[#&]organiser=([\w-]+)/.exec(hash)?.[1] ?? null;
}

/** Whether it opens only on the computer that serves it. */
export function isLocalLink(url: string): boolean {
  return /^https?:\/\/(127\.|localhost|\[::1\])/.test(url);
}

/** What the lab and the print kit call a draft, to tell it from the bundled scenarios. */
export function draftName(id: string): string {
  return `draft-${id}`;
}

export interface SeatLink {
  id: string;
  token: string;
  /** A child game, in place of the main game. */
  battle?: number;
  /** The seat that an umpire is acting as. */
  as?: string;
}

export interface ReplayLink {
  id: string;
  token: string;
  /** Whose view. Without one, all secrets are shown. */
  seat?: string;
  /** The point in the main game, as an entry of the record. */
  entry?: number;
  battle?: number;
  battleEntry?: number;
}

export interface RulePlace {
  game: string;
  rule?: string;
}

export interface StudyLink {
  id: string;
  token: string;
}

export interface LabLink extends Partial<StudyLink> {
  scenario?: string;
}

export interface ArmiesLink {
  scenario?: string;
  /** The one that is open. An id that none has yet is a new army. */
  army?: string;
}

/** Something in a scenario that its designer can change. */
export interface StudioTarget {
  /** "setting", "army", or a word of the game's own. */
  kind: string;
  /** Its key, its id or its name. */
  name: string;
  /** Of an army, one of its units. Of a place on the map, its number from 0, in case it has no name. */
  part?: string;
}

export interface StudioLink {
  /** A draft. */
  id?: string;
  tab?: string;
  /** A bundled scenario to make a copy of. */
  copy?: string;
  /** What to open it at, in place of a tab. */
  target?: StudioTarget;
}
