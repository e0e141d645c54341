/** What every tab of the studio works with. */
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DraftCheck } from "../drafts/check";
import { fileOf, withFile } from "../drafts/draft";
import type { Games } from "../shell/game";
import type { ScenarioList } from "../wire";
import type { LocatedFinding } from "./findings";
import type { History } from "./history";
import type { Destination } from "./targets";
import { at, put, tableAt, type KeyPath } from "../drafts/tomlData";
import { typeNamed, type Troop } from "../games/campaign/editor/troops";
import type { Draft, TomlTable, TomlValue } from "../drafts/wire";

interface StudioState {
  id: string;
  draft: Draft;
  games: Games;
  offer: ScenarioList;
  check: DraftCheck;
  history: History;
  /** The army or nation that is open. */
  selected: Signal<number>;
  /** The finding whose field is to be brought into view. */
  focusedFinding: Signal<LocatedFinding | null>;
  /** What the link that opened the page leads to. */
  destination: Destination | undefined;
}

export const StudioContext = createContext<StudioState | null>(null);

export function useStudio() {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error("No draft is open.");
  const change = (what: string, how: (file: TomlTable) => TomlTable, run?: string) =>
    studio.history.edit(what, (draft) => withFile(draft, how(fileOf(draft))), run);
  const bundled = (game: string) => studio.offer.scenarios.find((scenario) => scenario.game === game);
  return {
    ...studio,
    file: fileOf(studio.draft),
    findings: studio.check.reply?.findings ?? [],
    bundled,
    /** Something to draw the fields from, even if the draft has never been readable. */
    billing: studio.check.scenario ?? bundled(studio.draft.game),
    change,
    set: (what: string, path: KeyPath, value: TomlValue | undefined) =>
      change(what, (file) => put(file, path, value), JSON.stringify(path)),
  };
}

/** The rule book's troop table, and the same with the draft's changes. */
export function useTroops() {
  const { draft, file, bundled } = useStudio();
  const usual = (bundled("battle") as { troops?: Troop[] } | undefined)?.troops ?? [];
  /** The file may spell the type its own way. */
  const pathIn = (table: KeyPath, type: string): KeyPath => {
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
