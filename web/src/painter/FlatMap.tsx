/** Flat colours, which are quick to draw: for a stroke that is under way, and for a large map seen from afar. */
import { useId } from "preact/hooks";
import { centre, HEIGHT, mapSize, RADIUS } from "../hex/geometry";
import { BLANK, heightOf, hexOf, terrainOf, type EditableMap, type Extent } from "./editableMap";

export const MEADOW = "#c9cf98";
const UNKNOWN = "#d86fb0";
const HALF = (HEIGHT / 2).toFixed(2);
const HEXAGON = `l15 -${HALF}h30l15 ${HALF}l-15 ${HALF}h-30z`;

export function hexesPath(hexes: string[]): string {
  return hexes
    .map(centre)
    .map(({ x, y }) => `M${x - RADIUS} ${y.toFixed(2)}${HEXAGON}`)
    .join("");
}

/** The hexes that have each mark, among those whose index `counts`. */
function byMark(map: EditableMap, marks: string[], counts: (index: number) => boolean): [string, string[]][] {
  const groups = new Map<string, string[]>();
  marks.forEach((mark, index) => {
    if (!counts(index)) return;
    if (!groups.has(mark)) groups.set(mark, []);
    groups.get(mark)?.push(hexOf(map, index));
  });
  return [...groups];
}

/** What differs from `since`; or without that, from a blank map. */
export function FlatMap({ map, since }: { map: EditableMap; since?: EditableMap }) {
  const differs = (index: number) =>
    map.terrain[index] !== (since?.terrain[index] ?? BLANK) || map.heights[index] !== (since?.heights[index] ?? BLANK);
  return (
    <g>
      {byMark(map, map.terrain, differs).map(([mark, hexes]) => (
        <path key={mark} d={hexesPath(hexes)} fill={terrainOf(map, mark)?.colour ?? UNKNOWN} />
      ))}
      {byMark(map, map.heights, (index) => differs(index) && heightOf(map.heights[index]) > 0).map(([mark, hexes]) => (
        <path
          key={mark}
          d={hexesPath(hexes)}
          fill="#96602a"
          fill-opacity={Math.min(0.8, 0.1 + 0.16 * heightOf(mark))}
        />
      ))}
    </g>
  );
}

/** Dark on pale, so that it shows on any photo. */
export function Grid({ columns, rows, strength }: Extent & { strength: number }) {
  const id = useId();
  const d = `M0 ${HALF}${HEXAGON}M60 ${HALF}h30`;
  return (
    <g>
      <pattern id={id} width={3 * RADIUS} height={HEIGHT} patternUnits="userSpaceOnUse">
        <path d={d} fill="none" stroke="#fff" stroke-width="2.6" stroke-opacity={strength / 2} />
        <path d={d} fill="none" stroke="#2b251b" stroke-width="1" stroke-opacity={strength} />
      </pattern>
      <rect {...mapSize(columns, rows)} fill={`url(#${id})`} />
    </g>
  );
}
