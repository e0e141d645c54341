/** The field as a printed sheet. It is drawn as the viewer sits, so that light and lettering stay upright. */
import { dot } from "../../art/Emblem";
import { Bushes, Grass, Hill, INK, Paper, ROAD, Rocks, Water } from "../../art/Land";
import { curve, middle, polygon, polyline, towards, xy, type Point } from "../../art/plane";
import { foliage, noise, nudge, pebbles, scatter } from "../../art/scenery";
import { upTo } from "../../print/paper";
import { beside, borders, FACINGS, SIZE, squareName, type Lattice } from "../../square/lattice";
import { site, terrainAt, type Terrain } from "./pieces";
import type { Field as Rows, Square } from "./wire";

interface Props {
  lattice: Lattice;
  field: Rows;
}

/** Rounded and uneven, but so close to the squares' edges that nobody doubts which are in it. */
function shores(cells: Point[], wobble: number): Point[][] {
  return borders(cells).map((ring) => ring.map((point) => nudge(point, wobble)));
}

function patch(cells: Point[], wobble: number): string {
  return shores(cells, wobble).map(curve).join("");
}

/** The middle of each quarter of each square. */
function quarters(cells: Point[], reach: number): Point[] {
  return cells.flatMap((at) => [45, 135, 225, 315].map((degrees) => towards(at, degrees, reach)));
}

function Woods({ cells }: { cells: Point[] }) {
  const trees = [...quarters(cells, 17).map((at) => nudge(at, 4)), ...cells.map((at) => nudge(at, 3))];
  // In three tiers, so that crowns overlap instead of running together.
  const tiers = ["#4f7440", "#5d8446", "#6c914e"].map((fill, tier) => ({
    fill,
    ...foliage(
      trees.filter((at) => Math.floor(3 * noise(at, 11)) === tier),
      5.6,
    ),
  }));
  return (
    <g stroke-linejoin="round">
      <path d={patch(cells, 5)} fill="#5f7c45" stroke="#5f7c45" stroke-opacity="0.4" stroke-width="5" />
      {tiers.map(({ fill, crowns, lights }) => (
        <g key={fill}>
          <path d={crowns} transform="translate(2.5 3)" fill="#1f2d14" opacity="0.35" />
          <path d={crowns} fill={fill} stroke="#30492a" stroke-width="1.8" paint-order="stroke" />
          <path d={lights} fill="#b5cc7c" opacity="0.35" />
        </g>
      ))}
    </g>
  );
}

function Town({ cells }: { cells: Point[] }) {
  const houses = quarters(cells, 17)
    .filter((at) => noise(at, 12) < 0.9)
    .map((at) => {
      const turn = (noise(at, 13) < 0.5 ? 0 : 90) + 16 * noise(at, 14) - 8;
      const [long, wide] = [8 + 2.5 * noise(at, 15), 5.5 + 1.5 * noise(at, 16)];
      const corner = (along: number, across: number) => towards(towards(at, turn, along), turn + 90, across);
      const roof = (from: number) =>
        polygon([corner(long, from), corner(long, wide), corner(-long, wide), corner(-long, from)]);
      return { whole: roof(-wide), shaded: roof(0), slate: noise(at, 17) < 0.3 };
    });
  const roofs = (part: "whole" | "shaded", slate?: boolean) =>
    houses.flatMap((house) => (slate === undefined || house.slate === slate ? house[part] : [])).join("");
  return (
    <g stroke-linejoin="round">
      <path d={patch(cells, 3)} fill="#d8c8a4" stroke="#7d6c4c" stroke-width="2" />
      <path d={pebbles(cells)} fill="#8d7b58" opacity="0.6" />
      <path d={roofs("whole")} transform="translate(2.2 2.6)" fill={INK} opacity="0.35" />
      <path d={roofs("whole", false)} fill="#c98a5e" />
      <path d={roofs("whole", true)} fill="#9d9a94" />
      <path d={roofs("shaded")} fill={INK} opacity="0.22" />
      <path d={roofs("whole")} fill="none" stroke="#4a3524" stroke-width="0.9" />
    </g>
  );
}

function Rough({ cells }: { cells: Point[] }) {
  const sedge = scatter(cells, 4, 0.85, 18).map((at) => `M${xy(at)}m-6 0h12m-9 0l-3 -5m6 5v-7m3 7l3 -5`);
  const stones = scatter(cells, 3, 0.6, 19).map((at) => {
    const { x, y } = nudge(at, 9);
    return dot(x, y, 1.4 + 1.4 * noise(at, 20));
  });
  return (
    <g stroke-linecap="round">
      <path d={patch(cells, 9)} fill="#a5a172" stroke="#686238" stroke-width="1.6" stroke-dasharray="1 4" />
      <path d={stones.join("")} fill="#cfcab2" stroke="#5c573f" stroke-width="0.8" />
      <path d={sedge.join("")} fill="none" stroke="#4f5028" stroke-width="1.1" />
      <Bushes cells={cells} share={0.22} />
    </g>
  );
}

