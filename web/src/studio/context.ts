/** What every tab of the studio works with. */
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { DraftCheck } from "../drafts/check";
import { fileOf, withFile, type Draft } from "../drafts/draft";
import { put, type KeyPath } from "../drafts/tomlData";
import type { TomlTable, TomlValue } from "../drafts/wire";
import type { UndoStack } from "../ui/UndoStack";
import type { ScenarioList } from "../wire";
import type { LocatedFinding } from "./findings";
import type { Destination } from "./studioClient";

interface StudioState {
  id: string;
  draft: Draft;
  offer: ScenarioList;
  check: DraftCheck;
  findings: LocatedFinding[];
  history: UndoStack<Draft>;
  /** The index of the tab's item that is open. */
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
  const change = (what: string, how: (file: TomlTable) => TomlTable, group?: string) =>
    studio.history.edit(what, (draft) => withFile(draft, how(fileOf(draft))), group);
  const bundled = (game: string) => studio.offer.scenarios.find((scenario) => scenario.game === game);
  return {
    ...studio,
    file: fileOf(studio.draft),
    bundled,
    /** Something to draw the fields from, even if the draft has never been readable. */
    scenario: studio.check.scenario ?? bundled(studio.draft.game),
    change,
    set: (what: string, path: KeyPath, value: TomlValue | undefined) =>
      change(what, (file) => put(file, path, value), JSON.stringify(path)),
  };
}
