/** The named places: what each is, what it is worth, and who holds it. */
import { useMemo } from "preact/hooks";
import { CREAM, INK, washOf } from "../../art/colours";
import { HaloText } from "../../art/HaloText";
import { Banded, PAPER } from "../../art/Land";
import { xy } from "../../art/plane";
import { isWithin, type Box } from "../../board/camera";
import { RADIUS } from "../../hex/geometry";
import { hexPath } from "../../hex/outline";
import { geometryOf, isPlaceMap } from "./geometry";
import { NationMark, styleOf } from "./nations";
import { isFromAfar } from "./places/layout";
import { NationNames, PlaceNames } from "./places/Names";
import type { Counter, NationId, Scenario, Site, View } from "./wire";

const CASTLE = "M-12 8V-8h2.4v2.4h2.2V-8H-5v6h1.5v-9h2v2h3v-2h2v9H5v-6h2.4v2.4h2.2V-8H12V8H2.5V4a2.5 2.5 0 00-5 0v4z";
const TOWER = "M-6 8l1.5-12H-6v-5h2.6v2h2.1v-2h2.6v2h2.1v-2H6v5H4.5L6 8H1.6V5a1.6 1.6 0 00-3.2 0v3z";

/** A site's points to that nation; or, with none, the least and the most. */
function worthOf({ nations }: Scenario, { points }: Site, nation: NationId | null): string {
  if (nation) return String(points[nation] ?? 0);
  const values = Object.entries(points).flatMap(([id, value]) =>
    nations.some((each) => each.neutral && each.id === id) ? [] : [value],
  );
  if (values.length === 0) return "0";
  return [...new Set([Math.min(...values), Math.max(...values)])].join("–");
}

export function Keep({ isCentre }: { isCentre: boolean }) {
  return <path d={isCentre ? CASTLE : TOWER} fill="#efe7d2" stroke={INK} stroke-width="1.1" stroke-linejoin="round" />;
}

export function Coin({ worth }: { worth: string }) {
  const half = 3.6 + 2 * worth.length;
  return (
    <g>
      <rect x={-half} y="-5.6" width={2 * half} height="11.2" rx="5.6" fill="#f4c84f" stroke="#6b4c0c" />
      <text y="3.2" font-size="10.5" font-weight="700" text-anchor="middle" fill={INK}>
        {worth}
      </text>
    </g>
  );
}

export function Anchor() {
  return (
    <g fill="none" stroke={CREAM} stroke-linecap="round">
      <circle r="5.6" fill="#2c5f75" stroke-width="0.8" />
      <path d="M0-3.6v7.2M-1.8-1.8h3.6M-3.4 .8a3.5 3.5 0 006.8 0" stroke-width="1.1" />
    </g>
  );
}

export interface SiteProps {
  scenario: Scenario;
  control: View["control"];
  /** See `Geometry.magnification`. */
  magnified?: number;
  /** Places outside it may be left out. */
  within?: Box | undefined;
}

/** Whether small signs of that size can be made out. */
export function isLegible(size: number, magnified: number): boolean {
  return size >= 0.58 * magnified;
}

/** On a map of places, each nation's lands in its colour, which is stronger along their border. */
export function Realms({ scenario, control, magnified = 1 }: SiteProps) {
  const { map, nations } = scenario;
  const { places, outline } = geometryOf(map);
  const lands = useMemo(
    () => nations.map(({ id }) => outline(places().filter((hex) => control[hex] === id))),
    [scenario, JSON.stringify(control)],
  );
  const weight = Math.min(Math.max(magnified, 0.8), 3);
  return (
    <g>
      {nations.map(({ id, colour }, index) => {
        if (!lands[index]) return null;
        const bands: [number, string][] = [
          [16 * weight, `${colour}30`],
          [4.4 * weight, `${colour}d8`],
        ];
        return (
          <g key={id} data-lands={id}>
            <path d={lands[index]} fill={CREAM} opacity="0.28" />
            <path d={lands[index]} fill={washOf(colour)} opacity="0.33" />
            <Banded d={lands[index]} fill="none" bands={bands} />
          </g>
        );
      })}
    </g>
  );
}

type Rank = "centre" | "scores" | "plain";

/**
 * A place's own sign: a castle for a centre, a tower if it is worth points, and else a dot. It is pale, with only a rim
 * of its holder's colour, so that it is not taken for a counter.
 */
