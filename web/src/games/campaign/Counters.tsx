/** The counters of groups, and the signs of meetings and battles, each about the origin. */
import { CREAM, INK } from "../../art/colours";
import { xy } from "../../art/plane";
import { centre, RADIUS } from "../../hex/geometry";
import { hexPath } from "../../hex/outline";
import { styleOf, numberOf, ownerOf } from "./nations";
import { groupOf, type Placed } from "./stacks";
import type { GroupId, Hex, Scenario, View } from "./wire";

interface GroupProps {
  scenario: Scenario;
  id: GroupId;
  /** Where the viewer may know it. */
  ap?: number | undefined;
  selected?: boolean;
}

export function GroupCounter({ scenario, id, ap, selected = false }: GroupProps) {
  const { colour, ink, shape } = styleOf(scenario, ownerOf(id));
  const square = { x: -11.5, y: -11.5, width: 23, height: 23, rx: 3 };
  return (
    <g font-weight="700" text-anchor="middle">
      <rect {...square} transform="translate(1 1.6)" fill={INK} opacity="0.5" />
      {selected && <rect {...square} fill="none" stroke="#ffd227" stroke-width="7" />}
      <rect {...square} fill={colour} stroke={INK} />
      <g transform={ap === undefined ? undefined : "translate(0 -4.2) scale(0.68)"}>
        <path d={shape} fill={ink} />
        <text y="4" font-size={numberOf(id) > 9 ? 11 : 14} fill={colour}>
          {numberOf(id)}
        </text>
      </g>
      {ap !== undefined && (
        <>
          <path d="M-11 3h22v5.5a2.5 2.5 0 01-2.5 2.5h-17A2.5 2.5 0 01-11 8.5z" fill={CREAM} />
          <text y="10" font-size="9.5" fill={INK}>
            {ap}
            <tspan font-size="5.5"> AP</tspan>
          </text>
        </>
      )}
    </g>
  );
}

/** A counter in running text. */
export function GroupChip(look: GroupProps) {
  return (
    <svg class="chip" viewBox="-13 -13 27 27" aria-hidden="true">
      <GroupCounter {...look} />
    </svg>
  );
}

interface Props {
  scenario: Scenario;
  counters: Placed[];
  forces: View["forces"];
  selected?: GroupId | null;
}

export function Counters({ scenario, counters, forces, selected }: Props) {
  return (
    <g>
      {counters.map(({ id, hex, x, y, scale, at_sea }) => (
        <g
          key={id}
          class="marching"
          data-piece={id}
          data-at={hex}
          style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        >
          {at_sea && <path d="M-20 8h40l-8 11h-24z" fill="#7a5228" stroke={INK} />}
          <GroupCounter scenario={scenario} id={id} ap={groupOf({ forces }, id)?.ap} selected={id === selected} />
        </g>
      ))}
    </g>
  );
}

type Clash = "meeting" | "battle" | "fought";

const CLASHES: Record<Clash, string> = { meeting: "#b36b00", battle: "#c2200a", fought: "#5b503c" };

export function ClashSign({ kind }: { kind: Clash }) {
  const d = kind === "meeting" ? "M0-4.5V1M0 4.3v.1" : "M-4.5 4.5L4-4M4.5 4.5L-4-4M-4.5 1.2l3.3 3.3M4.5 1.2L1.2 4.5";
  return (
    <g stroke={CREAM} stroke-linecap="round">
      <circle r="8" fill={CLASHES[kind]} />
      <path d={d} stroke-width={kind === "meeting" ? 2.4 : 1.4} />
    </g>
  );
}

export function Clashes({ view: { meetings, battles } }: { view: View }) {
  const clashes = new Map<Hex, Clash>([
    ...battles.map(({ hex, over }) => [hex, over ? "fought" : "battle"] as const),
    ...meetings.map((hex) => [hex, "meeting"] as const),
  ]);
  return (
    <g>
      {[...clashes].map(([hex, kind]) => (
        <g key={hex + kind} data-clash={kind}>
          {kind !== "fought" && (
            <path d={hexPath(hex, RADIUS + 1)} class="ring" stroke={CLASHES[kind]} stroke-width="3.5" />
          )}
          <g transform={`translate(${xy(centre(hex))}) translate(0 -24) scale(${kind === "fought" ? 0.75 : 1})`}>
            <ClashSign kind={kind} />
          </g>
        </g>
      ))}
    </g>
  );
}
