/** The pieces, each drawn about the origin. Blue's are round and Red's square, so colour is never the only cue. */
import { COLOURS, CREAM, GOLD, INK } from "../../art/colours";
import { Emblem } from "../../art/Emblem";
import { bearing, HEIGHT, type Direction } from "../../hex/geometry";
import type { Profile, Seat } from "./wire";

/** A piece that is printed before the roles are chosen is neither side's. */
function inksOf(seat: Seat | null) {
  return seat ? COLOURS[seat] : { face: "#6f6248", spent: "#a39a86", edge: "#3a3222" };
}

function Blank({ seat, spent = false, hero = false }: { seat: Seat | null; spent?: boolean; hero?: boolean }) {
  const { face, edge, spent: faded } = inksOf(seat);
  const shape =
    seat === "blue"
      ? { x: -20, y: -20, width: 40, height: 40, rx: 20 }
      : { x: -18, y: -18, width: 36, height: 36, rx: 4.5 };
  return (
    <>
      <rect {...shape} transform="translate(2 3)" fill={INK} opacity="0.3" />
      <rect {...shape} transform="translate(0.7 1.4)" fill={edge} />
      <rect {...shape} fill={spent ? faded : face} stroke={edge} stroke-width="1.2" />
      <rect
        {...shape}
        transform="scale(0.92)"
        fill="none"
        stroke={hero ? GOLD : "#fff"}
        stroke-opacity={hero ? 1 : 0.22}
        stroke-width={hero ? 2 : 1}
      />
    </>
  );
}

/** A filled pip for each wound left, and a hollow one for each taken. */
function Pips({ left, of }: { left: number; of: number }) {
  return (
    <g stroke={INK} stroke-width="0.9">
      {Array.from({ length: of }, (_, index) => (
        <circle
          key={index}
          cx={7.4 * (index - (of - 1) / 2)}
          r="3.2"
          fill={index < left ? CREAM : INK}
          stroke={index < left ? INK : "#ff9c85"}
        />
      ))}
    </g>
  );
}

function Crown() {
  return (
    <path
      d="M-6 4l-1.5-8 4.5 3.5 3-5 3 5 4.5-3.5-1.5 8z"
      transform="translate(0 19.5) scale(0.9)"
      fill={GOLD}
      stroke={INK}
      stroke-width="1"
      stroke-linejoin="round"
    />
  );
}

interface FigureProps {
  seat: Seat;
  profile: Profile;
  facing?: Direction;
  wounds?: number;
  spent?: boolean;
  /** In place of its attacks, toughness and move. */
  caption?: string;
}

export function FigureCounter({ seat, profile, facing, wounds = profile.wounds, spent = false, caption }: FigureProps) {
  return (
    <g>
      <Blank seat={seat} spent={spent} hero={profile.hero} />
      <g transform="translate(0 -5.4) scale(0.86)">
        <Emblem name={profile.icon} colour={CREAM} />
      </g>
      <text y="14.8" font-size={caption ? 13 : 11.5} font-weight="700" text-anchor="middle" fill={CREAM}>
        {caption ?? `${profile.attacks}·${profile.toughness}·${profile.move}`}
      </text>
      {facing && (
        <path
          d="M0-28.5L16-13Q0-23-16-13z"
          transform={`rotate(${bearing(facing)})`}
          fill={spent ? CREAM : GOLD}
          stroke={INK}
          stroke-width="1.2"
          stroke-linejoin="round"
        />
      )}
      {profile.hero && <Crown />}
      {profile.wounds > 1 && (
        <g transform="translate(-16.5 0) rotate(-90)">
          <Pips left={wounds} of={profile.wounds} />
        </g>
      )}
      {wounds <= 0 && <path d="M-14-14l28 28m0-28l-28 28" stroke={INK} stroke-width="5" stroke-linecap="round" />}
    </g>
  );
}

export function TokenCounter({ seat, caption }: { seat: Seat | null; caption?: string }) {
  return (
    <g>
      <Blank seat={seat} />
      <path d="M0-16L16 0 0 16-16 0z" fill={INK} opacity="0.55" />
      <text y={caption ? 7 : 9} font-size={caption ? 22 : 28} font-weight="700" text-anchor="middle" fill={CREAM}>
        {caption ?? "?"}
      </text>
    </g>
  );
}

