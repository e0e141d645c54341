/** The pieces, each about the origin. Blue's have round backs and Red's square, so colour is never the only cue. */
import { COLOURS, CREAM, GOLD, INK, isPale } from "../../art/colours";
import { dot } from "../../art/Emblem";
import { HaloText } from "../../art/HaloText";
import { ICONS } from "./icons";
import type { Side, TroopType } from "./wire";

const BLANKS: Record<Side, string> = {
  blue: "M-24-24h48V7a17 17 0 01-17 17H-7A17 17 0 01-24 7z",
  red: "M-24-24h48v48h-48z",
};
const CROWN = "M-8 5l-1.5-11 5.5 4.5 4-7 4 7L9.5-6 8 5z";

export function Icon({ type, ground }: { type: TroopType; ground: string }) {
  return (
    <g transform="translate(-24 -24)" stroke-linecap="round" stroke-linejoin="round">
      {ICONS[type].map(([pen, d, width], index) => {
        const colour = pen === "fill" || pen === "line" ? CREAM : ground;
        return (
          <path
            key={index}
            d={d}
            fill={width ? "none" : colour}
            stroke={width ? colour : "none"}
            stroke-width={width}
          />
        );
      })}
    </g>
  );
}

export function Crown() {
  return <path d={CROWN} transform="translate(-16 -16)" fill={GOLD} stroke={INK} stroke-width="1.6" />;
}

export interface CounterProps {
  side: Side;
  type: TroopType;
  /** Degrees from the top of the screen. Off the field it faces nowhere. */
  bearing?: number;
  general?: boolean;
  moved?: boolean;
  outOfCommand?: boolean;
  /** Its command's letter. */
  letter?: string | undefined;
  /** The number in its id, by which the log knows it. */
  number?: string;
}

export function Counter({ side, type, bearing, general, moved, outOfCommand, letter, number }: CounterProps) {
  const { face, edge, spent } = COLOURS[side];
  const ground = moved ? spent : face;
  const turn = `rotate(${bearing ?? 0})`;
  // The picture stays upright, and stands back from the front edge.
  const back = bearing === undefined ? "" : `${turn} translate(0 2.6) rotate(${-bearing})`;
  return (
    <g stroke-linejoin="round">
      <path d={BLANKS[side]} transform={`translate(1.5 2.5) ${turn}`} fill={INK} opacity="0.4" />
      <path d={BLANKS[side]} transform={turn} fill={ground} stroke={edge} stroke-width="1.5" />
      <g transform={`${back} scale(${bearing === undefined ? 0.8 : 0.74})`}>
        <Icon type={type} ground={ground} />
      </g>
      {bearing !== undefined && (
        <path d="M-24-18.5V-24h17l7-5 7 5h17v5.5z" transform={turn} fill={moved ? CREAM : GOLD} stroke={INK} />
      )}
      {general && <Crown />}
      {outOfCommand && <Badge x={17} y={-16} text="?" fill="#ffb8a6" />}
      {letter && <Badge x={-17} y={17} text={letter} fill={CREAM} />}
      {number && !moved && (
        <HaloText x="22" y="22" text-anchor="end" size={11} fill={CREAM} halo={edge} haloWidth={3}>
          {number}
        </HaloText>
      )}
      {moved && <path d="M11 16l4.5 5L24 10" fill="none" stroke={INK} stroke-width="3.6" stroke-linecap="round" />}
    </g>
  );
}

function Badge({ x, y, text, fill }: { x: number; y: number; text: string; fill: string }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="7.5" fill={fill} stroke={INK} />
      <text y="4" font-size="12" font-weight="700" text-anchor="middle" fill={INK}>
        {text}
      </text>
    </g>
  );
}

/** A counter among words. */
export function Chip(look: CounterProps) {
  return (
    <svg class="chip" viewBox="-27 -27 55 55" aria-hidden="true">
      <Counter {...look} />
    </svg>
  );
}

const battlements = (left: number, top: number, merlons: number, foot: number) =>
  `M${left} ${foot}V${top}${"h5v4h4v-4".repeat(merlons - 1)}h5V${foot}z`;

/** A castle on two squares by two, under its holder's flag. */
export function Stronghold({ side, captured = false }: { side: Side; captured?: boolean }) {
  const { face } = COLOURS[side];
  const towers = [-47, 24].map((left) => battlements(left, -8, 3, 44)).join("");
  const [keep, wall] = [battlements(-16, -26, 4, 20), battlements(-25, 8, 6, 42)];
  return (
    <g stroke={INK} stroke-width="1.4" stroke-linejoin="round">
      <rect
        x="-50"
        y="-50"
        width="100"
        height="100"
        rx={side === "blue" ? 22 : 2}
        fill="#b5a57a"
        stroke={face}
        stroke-width="4"
      />
      <path d={keep + wall + towers} transform="translate(3 3)" fill={INK} stroke="none" opacity="0.3" />
      <path d={keep} fill="#d9d4c4" />
      <path d="M-49-8l13.5-24L-22-8zM22-8l13.5-24L49-8z" fill={face} />
      <path d={wall} fill="#b9b4a3" />
      <path d={towers} fill="#cfcab9" />
      <path
        d="M-24 20h14m6 0h9m8 0h11M-24 31h10m28 0h10M-46 24h9m3 9h9m50-9h9m3 9h9M-15-2h8m12 3h10"
        fill="none"
        stroke-opacity="0.35"
      />
      <path
        d={`M-9 42V31a9 9 0 0118 0v11zM-37.5 6h4v11h-4zM33.5 6h4v11h-4zM-2.5-12h5v9h-5z${dot(0, -12, 2.5)}`}
        fill={INK}
        stroke="none"
      />
      <path d="M-4.5 24v18M0 22v20M4.5 24v18M-9 30H9M-9 36H9" stroke="#a89a78" stroke-width="1" />
      <path d="M0-24v-23" />
      <path d="M0-47h22l-5 6 5 6H0z" fill={captured ? COLOURS[side === "blue" ? "red" : "blue"].face : face} />
      {captured && <path d="M-34-30l68 66m0-66l-68 66" stroke-width="8" stroke-linecap="round" opacity="0.75" />}
    </g>
  );
}

/** A type of troops in any colour. */
export function ColouredChip({ type, colour = "#4d4a45" }: { type: TroopType; colour?: string | undefined }) {
  // The icons are cream.
  const ground = isPale(colour) ? INK : colour;
  return (
    <svg class="chip" viewBox="-28 -28 56 56" aria-hidden="true">
      <rect x="-26" y="-26" width="52" height="52" rx="7" fill={ground} stroke={colour} stroke-width="4" />
      <g transform="scale(0.92)">
        <Icon type={type} ground={ground} />
      </g>
    </svg>
  );
}
