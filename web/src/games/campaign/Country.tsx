/** The land, sea and roads of a campaign, drawn as on an old chart. It is plain SVG, so it prints as it shows. */
import { useId } from "preact/hooks";
import { Grass, Paper, Water } from "../../art/Land";
import { middle, xy, type Point } from "../../art/plane";
import { noise, nudge, scatter } from "../../art/scenery";
import { centre } from "../../hex/geometry";
import { grid, patch } from "../../hex/scenery";
import { geometryOf, type Terrain } from "./geometry";
import type { Hex, HexMap } from "./wire";

/** A road bends through a hex that it only passes, and runs straight to the middle of a junction. */
function roadsOf({ roads }: HexMap): string {
  return [...new Set(roads.flat())]
    .map((hex) => {
      const gates = roads.filter((ends) => ends.includes(hex)).map((ends) => xy(middle(ends.map(centre))));
      const hub = xy(nudge(centre(hex), 3));
      return gates.length === 2 ? `M${gates.join(`Q${hub} `)}` : gates.map((gate) => `M${gate}L${hub}`).join("");
    })
    .join("");
}

interface Stamp {
  body: string;
  shade: string;
  colours: [body: string, shade: string, line: string];
}

const PEAK: Stamp = {
  body: "M-15 8l7-11 2.5 1.5L0-13l5 9 2.5-1L15 8",
  shade: "M0-13l5 9 2.5-1L15 8H3l-3-6 2-4-3-4z",
  colours: ["#e2dac6", "#8d8370", "#4d4536"],
};
const KNOLL: Stamp = {
  body: "M-12 4C-7-7 4-9 12 4",
  shade: "M1-5C6-4 9 0 12 4H3c2-3 1-6-2-9z",
  colours: ["#d9c68d", "#ae935b", "#6d5229"],
};
const TREE: Stamp = {
  body: "M0 7V3.5C-7 5-7-2-4-3c0-6 8-6 8 0 3 1 3 8-4 6.5",
  shade: "M4-3c3 1 3 8-4 6.5C3 2 4 0 4-3z",
  colours: ["#6f9550", "#486c39", "#2f4a27"],
};
const DUNE: Stamp = {
  body: "M-10 2Q-4 1 0-3q4 4 10 5",
  shade: "M0-3q4 4 10 5H1q1-2-1-5z",
  colours: ["#f3e2ab", "#d8b873", "#ad8a48"],
};
const REEDS: Stamp = {
  body: "M-7 2H7M-4 4.5h7M0 2v-7M-2 2l-2-5M2 2l2-5",
  shade: "",
  colours: ["none", "none", "#3d665c"],
};
const HOUSE: Stamp = {
  body: "M-4 4v-5l4-4 4 4v5z",
  shade: "M-5-.5L0-5.5l5 5z",
  colours: ["#f4ead0", "#b0573a", "#54402c"],
};

/** From north to south, so that each overlaps the one behind it. */
function Stamps({ stamp: { body, shade, colours }, spots }: { stamp: Stamp; spots: Point[] }) {
  const id = useId();
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <defs>
        <g id={id}>
          <path d={body} fill={colours[0]} />
          <path d={shade} fill={colours[1]} />
          <path d={body} fill="none" stroke={colours[2]} stroke-width="0.8" />
        </g>
      </defs>
      {spots
        .slice()
        .sort((a, b) => a.y - b.y)
        .map((at, index) => (
          <use
            key={index}
            href={`#${id}`}
            transform={`translate(${xy(at)}) scale(${0.85 + 0.3 * noise(at, 1)})`}
            data-reach="18"
          />
        ))}
    </g>
  );
}

export function Roads({ d }: { d: string }) {
  return (
    <g fill="none">
      <path d={d} stroke="#6b4a26" stroke-width="4.4" />
      <path d={d} stroke="#f3e0ae" stroke-width="2.6" />
    </g>
  );
}

/** The colours of the ground. `area` outlines all that is of those kinds. */
export function Patches({ area }: { area: (...kinds: Terrain[]) => string }) {
  const furrows = useId();
  return (
    <>
      <pattern id={furrows} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(60)">
        <rect width="5" height="5" fill="#dcd491" />
        <rect width="1.4" height="5" fill="#c3b76f" />
      </pattern>
      <path d={area("farmland", "town")} fill={`url(#${furrows})`} stroke="#9c9c58" />
      <path d={area("desert")} fill="#ecd79b" stroke="#dcd39a" stroke-width="4" />
      <path d={area("hills", "mountains")} fill="#c9ba84" />
      <path d={area("mountains")} fill="#b2a78c" />
      <path d={area("marsh")} fill="#a3bda0" />
      <path d={area("forest")} fill="#93ad6c" />
      <path d={area("town")} fill="#d8c7a0" />
    </>
  );
}

interface OrnamentProps {
  /** The points that they are scattered round. */
  cells: (kind: Terrain) => Point[];
  keeps?: (spot: Point, kind: Terrain) => boolean;
}

export function Ornaments({ cells, keeps = () => true }: OrnamentProps) {
  const stamps = (stamp: Stamp, kind: Terrain, spots: (cells: Point[]) => Point[]) => (
    <Stamps stamp={stamp} spots={spots(cells(kind)).filter((spot) => keeps(spot, kind))} />
  );
  return (
    <>
      <Grass cells={cells("plains").filter((cell) => keeps(cell, "plains"))} />
      {stamps(DUNE, "desert", (all) => scatter(all, 3, 0.9, 1))}
      {stamps(REEDS, "marsh", (all) => scatter(all, 4, 1, 2))}
      {stamps(KNOLL, "hills", (all) => scatter(all, 3, 1, 3))}
      {stamps(PEAK, "mountains", (all) => scatter(all, 3, 1, 4))}
      {stamps(TREE, "forest", (all) => [...scatter(all, 7, 1, 5), ...all])}
      {stamps(HOUSE, "town", (all) => scatter(all, 7, 1, 6))}
    </>
  );
}

/** `all` may be a part of a large map. */
export function Country({ map, all = geometryOf(map).places() }: { map: HexMap; all?: Hex[] }) {
  const { size, terrainOf } = geometryOf(map);
  const of = (...kinds: Terrain[]) => all.filter((hex) => kinds.some((kind) => kind === terrainOf(hex)));
  const cells = (kind: Terrain) => of(kind).map(centre);
  return (
    <Paper size={size} cells={all.map(centre)} grid={grid(all)}>
      <Patches area={(...kinds) => patch(map, of(...kinds), 0, 3)} />
      <Water d={patch(map, of("sea"), 0, 4)} cells={cells("sea")} />
      <Ornaments cells={cells} />
      <g stroke-linecap="round">
        <Roads d={roadsOf(map)} />
      </g>
    </Paper>
  );
}

export function HexNumbers({ map }: { map: HexMap }) {
  return (
    <g class="small-print" font-size="7" fill="#3d3320" opacity="0.8" text-anchor="middle">
      {geometryOf(map)
        .places()
        .map((hex) => (
          <text key={hex} x={centre(hex).x} y={centre(hex).y - 19}>
            {hex}
          </text>
        ))}
    </g>
  );
}
