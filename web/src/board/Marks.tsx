/** Marks that explain any board. */
import { CREAM, INK } from "../art/colours";
import { distance, headingOf, polyline, towards, type Point } from "../art/plane";

const HANDLE = { reach: 30, radius: 8 };

export function Arrow({ points, look }: { points: Point[]; look: string }) {
  const [from, to] = points.slice(-2);
  if (!from || !to) return null;
  const heading = headingOf(from, to);
  const tip = towards(to, heading, -17);
  const d = polyline([...points.slice(0, -1), towards(tip, heading, -8)]);
  return (
    <g class={`arrow ${look}`}>
      <path class="casing" d={d} />
      <path class="shaft" d={d} />
      <path class="head" d="M0-3l7 13h-14z" transform={`translate(${tip.x} ${tip.y}) rotate(${heading})`} />
    </g>
  );
}

export function Tag(props: { text: string; x?: number; y?: number; fill?: string | undefined; scale?: number }) {
  const { text, x = 0, y = 0, fill = CREAM, scale = 1 } = props;
  const width = 5.4 * text.length + 7;
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <rect x={-width / 2} y="-6.5" width={width} height="13" rx="4" fill={fill} stroke={INK} stroke-width="0.8" />
      <text y="3.6" font-size="11.5" font-weight="700" text-anchor="middle" fill={INK}>
        {text}
      </text>
    </g>
  );
}

/** The fill `url(#hatching)`, for ground that the enemy guards. */
export function Hatching() {
  return (
    <pattern id="hatching" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="7" height="7" fill="#c23018" opacity="0.16" />
      <rect width="2.2" height="7" fill="#a3200c" opacity="0.6" />
    </pattern>
  );
}

/** A word over a piece to which something has just happened. */
export function Burst({ at, word }: { at: Point; word: string }) {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g class="burst">
        <circle r="27" />
        <text y="-30">{word}</text>
      </g>
    </g>
  );
}

/** A small arrow beside a piece, which turns it that way. */
export function Handle({ round, bearing }: { round: Point; bearing: number }) {
  const { x, y } = towards(round, bearing, HANDLE.reach);
  return (
    <g class="handle" transform={`translate(${x} ${y}) rotate(${bearing})`}>
      <circle r={HANDLE.radius} />
      <path d="M0-5l4.5 7.5h-9z" />
    </g>
  );
}

export function isOnHandle(at: Point, round: Point, bearing: number): boolean {
  return distance(at, towards(round, bearing, HANDLE.reach)) <= HANDLE.radius + 1;
}
