/**
 * What follows the `#` of a link. A token travels there, where no server or proxy logs it. The hashes that lead from page
 * to page have its alias instead, and the readers take them once `address.ts` has put the token back.
 */
import { aliasOf } from "./alias";

export interface SeatLink {
  id: string;
  token: string;
  /** One of a campaign's battles, in place of the main game. */
  battle?: number | undefined;
  /** The seat that an umpire is acting as. */
  as?: string | undefined;
}

export function gameHash(link: SeatLink): string {
  return secretHash({ ...link, token: aliasOf(link.token) });
}

/** With the token itself, so it opens in any browser. It is for handing on, and never for an `href`. */
export function secretHash({ id, token, battle, as }: SeatLink): string {
  return `#/game/${id}/${token}${as ? `/as/${as}` : ""}${battle ? `/battle/${battle}` : ""}`;
}

/** Finds a game in a link from any address, even with words pasted around it. */
export function readGameLink(text: string): SeatLink | null {
  const [, id, token, as, battle] =
    /#\/game\/([\w-]+)\/([\w-]+)(?:\/as\/([\w-]+))?(?:\/battle\/(\d+))?/.exec(text) ?? [];
  return id && token ? { id, token, ...(as && { as }), ...(battle && { battle: Number(battle) }) } : null;
}

/** Whether it opens only on the computer that serves it. */
export function isLocalLink(url: string): boolean {
  return /^https?:\/\/(127\.|localhost|\[::1\])/.test(url);
}

export interface ReplayLink {
  id: string;
  token: string;
  /** Whose view. Without one, all secrets are shown. */
  seat?: string | undefined;
  /** The point in the main game, as an entry of the record. */
  entry?: number | undefined;
  battle?: number | undefined;
  battleEntry?: number | undefined;
}

export function replayHash(link: ReplayLink): string {
  return secretReplayHash({ ...link, token: aliasOf(link.token) });
}

/** As `secretHash`. */
export function secretReplayHash({ id, token, seat, entry, battle, battleEntry }: ReplayLink): string {
  const at = (point: number | undefined) => (point === undefined ? "" : `/at/${point}`);
  const table = battle ? `/battle/${battle}${at(battleEntry)}` : "";
  return `#/replay/${id}/${token}${seat ? `/as/${seat}` : ""}${at(entry)}${table}`;
}

export function readReplayLink(text: string): ReplayLink | null {
  const [, id, token, seat, ...numbers] =
    /#\/replay\/([\w-]+)\/([\w-]+)(?:\/as\/([\w-]+))?(?:\/at\/(\d+))?(?:\/battle\/(\d+)(?:\/at\/(\d+))?)?/.exec(text) ??
    [];
  const [entry, battle, battleEntry] = numbers.map((digits) => (digits ? Number(digits) : undefined));
  return id && token ? { id, token, seat, entry, battle, battleEntry } : null;
}

export function readKey(text: string): string | null {
  return /#key=([\w-]+)/.exec(text)?.[1] ?? null;
}

export interface RulePlace {
  game: string;
  rule?: string | undefined;
}

export function ruleHash({ game, rule }: RulePlace): string {
  return `#/rules/${game}${rule ? `/${rule}` : ""}`;
}

export function readRuleLink(text: string): RulePlace | null {
  const [, game, rule] = /#\/rules\/(\w+)(?:\/(\w+))?/.exec(text) ?? [];
  return game ? { game, rule } : null;
}

export function oddsHash(game: string): string {
  return `#/odds/${game}`;
}

/** The game whose calculator a link opens. */
export function readOddsLink(text: string): string | null {
  return /#\/odds\/(\w+)/.exec(text)?.[1] ?? null;
}

export interface StudyLink {
  id: string;
  token: string;
}

export interface LabLink {
  scenario?: string | undefined;
  study?: StudyLink | undefined;
}

export function labHash({ scenario, study }: LabLink): string {
  return secretLabHash({ scenario, study: study && { id: study.id, token: aliasOf(study.token) } });
}