/** A line through each square to the squares that it joins, curved at bends, and on over the edge of the sheet. */
function roadway(lattice: Lattice, squares: Square[], leadsInto: (square: Square) => boolean): string {
  return squares
    .flatMap((square) => {
      const at = lattice.centre(square);
      const ways = FACINGS.map((facing) => ({
        next: beside(square, facing),
        edge: towards(at, lattice.bearing(facing), SIZE / 2),
        isOff: !lattice.squareAt(towards(at, lattice.bearing(facing), SIZE)),
      }));
      const joined = ways.filter(({ next }) => squares.includes(next));
      const onward = joined.length < 2 ? ways.filter(({ next, isOff }) => isOff || leadsInto(next)) : [];
      const ends = [...joined, ...onward].map(({ edge }) => edge);
      const [from, to] = ends;
      if (from && to && ends.length === 2) return `M${xy(from)}Q${xy(at)} ${xy(to)}`;
      return [at, ...ends].map((end) => polyline([at, end]));
    })
    .join("");
}

function Road({ lattice, field, squares }: Props & { squares: Square[] }) {
  const d = roadway(lattice, squares, (square) => terrainAt(field, square) === "town");
  const bands: [width: number, colour: string][] = [
    [40, "#b9b97f"],
    [33, "#7d6238"],
    [30, "#dcc590"],
    [25, ROAD],
    [15, "#d5bb84"],
    [10, ROAD],
  ];
  return (
    <g fill="none" stroke-linecap="round">
      {bands.map(([width, colour]) => (
        <path key={width} d={d} stroke={colour} stroke-width={width} />
      ))}
    </g>
  );
}

function Margins({ lattice }: { lattice: Lattice }) {
  const { width, height } = lattice.size;
  const label = (n: number, x: number, y: number) => (
    <text x={x} y={y + 4}>
      {String(n).padStart(2, "0")}
    </text>
  );
  return (
    <g font-size="13" fill="#5b503c" text-anchor="middle">
      {upTo(lattice.columns).map((n) => [-14, height + 14].map((y) => label(n, lattice.centre(squareName(n, 1)).x, y)))}
      {upTo(lattice.rows).map((n) => [-15, width + 15].map((x) => label(n, x, lattice.centre(squareName(1, n)).y)))}
    </g>
  );
}

function SquareNumbers({ lattice }: { lattice: Lattice }) {
  return (
    <g class="small-print" font-size="8" fill="#4a4028">
      {lattice.squares.map((square) => (
        <text key={square} x={lattice.centre(square).x - SIZE / 2 + 3} y={lattice.centre(square).y - SIZE / 2 + 9}>
          {square}
        </text>
      ))}
    </g>
  );
}

export function gridOf({ columns, rows, size }: Lattice): string {
  const down = upTo(columns).map((n) => `M${n * SIZE} 0V${size.height}`);
  return [...down, ...upTo(rows).map((n) => `M0 ${n * SIZE}H${size.width}`)].join("");
}

export function Field({ lattice, field, numbered = false }: Props & { numbered?: boolean }) {
  const { squares, size, centre } = lattice;
  const of = (terrain: Terrain) => squares.filter((square) => terrainAt(field, square) === terrain);
  const cells = (terrain: Terrain) => of(terrain).map(centre);
  const hills = of("hill");
  // Wherever four hill squares meet, the ground is drawn a contour higher. It counts the same.
  const summits = hills
    .map(site)
    .filter((four) => four.every((square) => hills.includes(square)))
    .map((four) => middle(four.map(centre)));
  return (
    <g>
      <Paper size={size} cells={squares.map(centre)} grid={gridOf(lattice)}>
        <Hill rings={shores(cells("hill"), 8)} height={1} />
        <Hill rings={shores(summits, 8)} height={2} />
        <Grass cells={cells("open")} />
        <Rough cells={cells("rough")} />
        <Water d={patch(cells("water"), 9)} cells={cells("water")} />
        <Road lattice={lattice} field={field} squares={of("road")} />
        <Town cells={cells("town")} />
        <Rocks d={patch(cells("rocks"), 6)} cells={cells("rocks")} />
        <Woods cells={cells("wood")} />
      </Paper>
      <Margins lattice={lattice} />
      {numbered && <SquareNumbers lattice={lattice} />}
    </g>
  );
}
