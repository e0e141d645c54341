/** Stored values are JSON, so a field that is `undefined` is the same as one that is missing. */
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, randomBytes } from "@noble/hashes/utils";

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function typeOf(value: unknown): string {
  return isList(value) ? "list" : typeof value;
}

export function fieldOf(value: unknown, name: string): unknown {
  return isObject(value) && Object.keys(value).includes(name) ? value[name] : undefined;
}

export function namesIn(...objects: Fields[]): string[] {
  return [...new Set(objects.flatMap((object) => Object.keys(object)))];
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  return isObject(a) && isObject(b) && namesIn(a, b).every((name) => isSame(fieldOf(a, name), fieldOf(b, name)));
}

/** `now`, sharing `old`'s objects wherever they are equal, since the editors detect a change by identity. */
export function reusing(old: unknown, now: unknown): unknown {
  if (isSame(old, now)) return old;
  if (isList(old) && isList(now)) return now.map((item, index) => reusing(old[index], item));
  if (!isObject(old) || !isObject(now)) return now;
  return Object.fromEntries(Object.entries(now).map(([name, value]) => [name, reusing(fieldOf(old, name), value)]));
}

/** Nothing, if it is not JSON. */
export function parsed(text: string | null | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/** 32 hexadecimal digits. `crypto.subtle` is missing over plain http. */
export function hashOf(content: string | Uint8Array): string {
  return bytesToHex(sha256(content)).slice(0, 32);
}

export function randomId(): string {
  return bytesToHex(randomBytes(5));
}
