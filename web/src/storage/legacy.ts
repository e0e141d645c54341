/** Where earlier versions kept things in localStorage. It is also where they go in a browser that has no IndexedDB. */

const NAME = /^hexumpire\.(?:1\.(.+)|(draft\..+))$/s;

export function legacyName(key: string): string {
  return key.startsWith("draft.") ? `hexumpire.${key}` : `hexumpire.1.${key}`;
}

export function legacyKey(name: string): string | undefined {
  const [, value, draft] = NAME.exec(name) ?? [];
  return value ?? draft;
}

/** How long the old copy outlasts its import, for the sake of a page of the old version that is still open. */
export const GRACE_MS = 7 * 24 * 3600 * 1000;