/** As `secretHash`. */
export function secretLabHash({ scenario, study }: LabLink): string {
  return `#/lab${scenario ? `/${scenario}` : ""}${study ? `/${study.id}/${study.token}` : ""}`;
}

export function readLabLink(text: string): LabLink | null {
  const [found, scenario, id, token] = /#\/lab\b(?:\/([\w-]+)(?:\/([\w-]+)\/([\w-]+))?)?/.exec(text) ?? [];
  return found ? { scenario, study: id && token ? { id, token } : undefined } : null;
}

export interface ArmiesLink {
  scenario?: string | undefined;
  /** The one that is open. An id that none has yet is a new army. */
  army?: string | undefined;
}

export function armiesHash({ scenario, army }: ArmiesLink): string {
  return `#/armies${scenario ? `/${scenario}` : ""}${scenario && army ? `/${army}` : ""}`;
}

export function readArmiesLink(text: string): ArmiesLink | null {
  const [found, scenario, army] = /#\/armies\b(?:\/([\w-]+)(?:\/(\w+))?)?/.exec(text) ?? [];
  return found ? { scenario, army } : null;
}

/** The kit of a scenario, by its name or its draft's; or of a game. */
export interface PrintLink {
  scenario?: string | undefined;
  game?: SeatLink | undefined;
}

export function printHash({ scenario, game }: PrintLink): string {
  return secretPrintHash({ scenario, game: game && { id: game.id, token: aliasOf(game.token) } });
}

/** As `secretHash`. */
export function secretPrintHash({ scenario, game }: PrintLink): string {
  return `#/print/${game ? `${game.id}/${game.token}` : (scenario ?? "")}`;
}

export function readPrintLink(text: string): PrintLink | null {
  const [, id, token] = /#\/print\/([\w-]+)(?:\/([\w-]+))?/.exec(text) ?? [];
  return !id ? null : token ? { game: { id, token } } : { scenario: id };
}

/** What the lab and the print kit call a draft, to tell it from the bundled scenarios. */
export function draftName(id: string): string {
  return `draft-${id}`;
}

export const TARGET_KINDS = ["setting", "army", "nation", "profile", "troop", "objective", "zone"] as const;

/** Something in a scenario that its designer can change. */
export interface StudioTarget {
  kind: (typeof TARGET_KINDS)[number];
  /** A setting's key, an army's or a nation's id, a troop type, or a name. */
  name: string;
  /** Of an army, one of its units. Of a place on the map, its number from 0, in case it has no name. */
  part?: string | undefined;
}

export interface StudioLink {
  /** A draft. */
  id?: string | undefined;
  tab?: string | undefined;
  /** A bundled scenario to make a copy of. */
  copy?: string | undefined;
  /** What to open it at, in place of a tab. */
  target?: StudioTarget | undefined;
}

export function studioHash({ id, tab, copy, target }: StudioLink): string {
  const at = target && ["at", target.kind, target.name, target.part ?? ""].map(encodeURIComponent);
  return ["#/studio", ...(copy ? ["copy", copy] : [id]), ...(at ?? [tab])].filter(Boolean).join("/");
}

function readTarget(text: string): StudioTarget | undefined {
  const [, word, name = "", part] = /\/at\/(\w+)\/([^/]+)(?:\/([^/]+))?$/.exec(text) ?? [];
  const kind = TARGET_KINDS.find((each) => each === word);
  try {
    return kind && { kind, name: decodeURIComponent(name), part: part && decodeURIComponent(part) };
  } catch {
    return undefined;
  }
}

export function readStudioLink(text: string): StudioLink | null {
  const [found, id, tab] = /#\/studio\b(?:\/([\w-]+)(?:\/([\w-]+))?)?/.exec(text) ?? [];
  return found ? { ...(id === "copy" ? { copy: tab } : { id, tab }), target: readTarget(text) } : null;
}
