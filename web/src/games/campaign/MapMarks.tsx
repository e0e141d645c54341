/** The signs that a campaign's mechanics put on its map. */
import { CREAM, INK } from "../../art/colours";
import { xy } from "../../art/plane";
import { isWithin } from "../../board/camera";
import { geometryOf } from "./geometry";
import { isLegible, type SiteProps } from "./Sites";
import type { Hex, Mark } from "./wire";

interface Sign {
  colour: string;
  /** In a square of 10 about the origin. */
  d: string;
  rule: string;
  meaning: string;
}

/** The most pressing first. */
export const SIGNS: Record<string, Sign> = {
  siege: { colour: "#b3261e", d: "M0-4.6L5 3.6H1.3L0 .4l-1.3 3.2H-5z", rule: "C34", meaning: "A siege." },
  unsupplied: {
    colour: "#a85a00",
    d: "M-4.6 0H4.6C4.6 2.6 2.4 4 0 4S-4.6 2.6-4.6 0zM-2.4-4l.8-.8L0-3.4l1.6-1.4.8.8-1.4 1.3 1.4 1.3-.8.8L0-2l-1.6 1.4-.8-.8 1.4-1.3z",
    rule: "C36",
    meaning: "A group of yours that is out of supply.",
  },
  order: {
    colour: "#06595e",
    d: "M-4.2 4.2l.7-3L2-4.4 4.4-2l-5.6 5.5z",
    rule: "C10",
    meaning: "Something that you have ordered there, which only you can see.",
  },
  garrison: {
    colour: "#3a4a6b",
    d: "M-3.6-4H3.6V0C3.6 2.4 2 3.8 0 4.8-2 3.8-3.6 2.4-3.6 0z",
    rule: "C55",
    meaning: "A garrison.",
  },
  walls: {
    colour: "#5b503c",
    d: "M-4.2 3.4V-3.4h2v2h1.2v-2h2v2h1.2v-2h2V3.4z",
    rule: "C34",
    meaning: "Walls.",
  },
  building: {
    colour: "#2e6040",
    d: "M0-4.8L5-.2H3.4V3.8H1V1H-1V3.8H-3.4V-.2H-5z",
    rule: "C47",
    meaning: "Something has been built there.",
  },
  counter: {
    colour: "#6a3590",
    d: "M0-5l1.4 3.2 3.4.3L2.2.8l.8 3.4L0 2.4-3 4.2l.8-3.4-2.6-2.3 3.4-.3z",
    rule: "C58",
    meaning: "A count that this campaign’s own rules keep there.",
  },
};

/** Round a place, clear of its points, its holder, its anchor and its name. */
const SLOTS = ["-27 -2", "-26 12", "26 13", "-39 4", "39 6", "-38 -10", "38 -9"];

const signOf = (kind: string) => (Object.hasOwn(SIGNS, kind) ? kind : "counter");

export function MarkSign({ kind }: { kind: string }) {
  const { colour, d } = SIGNS[signOf(kind)] ?? {};
  return (
    <g>
      <circle r="6.9" fill={colour} stroke={CREAM} stroke-width="0.9" />
      <path d={d} fill={CREAM} />
    </g>
  );
}

/** Each kind of sign among them, once. */
export function kindsOf(marks: Mark[]): string[] {
  return Object.keys(SIGNS).filter((kind) => marks.some((mark) => signOf(mark.kind) === kind));
}

type Props = SiteProps & { marks: Mark[] };

/** The besiegers' lines, which lie under the counters. */
export function Sieges({ scenario, marks, magnified = 1 }: Props) {
  const { centre, sizeAt } = geometryOf(scenario.map);
  const besieged = new Set(marks.flatMap(({ kind, hex }) => (kind === "siege" ? [hex] : [])));
  return (
    <g fill="none">
      {[...besieged].map((hex) => (
        <g key={hex} transform={`translate(${xy(centre(hex))}) scale(${sizeAt(hex, magnified)})`}>
          <circle r="22" stroke={INK} />
          <circle r="23.5" stroke={SIGNS.siege?.colour} stroke-width="5" stroke-dasharray="3.2 2.95" />
        </g>
      ))}
    </g>
  );
}

export function MapMarks({ scenario, marks, magnified = 1, within }: Props) {
  const { centre, sizeAt } = geometryOf(scenario.map);
  const byPlace = new Map<Hex, Mark[]>();
  for (const mark of marks) byPlace.set(mark.hex, [...(byPlace.get(mark.hex) ?? []), mark]);
  return (
    <g>
      {[...byPlace].map(([hex, here]) => {
        const size = sizeAt(hex, magnified);
        if (!isWithin(within, centre(hex)) || !isLegible(size, magnified)) return null;
        return (
          <g key={hex} transform={`translate(${xy(centre(hex))}) scale(${size})`}>
            {kindsOf(here).map((kind, slot) => (
              <g key={kind} transform={`translate(${SLOTS[slot] ?? "0 0"})`} data-mark={`${kind} ${hex}`}>
                <MarkSign kind={kind} />
              </g>
            ))}
          </g>
        );
      })}
    </g>
  );
}
