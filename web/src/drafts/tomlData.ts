/** Reads and changes a TOML file as data. An uploaded file may hold anything anywhere, so no shape is taken on trust. */
import type { TomlTable, TomlValue } from "./wire";

export type KeyPath = (string | number)[];

export function isTable(value: TomlValue | undefined): value is TomlTable {
  return typeof value === "object" && !Array.isArray(value);
}

export function at(root: TomlValue | undefined, path: KeyPath): TomlValue | undefined {
  return path.reduce<TomlValue | undefined>((value, step) => {
    if (typeof step === "number") return Array.isArray(value) ? value[step] : undefined;
    return isTable(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

export function textAt(root: TomlValue | undefined, path: KeyPath, otherwise = ""): string {
  const value = at(root, path);
  return value === undefined || typeof value === "object" ? otherwise : String(value);
}

export function listAt(root: TomlValue | undefined, path: KeyPath): TomlValue[] {
  const value = at(root, path);
  return Array.isArray(value) ? value : [];
}

export function tableAt(root: TomlValue | undefined, path: KeyPath): TomlTable {
  const value = at(root, path);
  return isTable(value) ? value : {};
}

export function entriesOf(table: TomlTable): [string, TomlValue][] {
  return Object.entries(table).filter((entry): entry is [string, TomlValue] => entry[1] !== undefined);
}

function changed(
  root: TomlValue | undefined,
  [step, ...rest]: KeyPath,
  value: TomlValue | undefined,
): TomlValue | undefined {
  if (step === undefined) return value;
  const inner = changed(at(root, [step]), rest, value);
  if (typeof step === "number") {
    const list = listAt(root, []);
    return [...list.slice(0, step), ...(inner === undefined ? [] : [inner]), ...list.slice(step + 1)];
  }
  const isEmptied = value === undefined && isTable(inner) && entriesOf(inner).length === 0;
  return Object.fromEntries(entriesOf({ ...tableAt(root, []), [step]: isEmptied ? undefined : inner }));
}

/** A copy with that value. Without one the key or item goes, and so does any table that this leaves empty. */
export function put(root: TomlTable, path: KeyPath, value: TomlValue | undefined): TomlTable {
  return value === undefined && at(root, path) === undefined ? root : tableAt(changed(root, path, value), []);
}

/** A copy with each item of that list changed. */
export function putEach(root: TomlTable, path: KeyPath, change: (item: TomlValue) => TomlValue): TomlTable {
  return Array.isArray(at(root, path)) ? put(root, path, listAt(root, path).map(change)) : root;
}

export function startsWith(path: KeyPath, start: KeyPath): boolean {
  return start.every((step, depth) => path[depth] === step);
}

export function textOf(value: TomlValue | undefined): string {
  return typeof value === "string" ? value : "";
}

export function numberOf(value: TomlValue | undefined): number | undefined {
  return typeof value === "number" ? value : undefined;
}

/** A copy with those keys changed. One that is given no value is removed. */
export function amended<Kind extends TomlTable>(table: Kind, changes: TomlTable): Kind {
  const entries = Object.entries({ ...table, ...changes });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Kind;
}
