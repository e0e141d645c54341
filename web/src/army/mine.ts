/** My armies, which this browser keeps. */
import { Refused } from "../net/api";
import { stored } from "../net/saved";
import type { Question } from "../shell/game";
import type { Brought, Row } from "../studio/wire";
import type { Billing } from "../wire";
import type { Layout, Lists } from "./armoury";
import { csvOf } from "./csv";
import { kindOf, withCells } from "./rows";

export interface SavedArmy {
  id: string;
  game: string;
  name: string;
  /** Spelt out, so that they serve in any scenario. */
  rows: Row[];
  /** The points that it is built to, if not the scenario's. */
  limit?: number | undefined;
}

const FORMAT = 1;
export const LONGEST_NAME = 40;

function isArmy(army: Partial<SavedArmy> | null): boolean {
  const isRow = (row: unknown) => row instanceof Object && Object.values(row).every((cell) => typeof cell === "string");
  const isNamed = [army?.id, army?.game, army?.name].every((text) => typeof text === "string");
  return isNamed && Array.isArray(army?.rows) && army.rows.every(isRow);
}

export class Barracks {
  private readonly store = stored<{ format?: unknown; armies?: unknown }>("armies", { format: FORMAT, armies: [] });

  /** The newest first. */
  get all(): SavedArmy[] {
    const { format, armies } = this.store.value;
    return format === FORMAT && Array.isArray(armies) ? (armies as SavedArmy[]).filter(isArmy) : [];
  }

  /** Why the latest change will not outlast the page. */
  get trouble(): string | null {
    if (this.store.isKept) return null;
    return "This browser cannot keep your armies: its storage is full or switched off. They last until this page is closed, so save them as CSV.";
  }

  of(game: string): SavedArmy[] {
    return this.all.filter((army) => army.game === game);
  }

  keep(army: SavedArmy): void {
    this.change((armies) =>
      armies.some(({ id }) => id === army.id)
        ? armies.map((old) => (old.id === army.id ? army : old))
        : [army, ...armies],
    );
  }

  discard({ id }: SavedArmy): void {
    this.change((armies) => armies.filter((army) => army.id !== id));
  }

  /** What another version has stored, or what is damaged, is set aside under `unread` and never dropped. */
  private change(edit: (armies: SavedArmy[]) => SavedArmy[]): void {
    this.store.update((old) => {
      const armies = old.format === FORMAT && Array.isArray(old.armies) ? (old.armies as SavedArmy[]) : null;
      return armies?.every(isArmy)
        ? { ...old, armies: edit(armies) }
        : { format: FORMAT, armies: edit(armies?.filter(isArmy) ?? []), unread: old };
    });
  }
}

export const myArmies = new Barracks();

export function freshId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export function titleOf({ name }: SavedArmy): string {
  return name.trim() || "Unnamed army";
}

export function shortened(name: string, room = LONGEST_NAME): string {
  return Array.from(name).slice(0, room).join("");
}

export function copyOf(army: SavedArmy): SavedArmy {
  const mark = " (copy)";
  return { ...army, id: freshId(), name: shortened(titleOf(army), LONGEST_NAME - mark.length) + mark };
}

export function brought(layout: Layout, army: SavedArmy): Brought {
  return { list: csvOf(layout, army.rows), ...(army.name.trim() && { name: army.name.trim() }) };
}

/** The figures that were typed into my other armies, once each, so that none has to be typed twice. */
export function ownFigures(lists: Lists, scenario: Billing, armies: SavedArmy[], editing: Row[]): Row[] {
  if (!lists.ownFigure) return [];
  const seen = new Set(lists.stock(scenario).map((row) => kindOf(lists, scenario, row)));
  const edited = JSON.stringify(editing);
  return armies
    .flatMap(({ rows }) => (JSON.stringify(rows) === edited ? [] : rows))
    .filter((row) => lists.nameOf(scenario, row) && lists.pointsOf(scenario, row) !== undefined)
    .filter((row) => seen.size < seen.add(kindOf(lists, scenario, row)).size)
    .map((row) => withCells(row, { count: "" }));
}

/** No ready army's id has a colon. */
const MINE = "mine:";
const ARMY = /_army$/;

export function isAboutAnArmy(key: string): boolean {
  return ARMY.test(key);
}

/** Wherever a new game asks for a seat's army, mine are answers too. */
export function offeringMine(questions: Question[], armies: SavedArmy[]): Question[] {
  const mine = armies.map((army) => ({ value: MINE + army.id, label: `Mine: ${titleOf(army)}` }));
  return questions.map((question) =>
    isAboutAnArmy(question.key) ? { ...question, answers: [...question.answers, ...mine] } : question,
  );
}

/** The answers as `POST /games` takes them: my armies go as lists, and the rest as settings. */
export function requestOf(answers: Record<string, string | number>, layout: Layout | undefined, mine: SavedArmy[]) {
  const settings: typeof answers = {};
  const armies: Record<string, Brought> = {};
  for (const [key, value] of Object.entries(answers)) {
    if (!layout || !isAboutAnArmy(key) || !String(value).startsWith(MINE)) {
      settings[key] = value;
      continue;
    }
    const army = mine.find(({ id }) => MINE + id === value);
    if (!army) throw new Refused(404, { message: "That army of yours has been deleted. Pick another." });
    armies[key.replace(ARMY, "")] = brought(layout, army);
  }
  return Object.keys(armies).length > 0 ? { settings, armies } : { settings };
}
