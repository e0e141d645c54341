/** Deployment zones and objectives, to lie over a Ground. Plain SVG, as it is. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { COLOURS, CREAM, INK } from "../art/colours";
import { HaloText } from "../art/HaloText";
import { PAPER } from "../art/Land";
import { distance, middle, type Point } from "../art/plane";
import { centre, HEIGHT } from "./geometry";
import { outline } from "./outline";

export interface Area {
  name: string;
  hexes: string[];
}

type Owner = "blue" | "red";

const GOLD = "#e2b53c";

/** The centre of the area's most central hex. */
export function centralPoint(hexes: string[]): Point {
  const points = hexes.map(centre);
  const mean = middle(points);
  return points.reduce(
    (best, point) => (distance(point, mean) < distance(best, mean) - 0.01 ? point : best),
    points[0] ?? mean,
  );
}

/** A hatched area with its name. `slant` tells the two zones apart before they have owners. */
function Zone({ zone, owner, slant = 45 }: { zone: Area; owner?: Owner | null; slant?: number }) {
  const hatch = useId();
  if (zone.hexes.length === 0) return null;
  const d = outline(zone.hexes);
  const colour = owner ? COLOURS[owner].face : "#5a4630";
  const points = zone.hexes.map(centre);
  const span = (axis: keyof Point) => {
    const values = points.map((point) => point[axis]);
    return Math.max(...values) - Math.min(...values);
  };
  const { x, y } = centralPoint(zone.hexes);
  return (
    <g data-zone={zone.name}>
      <pattern id={hatch} width="11" height="11" patternUnits="userSpaceOnUse" patternTransform={`rotate(${slant})`}>
        <rect width="2" height="11" fill={colour} opacity="0.3" />
      </pattern>
      <path d={d} fill={`url(#${hatch})`} stroke={colour} stroke-width="2.5" stroke-linejoin="round" />
      <HaloText
        transform={`translate(${x} ${y}) rotate(${span("y") > 1.5 * span("x") ? -90 : 0})`}
        y="7"
        size={21}
        letter-spacing="4"
        fill={colour}
        halo={PAPER}
        haloWidth={4}
        stroke-opacity="0.7"
      >
        {zone.name.toUpperCase()}
      </HaloText>
    </g>
  );
}

export function Zones({ zones, owners = [] }: { zones: Area[]; owners?: (Owner | null)[] }) {
  return (
    <g>
      {zones.map((zone, at) => (
        <Zone key={at} zone={zone} owner={owners[at]} slant={at === 0 ? 45 : -45} />
      ))}
    </g>
  );
}

/** An objective's points, in its holder's colour and the shape of that side's counters; a gold diamond if nobody's. */
export function PointsBadge({ points, holder }: { points: number; holder?: Owner | null }) {
  const paint = { fill: holder ? COLOURS[holder].face : GOLD, stroke: holder ? CREAM : INK, "stroke-width": 1.3 };
  return (
    <g>
      {holder === "blue" && <circle r="10" {...paint} />}
      {holder === "red" && <rect x="-9" y="-9" width="18" height="18" rx="2" {...paint} />}
      {!holder && <path d="M0-12L12 0 0 12-12 0z" stroke-linejoin="round" {...paint} />}
      <text y="4.8" font-size={points > 9 ? 11 : 14} font-weight="700" text-anchor="middle" fill={holder ? CREAM : INK}>
        {points}
      </text>
    </g>
  );
}

/** Keeps its children inside an outline and a little off it, so that a wall along the outline still shows. */
function Rimmed({ d, children }: { d: string; children: ComponentChildren }) {
  const mask = useId();
  return (
    <g>
      <mask id={mask}>
        <path d={d} fill="#fff" stroke="#000" stroke-width="7.5" />
      </mask>
      <g mask={`url(#${mask})`}>{children}</g>
    </g>
  );
}

/** The ground of an objective, and above it a ribbon with its name and points. */
function Objective({ objective, holder }: { objective: Area & { points: number }; holder?: Owner | null }) {
  const { name, hexes, points } = objective;
  if (hexes.length === 0) return null;
  const d = outline(hexes);
  const colour = holder ? COLOURS[holder].face : GOLD;
  const centres = hexes.map(centre);
  const half = 3.5 * name.length + 18;
  const x = Math.max(middle(centres).x, half);
  const y = Math.min(...centres.map((point) => point.y)) - HEIGHT / 2 - 13;
  return (
    <g data-objective={name} data-holder={holder ?? "none"} stroke-linejoin="round">
      <Rimmed d={d}>
        <path d={d} fill={colour} fill-opacity="0.26" stroke={INK} stroke-width="17" stroke-opacity="0.55" />
        <path d={d} fill="none" stroke={colour} stroke-width="15" />
      </Rimmed>
      <g transform={`translate(${x} ${y})`}>
        <rect x={-half} y="-10" width={2 * half} height="20" rx="4" fill={PAPER} stroke={INK} stroke-width="1" />
        <text x="8" y="4.8" font-size="14" font-weight="700" text-anchor="middle" fill={INK}>
          {name}
        </text>
        <g transform={`translate(${5 - half} 0)`}>
          <PointsBadge points={points} holder={holder} />
        </g>
      </g>
    </g>
  );
}

export function Objectives(props: { objectives: (Area & { points: number })[]; holders?: (Owner | null)[] }) {
  return (
    <g>
      {props.objectives.map((objective, at) => (
        <Objective key={at} objective={objective} holder={props.holders?.[at]} />
      ))}
    </g>
  );
}
