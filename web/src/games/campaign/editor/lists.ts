/** Changes to a campaign's lists of named things, with all that must follow from each. */
import { idFrom, uniqueName } from "../../../drafts/draft";
import { at, listAt, put, textAt } from "../../../drafts/tomlData";
import type { TomlTable, TomlValue } from "../../../drafts/wire";
import type { Name } from "../../../rules/vocabulary";
import { capital } from "../../../words";
import { followName, picksFor, wordFor } from "./references";
import { UNITS, type ListSpec } from "./schema";
import { followUnits, ownTroops } from "./troops";

export const nameOf = (item: TomlValue | undefined) => textAt(item, ["name"], capital(textAt(item, ["id"])));
export const idOf = (item: TomlValue | undefined) => textAt(item, ["id"], textAt(item, ["name"]));

export function namesOf(items: TomlValue[]): Name[] {
  return items.map((item) => [idOf(item), nameOf(item)]);
}

/** Why an item cannot have that name, if it cannot. */
export function faultInName(items: TomlValue[], index: number, name: string, noun: string): string | undefined {
  if (!/[\p{L}\p{N}]/u.test(name)) return `A ${noun} needs a name.`;
  const twin = items.find((item, other) => other !== index && wordFor(nameOf(item)) === wordFor(name));
  return twin === undefined ? undefined : `There is another ${noun} called “${nameOf(twin)}”.`;
}

function follow(file: TomlTable, spec: ListSpec, item: TomlValue | undefined, to: string | undefined): TomlTable {
  if (spec !== UNITS) return followName(file, spec.noun, [idOf(item), nameOf(item)], to);
  return followUnits(file, ownTroops(file), (type) => (type === wordFor(idOf(item)) ? to && wordFor(to) : type));
}

function freeId(spec: ListSpec, others: TomlValue[], name: string): string {
  const taken = others.flatMap((item) => [idOf(item), nameOf(item)].map(wordFor));
  return idFrom(name, spec.noun.split(" ")[0] ?? "", [...taken, ...picksFor(spec.noun)]);
}

export function addItem(file: TomlTable, spec: ListSpec, more: TomlTable = {}): TomlTable {
  const items = listAt(file, spec.path);
  const name = uniqueName(`New ${spec.noun}`, items.map(nameOf));
  const item = { ...(!spec.isSequence && { id: freeId(spec, items, name) }), name, ...spec.first, ...more };
  return put(file, [...spec.path, items.length], item);
}

export function renameItem(file: TomlTable, spec: ListSpec, index: number, name: string): TomlTable {
  const [items, path] = [listAt(file, spec.path), [...spec.path, index]];
  const [item, others] = [items[index], items.filter((_, other) => other !== index)];
  const id = spec.isSequence ? name : spec.fixedIds?.includes(idOf(item)) ? idOf(item) : freeId(spec, others, name);
  const named = put(follow(file, spec, item, id), [...path, "name"], name);
  return spec.isSequence ? named : put(named, [...path, "id"], id);
}

/** Its uses pass to the `heir`, if there is one. One that the referee has by itself only goes back to what it was. */
export function removeItem(file: TomlTable, spec: ListSpec, index: number, heir?: string): TomlTable {
  const item = at(file, [...spec.path, index]);
  const followed = spec.fixedIds?.includes(idOf(item)) ? file : follow(file, spec, item, heir);
  return put(
    followed,
    listAt(file, spec.path).length > 1 || spec.hasUsual ? [...spec.path, index] : spec.path,
    undefined,
  );
}
