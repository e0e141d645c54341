/** What stands for a token in an address. It opens nothing, except in a browser that holds the token. */

const tokens = new Map<string, string>();

/** A short hash (FNV-1a), so that every tab gives a token the same alias. This page remembers what it stands for. */
export function aliasOf(token: string): string {
  let hash = 0x811c9dc5;
  for (const letter of token) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  const alias = `~${(hash >>> 0).toString(36)}`;
  tokens.set(alias, token);
  return alias;
}

export function tokenOf(alias: string): string | undefined {
  return tokens.get(alias);
}
