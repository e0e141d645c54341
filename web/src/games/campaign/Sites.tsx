/** The named hexes: what each is, what it is worth, and who holds it. */
import { CREAM, INK } from "../../art/colours";
import { HaloText } from "../../art/HaloText";
import { PAPER } from "../../art/Land";
import { xy } from "../../art/plane";
import { centre, mapSize, RADIUS } from "../../hex/geometry";
import { hexPath } from "../../hex/outline";
import { NationMark, styleOf } from "./nations";
import type { NationId, Scenario, Site, View } from "./wire";

const CASTLE = "M-12 8V-8h2.4v2.4h2.2V-8H-5v6h1.5v-9h2v2h3v-2h2v9H5v-6h2.4v2.4h2.2V-8H12V8H2.5V4a2.5 2.5 0 00-5 0v4z";
const TOWER = "M-6 8l1.5-12H-6v-5h2.6v2h2.1v-2h2.6v2h2.1v-2H6v5H4.5L6 8H1.6V5a1.6 1.6 0 00-3.2 0v3z";

/** A site's points to that nation; or, with none, the least and the most. */
function worthOf({ points }: Site, nation: NationId | null): string {
  if (nation) return String(points[nation] ?? 0);
  const values = Object.values(points);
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

interface Props {
  scenario: Scenario;
  control: View["control"];
}

/** What lies under the counters. */
export function Holdings({ scenario, control }: Props) {
  return (
    <g>
      {scenario.map.sites.map(({ hex }) => {
        const holder = control[hex];
        const colour = holder ? styleOf(scenario, holder).colour : PAPER;
        return (
          <g key={hex}>
            <path d={hexPath(hex, RADIUS - 2)} fill={colour} fill-opacity="0.25" stroke={colour} stroke-width="2.6" />
            <g transform={`translate(${xy(centre(hex))})`}>
              <Keep isCentre={scenario.nations.some(({ centres }) => centres.includes(hex))} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** What must be read even where counters and arrows crowd. `reader` is the nation whose points are shown. */
export function Signs({ scenario, control, reader }: Props & { reader: NationId | null }) {
  const { width } = mapSize(scenario.map.columns, scenario.map.rows);
  return (
    <g>
      {scenario.map.sites.map((site) => {
        const [{ x, y }, holder, worth] = [centre(site.hex), control[site.hex], worthOf(site, reader)];
        const style = holder && styleOf(scenario, holder);
        const half = 2.5 * site.name.length;
        const name = { x: Math.min(Math.max(x, half), width - half) - x, y: 26, "font-family": "Alegreya, serif" };
        return (
          <g key={site.hex} transform={`translate(${x} ${y})`}>
            {worth !== "0" && (
              <g transform="translate(-19 -20)">
                <Coin worth={worth} />
              </g>
            )}
            {style && <NationMark style={style} outline={3.5} transform="translate(19 -20) scale(0.56)" />}
            {site.port && (
              <g transform="translate(27 0)">
                <Anchor />
              </g>
            )}
            <HaloText {...name} class="site-name" size={10.5} fill={INK} halo={PAPER} haloWidth={2.8}>
              {site.name}
            </HaloText>
          </g>
        );
      })}
    </g>
  );
}