/** An ox cart from above, two hexes long and heading north. */
export function CartCounter({ seat, spent = false }: { seat: Seat | null; spent?: boolean }) {
  const { face, edge, spent: faded } = inksOf(seat);
  const base = { x: -19, y: -HEIGHT + 6, width: 38, height: 2 * HEIGHT - 12, rx: seat === "blue" ? 17 : 5 };
  return (
    <g stroke-linejoin="round">
      <rect {...base} fill="none" stroke={INK} stroke-width="5" opacity="0.25" />
      <rect {...base} fill={spent ? faded : face} stroke={edge} stroke-width="1.4" />
      <path
        d="M-17-5h4v14h-4zm30 0h4v14h-4zM-17 21h4v14h-4zm30 0h4v14h-4z"
        fill="#2c1d0e"
        stroke="#d8b57a"
        stroke-width="0.7"
      />
      <path d="M0-30v22" stroke="#e0bd80" stroke-width="2" />
      {[-6.5, 6.5].map((x) => (
        <g key={x} transform={`translate(${x} -24)`} stroke={INK} stroke-width="0.8">
          <path d="M-4.5-16.5q0 4 4.5 4t4.5-4" fill="none" stroke={CREAM} stroke-width="1.5" />
          <ellipse cy="-11" rx="2.8" ry="4.2" fill="#b98a54" />
          <rect x="-4.8" y="-8" width="9.6" height="19" rx="4.5" fill="#cfa56c" />
        </g>
      ))}
      <path d="M-12-30.5h24" stroke="#4a2f14" stroke-width="2.4" stroke-linecap="round" />
      <rect x="-13" y="-11" width="26" height="50" rx="2" fill="#9a6c38" stroke={INK} />
      <rect x="-12" y="-5" width="24" height="42" rx="4" fill="#f3e9cc" stroke={INK} />
      <path
        d="M-12 4q12-4 24 0M-12 13q12-4 24 0M-12 22q12-4 24 0M-12 31q12-4 24 0"
        fill="none"
        stroke="#a8966a"
        stroke-width="1.2"
      />
    </g>
  );
}

/** Felled trunks across three hexes, lying north to south. */
export function Timber({ length }: { length: number }) {
  const half = (length * HEIGHT) / 2 - 9;
  const trunks = [
    [-11, 1.2, 5],
    [11, -1.5, -4],
    [0, 0.6, 0],
  ];
  return (
    <g stroke="#33200d" stroke-width="1.2">
      {trunks.map(([x, lean, shift]) => (
        <g key={x} transform={`translate(${x ?? 0} ${shift ?? 0}) rotate(${lean ?? 0})`}>
          <rect x="-4" y={3 - half} width="13" height={2 * half} rx="4" fill={INK} stroke="none" opacity="0.25" />
          <rect x="-6" y={-half} width="12" height={2 * half} rx="3" fill="#8a5d2e" />
          <path
            d={`M-2 ${8 - half}V${half - 8}M2.5 ${20 - half}V${half - 14}`}
            stroke="#b98a54"
            stroke-dasharray="17 7 6 9"
          />
          <ellipse cy={2 - half} rx="5.5" ry="3" fill="#e2c48c" />
        </g>
      ))}
      <path d={`M-19 ${-half / 1.7}h38M-19 ${half / 1.7}h38`} stroke="#e2c48c" stroke-width="2.5" />
    </g>
  );
}

/** A cart's or the roadblock's wounds, kept upright. */
export function Plate({ wounds, of }: { wounds: number; of: number }) {
  const width = 7.4 * of + 6;
  return (
    <g>
      <rect
        x={-width / 2}
        y="-6.5"
        width={width}
        height="13"
        rx="6.5"
        fill="#4a3520"
        stroke={CREAM}
        stroke-width="0.8"
      />
      <Pips left={wounds} of={of} />
    </g>
  );
}
