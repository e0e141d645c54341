/** The tab with the painter, for a game whose map is hexes. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { addShifts, isShifted, type Draft, type Shift } from "../drafts/draft";
import type { MapDocument } from "../drafts/wire";
import { editorFor, type MapClient } from "../painter/MapEditorState";
import { Painter } from "../painter/Painter";
import { useStudio } from "./context";
import type { StudioTab } from "./studioClient";

/** Where a game keeps its map in a draft. */
export interface MapSource {
  client: MapClient;
  mapOf(draft: Draft): MapDocument;
  /** `shift` says how far this change has moved the hexes. */
  withMap(draft: Draft, map: MapDocument, shift: Shift): Draft;
}

/** The first line of the comment above a map's terrain in a downloaded file. */
export const HEXES_COMMENT = "A mark for each hex, from 0101 at the top left. Even columns stand half a hex lower.";

/** The painter gets back the very document that it made, which it then knows from one that was made elsewhere. */
const painted = new WeakMap<Draft, MapDocument>();

function MapTab({ source }: { source: MapSource }) {
  const { id, draft, findings, history, check } = useStudio();
  const map = useMemo(() => painted.get(draft) ?? source.mapOf(draft), [draft]);
  const editor = editorFor(id, source.client, map);
  editor.onChange = (changed, shift) => {
    const paint = (old: Draft) => {
      const now = {
        ...source.withMap(old, changed, shift),
        ...(isShifted(shift) && { shift: addShifts(old.shift, shift) }),
      };
      painted.set(now, changed);
      return now;
    };
    history.edit("the changes to the map", paint, "map");
  };
  useLayoutEffect(() => editor.sync(map), [editor, map]);
  const shown = useMemo(() => findings.filter(({ tab, hexes }) => !tab || tab.isMap || hexes.length > 0), [findings]);
  return <Painter editor={editor} findings={shown} isChecked={check.reply !== undefined && !check.error} />;
}

export function mapTab(source: MapSource, keys: string[]): StudioTab {
  return { id: "map", title: "Map", Page: () => <MapTab source={source} />, keys, isMap: true, isPainter: true };
}
