/** The armies that this browser stores. */
import type { ArmyUpload, Row } from "../drafts/wire";
import { setAside, type Keep, type Resolve } from "../storage/entry";
import { isList, isObject, isSame } from "../storage/json";
import { byItem, mergedWork, OTHER_VERSION, versionId, type Merge } from "../storage/merge";
import { store, type Store } from "../storage/store";
import { stored } from "../storage/stored";
import type { ScenarioInfo } from "../wire";
import type { ArmyModel, CsvLayout } from "./armyClient";
import { csvOf } from "./csv";
import { kindOf, withCells } from "./rows";

export interface SavedArmy {
  id: string;
  game: string;
  name: string;
  /** Expanded, so that they serve in any scenario. */
  rows: Row[];
  /** The points that it is built to, if not the scenario's. */
  limit?: number | undefined;
  /** Until it is edited: the army of which it is a version that could not be merged. */
  versionOf?: string | undefined;
}

const KEY = "armies";
const FORMAT = 1;
export const LONGEST_NAME = 40;

interface StoredArmies {
  format?: unknown;
  armies?: unknown;
}

function isArmy(army: unknown): army is SavedArmy {
  const isRow = (row: unknown) => isObject(row) && Object.values(row).every((cell) => typeof cell === "string");
  if (!isObject(army)) return false;
  const isNamed = [army.id, army.game, army.name].every((text) => typeof text === "string");
  return isNamed && isList(army.rows) && army.rows.every(isRow);
}

function armiesIn(value: unknown): SavedArmy[] {
  return isObject(value) && value.format === FORMAT && isList(value.armies) ? value.armies.filter(isArmy) : [];
}

/** What another version has stored, or what is damaged, is set aside and never dropped. */
function readOrSetAside(value: StoredArmies, keep: Keep): SavedArmy[] {
  const armies = armiesIn(value);
  if (!isSame(armies, value.armies) || value.format !== FORMAT) setAside(KEY, value, keep);
  return armies;
}

/** An army that both sides have changed in different ways is kept twice. */
const resolve: Resolve = (base, ours, theirs, keep) => {
  const [our, their] = [readOrSetAside(ours as StoredArmies, keep), readOrSetAside(theirs as StoredArmies, keep)];
  const versions: SavedArmy[] = [];
  const mergeArmy: Merge<SavedArmy> = (before, one, other) =>
    mergedWork(before, one, other, () => versions.push(otherVersion(other, [...our, ...their])));
  const merge = byItem((army) => (army as SavedArmy).id, mergeArmy as Merge);
  const armies = merge(base === undefined ? undefined : armiesIn(base), our, their) as SavedArmy[];
  const fresh = versions.filter(({ id }) => !armies.some((army) => army.id === id));
  return { ...(theirs as StoredArmies), ...(ours as StoredArmies), format: FORMAT, armies: [...fresh, ...armies] };
};

function otherVersion(army: SavedArmy, all: SavedArmy[]): SavedArmy {
  const copy = (id: string) => ({ ...army, id, name: withSuffix(army, OTHER_VERSION), versionOf: army.id });
  return copy(versionId(army, (id) => all.some((other) => other.id === id && !isSame(other, copy(id)))));
}

export class ArmyStore {
  private readonly value;

  constructor(private readonly store: Store) {
    this.value = stored<StoredArmies>(KEY, { format: FORMAT, armies: [] }, { store: store, resolve, isWork: true });
  }

  /** The newest first. */
  get all(): SavedArmy[] {
    return armiesIn(this.value.value);
  }

  of(game: string): SavedArmy[] {
    return this.all.filter((army) => army.game === game);
  }

  save(army: SavedArmy): void {
    const saved = { ...army, versionOf: undefined };
    this.change((armies) =>
      armies.some(({ id }) => id === army.id)
        ? armies.map((old) => (old.id === army.id ? saved : old))
        : [saved, ...armies],
    );
  }

  remove({ id }: SavedArmy): void {
    this.change((armies) => armies.filter((army) => army.id !== id));
  }

  private change(edit: (armies: SavedArmy[]) => SavedArmy[]): void {
    this.value.update((old) => ({ ...old, format: FORMAT, armies: edit(readOrSetAside(old, this.store.keep)) }));
  }
}

export const armyStore = new ArmyStore(store);

export function newArmyId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export function titleOf({ name }: SavedArmy): string {
  return name.trim() || "Unnamed army";
}

export function shortened(name: string, room = LONGEST_NAME): string {
  return Array.from(name).slice(0, room).join("");
}

function withSuffix(army: SavedArmy, mark: string): string {
  return shortened(titleOf(army), LONGEST_NAME - mark.length) + mark;
}

export function copyOf(army: SavedArmy): SavedArmy {
  return { ...army, id: newArmyId(), name: withSuffix(army, " (copy)") };
}

export function armyUpload(layout: CsvLayout, army: SavedArmy): ArmyUpload {
  return { list: csvOf(layout, army.rows), ...(army.name.trim() && { name: army.name.trim() }) };
}

/** The figures that were typed into my other armies, once each, so that none has to be typed twice. */
export function ownFigures(model: ArmyModel, scenario: ScenarioInfo, armies: SavedArmy[], editing: Row[]): Row[] {
  if (!model.ownFigure) return [];
  const seen = new Set(model.catalogue(scenario).map((row) => kindOf(model, scenario, row)));
  const edited = JSON.stringify(editing);
  return armies
    .flatMap(({ rows }) => (JSON.stringify(rows) === edited ? [] : rows))
    .filter((row) => model.nameOf(scenario, row) && model.pointsOf(scenario, row) !== undefined)
    .filter((row) => seen.size < seen.add(kindOf(model, scenario, row)).size)
    .map((row) => withCells(row, { count: "" }));
}
