/** Reads and changes a TOML file as data. An uploaded file may hold anything anywhere, so no shape is taken on trust. */
import type { Table, Value } from "./wire";

export type Path = readonly (string | number)[];

export function isTable(value: Value | undefined): value is Table {
  return typeof value === "object" && !Array.isArray(value);
}

export function at(root: Value | undefined, path: Path): Value | undefined {
  return path.reduce<Value | undefined>((value, step) => {
    if (typeof step === "number") return Array.isArray(value) ? value[step] : undefined;
    return isTable(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }, root);
}

export function textAt(root: Value | undefined, path: Path, otherwise = ""): string {
  const value = at(root, path);
  return value === undefined || typeof value === "object" ? otherwise : String(value);
}

export function listAt(root: Value | undefined, path: Path): Value[] {
  const value = at(root, path);
  return Array.isArray(value) ? value : [];
}

export function tableAt(root: Value | undefined, path: Path): Table {
  const value = at(root, path);
  return isTable(value) ? value : {};
}

export function entriesOf(table: Table): [string, Value][] {
  return Object.entries(table).filter((entry): entry is [string, Value] => entry[1] !== undefined);
}

function changed(root: Value | undefined, [step, ...rest]: Path, value: Value | undefined): Value | undefined {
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
export function put(root: Table, path: Path, value: Value | undefined): Table {
  return value === undefined && at(root, path) === undefined ? root : tableAt(changed(root, path, value), []);
}

/** A copy with each item of that list changed. */
export function putEach(root: Table, path: Path, change: (item: Value) => Value): Table {
  return Array.isArray(at(root, path)) ? put(root, path, listAt(root, path).map(change)) : root;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, depth) => path[depth] === step);
}
