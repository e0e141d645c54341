/** The pieces to cut out. Each covers exactly the hexes that it stands on. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { INK } from "../../../art/colours";
import { ROAD } from "../../../art/Land";
import { middle } from "../../../art/plane";
import { centre, HEIGHT, hexName, RADIUS, type Direction } from "../../../hex/geometry";
import { outline } from "../../../hex/outline";
import { sides } from "../../../hex/scenery";
import type { Cutouts } from "../../../print/Cutouts";
import { upTo } from "../../../print/paper";
import { numberSetting, settingsReader } from "../../../print/settings";
import { capital } from "../../../words";
import { CartCounter, FigureCounter, Timber, TokenCounter } from "../Counters";
import { unitsOf } from "../pieces";
import type { Army, Profile, Scenario, Seat } from "../wire";

/** The largest square that a hex holds. */
const COUNTER = 38;
/** As many as fit beside a counter's picture. */
const MOST_PIPS = 5;

const file = (length: number) => upTo(length).map((row) => hexName(1, row));
const sizeOf = (length: number) => ({ width: 2 * RADIUS, height: length * HEIGHT });

interface StripProps {
  length: number;
  fill: string;
  /** In the map's coordinates. Only what lies inside the outline is drawn, so that the piece is no larger for it. */
  border?: ComponentChildren;
  children: ComponentChildren;
}

/** A line of hexes from north to south, about the origin. */
function Strip({ length, fill, border, children }: StripProps) {
  const clip = useId();
  const [d, { x, y }] = [outline(file(length)), middle(file(length).map(centre))];
  return (
    <g>
      <g transform={`translate(${-x} ${-y})`}>
        <clipPath id={clip}>
          <path d={d} />
        </clipPath>
        <path d={d} fill={fill} stroke="#555" stroke-width="0.35" />
        <g clip-path={`url(#${clip})`} fill="none" stroke="#000" stroke-width="7">
          {border}
        </g>
      </g>
      {children}
    </g>
  );
}

/** Rings to tick off. */
function Wounds({ count }: { count: number }) {
  if (count > MOST_PIPS) return null;
  return (
    <g fill="#fff" stroke={INK} stroke-width="0.7">
      {upTo(count).map((n) => (
        <circle key={n} cx={6.6 * (n - (count + 1) / 2)} r="2.8" />
      ))}
    </g>
  );
}

function seatOf({ settings }: Scenario, role: "protector" | "destroyer"): Seat | null {
  const protector = settings.find(({ key }) => key === "protector")?.value;
  if (protector !== "blue" && protector !== "red") return null;
  return (protector === "blue") === (role === "protector") ? "blue" : "red";
}

export function carts(scenario: Scenario): Cutouts {
  const { n } = settingsReader(scenario.settings);
  return {
    name: "Carts",
    advice: `Move ${n("cart_move")}, toughness ${n("cart_toughness")}, wounds ${n("cart_wounds")}. The solid border stops sight and movement. Cut round its outside.`,
    size: sizeOf(2),
    shaped: true,
    pieces: upTo(n("carts")).map((cart) => (
      <Strip key={cart} length={2} fill={ROAD} border={<path d={outline(file(2))} />}>
        <g transform="translate(0 1.5) scale(0.7)">
          <CartCounter seat={seatOf(scenario, "protector")} />
        </g>
        <text y="-36" font-size="13" font-weight="700" text-anchor="middle">
          {cart}
        </text>
        <g transform="translate(0 41)">
          <Wounds count={n("cart_wounds")} />
        </g>
      </Strip>
    )),
  };
}

export function roadblock(scenario: Scenario): Cutouts {
  const { n } = settingsReader(scenario.settings);
  const length = n("roadblock_hexes");
  const barred = (row: number): Direction[] => [
    ...(["NW", "SW"] as const),
    ...(row === 1 ? (["N"] as const) : []),
    ...(row === length ? (["S"] as const) : []),
  ];
  const barriers = upTo(length).flatMap((row) => barred(row).map((side) => ({ hex: hexName(1, row), side })));
  const border = <path d={sides(barriers)} stroke-dasharray="6 4" stroke-dashoffset="3" />;
  return {
    name: "Roadblock",
    advice: `Toughness ${n("roadblock_toughness")}, wounds ${n("roadblock_wounds")}. Its dashed front faces the entry. The dashes stop movement and melee, but not shots.`,
    size: sizeOf(length),
    shaped: true,
    pieces: upTo(Math.min(length, 1)).map((only) => (
      <Strip key={only} length={length} fill={ROAD} border={border}>
        <g transform="scale(0.62 0.94)">
          <Timber length={length} />
        </g>
        <g transform={`translate(19 ${length % 2 === 0 ? HEIGHT / 2 : 0}) rotate(90)`}>
          <Wounds count={n("roadblock_wounds")} />
        </g>
      </Strip>
    )),
  };
}

/** The number is under a dark back, so that it does not show through the paper. */
export function tokens(scenario: Scenario): Cutouts {
  const back = (
    <g class="token-back" transform={`translate(0 ${-HEIGHT / 2}) rotate(180)`}>
      <Strip length={1} fill="#3a3222">
        <TokenCounter seat={seatOf(scenario, "destroyer")} />
      </Strip>
    </g>
  );
  return {
    name: "Hidden deployment tokens",
    advice: "Cut out each pair of hexes whole, fold it where they meet, and glue it shut. The backs are all alike.",
    size: sizeOf(2),
    shaped: true,
    pieces: upTo(numberSetting(scenario, "groups")).map((token) => (
      <g key={token}>
        <g transform={`translate(0 ${HEIGHT / 2})`}>
          <Strip length={1} fill="#fff">
            <text y="7" font-size="30" font-weight="700" text-anchor="middle">
              {token}
            </text>
            <text y="18" font-size="7" text-anchor="middle">
              group
            </text>
          </Strip>
        </g>
        {back}
      </g>
    )),
  };
}

/** Wounds that are too many for pips are left to the army sheet. */
export function Figure({ seat, profile, facing }: { seat: Seat; profile: Profile; facing?: Direction }) {
  return (
    <FigureCounter {...{ seat, facing }} profile={profile.wounds > MOST_PIPS ? { ...profile, wounds: 1 } : profile} />
  );
}

export function counters(scenario: Scenario, seat: Seat, army: Army): Cutouts {
  return {
    name: `${capital(seat)}: ${army.name}`,
    advice:
      "Attacks, toughness and move; a pip for each wound. The point is its facing. Its number is on the army sheet.",
    size: { width: COUNTER, height: COUNTER },
    pieces: unitsOf(scenario, army).flatMap(({ profile, figures }) =>
      figures.map((figure) => (
        <g key={figure}>
          <g transform="translate(0 2.2) scale(0.69)">
            <Figure seat={seat} profile={profile} facing="N" />
          </g>
          <text x="17.5" y="-12" font-size="7.5" font-weight="700" text-anchor="end">
            {figure}
          </text>
        </g>
      )),
    ),
  };
}