export function PlaceSign({ colour, rank }: { colour: string | undefined; rank: Rank }) {
  const radius = { centre: 17, scores: 13.5, plain: 7 }[rank];
  return (
    <>
      <circle r={radius + 0.6} fill={colour ?? CREAM} stroke={INK} stroke-width="1.2" />
      <circle r={radius - 2.2} fill={rank === "plain" ? CREAM : "#d9cca6"} />
      {rank !== "plain" && <Keep isCentre={rank === "centre"} />}
    </>
  );
}

/** What lies under the counters. */
export function Holdings({ scenario, control, magnified = 1, within }: SiteProps) {
  const { map, nations } = scenario;
  const { centre, sizeAt } = geometryOf(map);
  const centres = new Set(nations.flatMap((nation) => nation.centres));
  return (
    <g>
      {map.sites.map((site) => {
        const { hex } = site;
        if (!isWithin(within, centre(hex))) return null;
        const [holder, isCentre] = [control[hex], centres.has(hex)];
        const colour = holder ? styleOf(scenario, holder).colour : undefined;
        if (isPlaceMap(map)) {
          const rank = isCentre ? "centre" : worthOf(scenario, site, null) === "0" ? "plain" : "scores";
          const isAfar = isFromAfar(map, magnified);
          const transform = `translate(${xy(centre(hex))}) scale(${sizeAt(hex, magnified) * (isAfar ? 0.65 : 1)})`;
          return (
            <g key={hex} transform={transform} data-place={hex} data-reach="20">
              <PlaceSign colour={colour} rank={isAfar && !isCentre ? "plain" : rank} />
            </g>
          );
        }
        const tint = colour ?? PAPER;
        return (
          <g key={hex}>
            <path d={hexPath(hex, RADIUS - 2)} fill={tint} fill-opacity="0.25" stroke={tint} stroke-width="2.6" />
            <g transform={`translate(${xy(centre(hex))})`}>
              <Keep isCentre={isCentre} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** Where a site's points, holder and anchor stand: in a hex's corners, or close round a place. */
const STANDS = {
  hex: { coin: "-19 -20", holder: "19 -20", anchor: "27 0" },
  place: { coin: "-19 -18", holder: "19 -18", anchor: "23 -1" },
};

interface SignProps extends SiteProps {
  /** The nation whose points are shown. */
  reader: NationId | null;
}

function SiteSigns({ scenario, control, reader, magnified = 1, within }: SignProps) {
  const { map } = scenario;
  const { noun, size: sheet, centre, sizeAt } = geometryOf(map);
  const stands = STANDS[noun];
  return (
    <g>
      {map.sites.map((site) => {
        const [{ x, y }, holder, worth] = [centre(site.hex), control[site.hex], worthOf(scenario, site, reader)];
        const [style, size] = [holder && styleOf(scenario, holder), sizeAt(site.hex, magnified)];
        if (!isLegible(size, magnified) || !isWithin(within, { x, y })) return null;
        const half = 2.5 * site.name.length;
        const name = {
          x: Math.min(Math.max(x, half), sheet.width - half) - x,
          y: 26,
          "font-family": "Alegreya, serif",
        };
        return (
          <g key={site.hex} transform={`translate(${x} ${y}) scale(${size})`} data-reach={40 + 2 * half}>
            {worth !== "0" && (
              <g transform={`translate(${stands.coin})`}>
                <Coin worth={worth} />
              </g>
            )}
            {style && (
              <NationMark
                style={style}
                outline={3.5}
                transform={`translate(${stands.holder}) scale(${style.initials ? 0.72 : 0.56})`}
              />
            )}
            {site.port && (
              <g transform={`translate(${stands.anchor})`}>
                <Anchor />
              </g>
            )}
            {noun === "hex" && (
              <HaloText {...name} class="site-name" size={10.5} fill={INK} halo={PAPER} haloWidth={2.8}>
                {site.name}
              </HaloText>
            )}
          </g>
        );
      })}
      {isPlaceMap(map) && (
        <PlaceNames {...{ scenario, map, magnified, within }} isBare={Object.keys(control).length === 0} />
      )}
    </g>
  );
}

/** What must be read even where counters and arrows crowd. From afar that is only the nations' names. */
export function Signs({ counters = [], ...props }: SignProps & { counters?: Counter[] }) {
  const { scenario, control, reader, magnified = 1, within } = props;
  const { map } = scenario;
  const near = useMemo(() => <SiteSigns {...props} />, [scenario, reader, magnified, within, JSON.stringify(control)]);
  if (!isPlaceMap(map) || !isFromAfar(map, magnified)) return near;
  return <NationNames {...{ scenario, map, control, magnified, counters }} />;
}
