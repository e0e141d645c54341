/** Three-way merges: `ours` and `theirs` were both made from `base`. What is missing or deleted is `undefined`. */
import { fieldOf, hashOf, isList, isObject, isSame, namesIn } from "./json";

export type Merge<Value = unknown> = (base: Value | undefined, ours: Value, theirs: Value) => Value;

export const preferOurs: Merge = (_, ours) => ours;

/** `conflict` decides only where both sides have a new value. An edit outweighs a deletion. */
export function merged(base: unknown, ours: unknown, theirs: unknown, conflict: Merge): unknown {
  if (isSame(base, theirs) || isSame(ours, theirs)) return ours;
  if (isSame(base, ours)) return theirs;
  return ours === undefined || theirs === undefined ? (ours ?? theirs) : conflict(base, ours, theirs);
}

export function byField(conflict: Merge): Merge {
  return (base, ours, theirs) => {
    if (!isObject(ours) || !isObject(theirs)) return ours;
    const field = (name: string) => merged(fieldOf(base, name), fieldOf(ours, name), fieldOf(theirs, name), conflict);
    const fields = namesIn(ours, theirs).map((name) => [name, field(name)] as const);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  };
}

/** Field by field, at every depth. A list or a text that both have changed is a conflict. */
export function deeply(conflict: Merge): Merge {
  const merge: Merge = (base, ours, theirs) =>
    (isObject(ours) && isObject(theirs) ? byField(merge) : conflict)(base, ours, theirs);
  return merge;
}

/** For a list that has its newest first, and whose items `keyOf` tells apart. */
export function byItem(keyOf: (item: unknown) => unknown, conflict: Merge): Merge {
  return (base, ours, theirs) => {
    if (!isList(ours) || !isList(theirs)) return ours;
    const index = (list: unknown[]) => new Map(list.map((item) => [JSON.stringify(keyOf(item)), item]));
    const [before, our, their] = [index(isList(base) ? base : []), index(ours), index(theirs)];
    const added = [...their.keys()].filter((key) => !our.has(key));
    return (base === undefined ? [...our.keys(), ...added] : [...added, ...our.keys()])
      .map((key) => merged(before.get(key), our.get(key), their.get(key), conflict))
      .filter((item) => item !== undefined);
  };
}

/** For an army or a scenario. Where their work cannot all go into the result, `keepTheirs` is called. */
export function mergedWork<Work>(base: Work | undefined, ours: Work, theirs: Work, keepTheirs: () => void): Work {
  const conflicts: unknown[] = [];
  const note: Merge = (_, our) => {
    conflicts.push(our);
    return our;
  };
  // Without a base, a field that one side lacks may as well have been removed as added.
  const result = merged(base, ours, theirs, base === undefined ? note : deeply(note));
  if (conflicts.length > 0) keepTheirs();
  return result as Work;
}

/** Follows the name of a version that could not be merged. */
export const OTHER_VERSION = " (other version)";

/**
 * The id under which to keep another version of something. It follows from the content, so that the same version
 * is never kept twice. `isEdited` says that an id is held by a copy which has since been changed.
 */
export function versionId(content: unknown, isEdited: (id: string) => boolean): string {
  let id = hashOf(JSON.stringify(content)).slice(0, 10);
  while (isEdited(id)) id = hashOf(id).slice(0, 10);
  return id;
}

/** Both texts, with the lines that they share at the start only once. */
export function joinedText(ours: string, theirs: string): string {
  if (ours.includes(theirs)) return ours;
  if (theirs.includes(ours)) return theirs;
  const [our, their] = [ours.split("\n"), theirs.split("\n")];
  const rest = their.slice(their.findIndex((line, index) => line !== our[index])).join("\n");
  return ours.includes(rest) ? ours : `${ours}\n${rest}`;
}
