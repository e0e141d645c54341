/** The troop table of a draft, which a campaign's battles have too. */
import { at, tableAt, type KeyPath } from "../../../drafts/tomlData";
import { useStudio } from "../../../studio/context";
import { STRONGHOLD } from "../pieces";
import type { Troop } from "../wire";

function singular(word: string): string {
  const letters = word.toLowerCase().replace(/[^a-z0-9]/g, "");
  return letters.length > 3 ? letters.replace(/s$/, "") : letters;
}

export function typeNamed(word: string, table: Troop[]): string | undefined {
  return table.find(({ type, aliases = [] }) => [type, ...aliases].some((name) => singular(name) === singular(word)))
    ?.type;
}

/** The rule book's troop table, and the same with the changes that the draft has at `table`. */
export function useTroopTable(table: KeyPath) {
  const { file, bundled } = useStudio();
  const usual = (bundled("battle") as { troops?: Troop[] } | undefined)?.troops ?? [];
  /** The file may spell the type its own way. */
  const pathIn = (path: KeyPath, type: string): KeyPath => {
    const written = Object.keys(tableAt(file, path)).find((key) => typeNamed(key, usual) === type);
    return [...path, written ?? type];
  };
  const troops = usual
    .filter(({ type }) => type !== STRONGHOLD)
    .map((troop) => {
      const [ap, arm] = ["ap", "class"].map((key) => at(file, [...pathIn(table, troop.type), key]));
      return {
        ...troop,
        ap: typeof ap === "number" ? ap : troop.ap,
        class: typeof arm === "string" ? (arm as Troop["class"]) : troop.class,
      };
    });
  return { usual, troops, pathIn };
}
