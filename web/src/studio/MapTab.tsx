import { useMemo } from "preact/hooks";
import { Painter } from "../painter/Painter";
import { useStudio } from "./context";
import { mapOf, withMap } from "./maps";
import { nationsOf } from "../games/campaign/editor/nations";
import type { MapDocument, Shift } from "../drafts/wire";

/** The painter knows a map that it made from one that came from elsewhere, so it gets its own back. */
const painted = new WeakMap<object, MapDocument>();

export function MapTab() {
  const { id, draft, file, findings, history, check } = useStudio();
  const map = useMemo(() => painted.get(draft) ?? mapOf(draft), [draft]);
  const paint = (changed: MapDocument, shift: Shift) =>
    history.edit(
      "the changes to the map",
      (old) => {
        const now = withMap(old, changed, shift);
        painted.set(now, changed);
        return now;
      },
      "map",
    );
  return (
    <Painter
      game={draft.game === "campaign" ? "campaign" : "skirmish"}
      map={map}
      onChange={paint}
      findings={findings.filter(({ tab, hexes }) => tab === "map" || tab === undefined || hexes.length > 0)}
      nations={nationsOf(file)}
      isChecked={check.reply !== undefined && !check.error}
      draftId={id}
    />
  );
}
