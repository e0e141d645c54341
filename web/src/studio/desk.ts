/** What every tab of the studio works with. */
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Games } from "../shell/game";
import type { ScenarioInfo, ScenarioList } from "../wire";
import type { Check } from "./check";
import { fileOf, withFile } from "./draft";
import type { Placed } from "./findings";
import type { History } from "./history";
import type { Destination } from "./targets";
import { at, put, tableAt, type Path } from "./tree";
import { typeNamed, type Troop } from "./troops";
import type { Draft, Table, Value } from "./wire";

interface Desk {
  id: string;
  draft: Draft;
  games: Games;
  offer: ScenarioList<ScenarioInfo>;
  check: Check;
  history: History;
  /** The army or nation that is open. */
  chosen: Signal<number>;
  /** The finding whose field is to be brought into view. */
  sought: Signal<Placed | null>;
  /** What the link that opened the page leads to. */
  destination: Destination | undefined;
}

export const CurrentDesk = createContext<Desk | null>(null);

export function useDesk() {
  const desk = useContext(CurrentDesk);
  if (!desk) throw new Error("No draft is open.");
  const change = (what: string, how: (file: Table) => Table, run?: string) =>
    desk.history.edit(what, (draft) => withFile(draft, how(fileOf(draft))), run);
  const bundled = (game: string) => desk.offer.scenarios.find((scenario) => scenario.game === game);
  return {
    ...desk,
    file: fileOf(desk.draft),
    findings: desk.check.answer?.findings ?? [],
    bundled,
    /** Something to draw the fields from, even if the draft has never been readable. */
    billing: desk.check.scenario ?? bundled(desk.draft.game),
    change,
    set: (what: string, path: Path, value: Value | undefined) =>
      change(what, (file) => put(file, path, value), JSON.stringify(path)),
  };
}

/** The rule book's troop table, and the same with the draft's changes. */
export function useTroops() {
  const { draft, file, bundled } = useDesk();
  const usual = (bundled("battle") as { troops?: Troop[] } | undefined)?.troops ?? [];
  /** The file may spell the type its own way. */
  const pathIn = (table: Path, type: string): Path => {
    const written = Object.keys(tableAt(file, table)).find((key) => typeNamed(key, usual) === type);
    return [...table, written ?? type];
  };
  const table = draft.game === "campaign" ? ["battle", "troops"] : ["troops"];
  const troops = usual
    .filter(({ type }) => type !== "stronghold")
    .map((troop) => {
      const [ap, arm] = ["ap", "class"].map((key) => at(file, [...pathIn(table, troop.type), key]));
      return {
        ...troop,
        ap: typeof ap === "number" ? ap : troop.ap,
        class: typeof arm === "string" ? arm : troop.class,
      };
    });
  return { usual, troops, table, pathIn };
}
