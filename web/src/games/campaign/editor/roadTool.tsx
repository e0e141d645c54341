/** The painter's tool for a campaign's roads, which run from hex to hex. */
import type { Point } from "../../../art/plane";
import { hexAt, RADIUS } from "../../../hex/geometry";
import type { Brush } from "../../../painter/brush";
import { endsOf, joinsLand, type Pair } from "../../../painter/editableMap";
import type { Tool } from "../../../painter/MapEditorState";
import { RoadSwitch } from "../../../painter/Palettes";
import { sidesTouched, stretchesAlong } from "../../../painter/pointerPath";
import type { DraftMap } from "./mapFormat";

const ERASER_REACH = 0.6 * RADIUS;

/** A tap in the middle of a hex takes all of its roads. */
function roadsErased(map: DraftMap, points: Point[]): Pair[] {
  const touched = sidesTouched(points, ERASER_REACH).filter((pair) => map.roads.has(pair));
  const [tap, more] = points;
  return !tap || more || touched.length > 0
    ? touched
    : [...map.roads].filter((pair) => endsOf(pair).includes(hexAt(tap)));
}

export function roadBrush(erase: boolean): Brush<DraftMap> {
  const paint = (map: DraftMap, points: Point[]) => {
    const roads = new Set(map.roads);
    if (erase) for (const pair of roadsErased(map, points)) roads.delete(pair);
    else for (const pair of stretchesAlong(points)) if (joinsLand(map, pair)) roads.add(pair);
    return roads.size === map.roads.size ? map : { ...map, roads };
  };
  return { paint, isPath: !erase };
}

export const roadTool: Tool<DraftMap> = {
  name: "Roads",
  brush: ({ erasing }) => roadBrush(erasing.value),
  Panel: ({ editor }) => (
    <>
      <RoadSwitch editor={editor} />
      <small>
        {editor.erasing.value
          ? "Drag along a road or across it, or pick a hex to clear it."
          : "Drag from hex to hex, or pick the two ends of a straight road."}
      </small>
    </>
  ),
};
