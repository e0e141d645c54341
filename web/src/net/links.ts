/** What follows the `#` of a link. Tokens stay there, where no server or proxy logs them. */

export interface SeatLink {
  id: string;
  token: string;
}

export function gameHash({ id, token }: SeatLink): string {
  return `#/game/${id}/${token}`;
}

/** Finds a game in a link from any address, even with words pasted around it. */
export function readGameLink(text: string): SeatLink | null {
  const [, id, token] = /#\/game\/([\w-]+)\/([\w-]+)/.exec(text) ?? [];
  return id && token ? { id, token } : null;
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
