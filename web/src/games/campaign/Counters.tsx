/** The counters of groups, and the signs of meetings and battles, each about the origin. */
import { CREAM, INK } from "../../art/colours";
import { xy } from "../../art/plane";
import { RADIUS } from "../../hex/geometry";
import { geometryOf, isPlaceMap } from "./geometry";
import { styleOf, numberOf, ownerOf } from "./nations";
import { groupsIn, type Placed } from "./stacks";
import type { GroupId, Hex, Scenario, View } from "./wire";

interface GroupProps {
  scenario: Scenario;
  id: GroupId;
  /** Where the viewer may know it. */
  ap?: number | undefined;
  /** To its own nation. */
  dummy?: boolean | undefined;
  selected?: boolean;
}

/** Its nation's shape round its number; or its initials, with the number below or, where that is taken, beside. */
function Face({ scenario, id, isShort }: GroupProps & { isShort: boolean }) {
  const [{ colour, ink, shape, initials }, number] = [styleOf(scenario, ownerOf(id)), numberOf(id)];
  if (initials && isShort) {
    const isLong = number > 9 || /[MW]/.test(initials);
    return (
      <text y="-0.6" font-size={isLong ? 9 : 11} fill={ink}>
        {initials}
        <tspan dx="1">{number}</tspan>
      </text>
    );
  }
  if (initials) {
    return (
      <g fill={ink}>
        <text y="1.2" font-size="14">
          {initials}
        </text>
        <text y="9.4" font-size="10">
          {number}
        </text>
      </g>
    );
  }
  return (
    <g transform={isShort ? "translate(0 -4.2) scale(0.68)" : undefined}>
      <path d={shape} fill={ink} />
      <text y="4" font-size={number > 9 ? 11 : 14} fill={colour}>
        {number}
      </text>
    </g>
  );
}

export function GroupCounter({ scenario, id, ap, dummy = false, selected = false }: GroupProps) {
  const { colour } = styleOf(scenario, ownerOf(id));
  const square = { x: -11.5, y: -11.5, width: 23, height: 23, rx: 3 };
  const hasStrip = dummy || ap !== undefined;
  return (
    <g font-weight="700" text-anchor="middle">
      <rect {...square} transform="translate(1 1.6)" fill={INK} opacity="0.5" />
      {selected && <rect {...square} fill="none" stroke="#ffd227" stroke-width="7" />}
      <rect {...square} fill={colour} stroke={INK} />
      <Face scenario={scenario} id={id} isShort={hasStrip} />
      {hasStrip && <path d="M-11 3h22v5.5a2.5 2.5 0 01-2.5 2.5h-17A2.5 2.5 0 01-11 8.5z" fill={CREAM} />}
      {dummy && (
        <>
          <rect {...square} fill="none" stroke={CREAM} stroke-width="1.6" stroke-dasharray="2.6 2.2" />
          <text y="8.8" font-size="6.4" fill={INK}>
            dummy
          </text>
        </>
      )}
      {!dummy && ap !== undefined && (
        <text y="10" font-size={ap > 9999 ? 8 : 9.5} fill={INK}>
          {ap}
          {!scenario.own_units && ap < 1000 && <tspan font-size="5.5"> AP</tspan>}
        </text>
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
  /** Those that come into sight do so gently. */
  fadeIn?: boolean;
}

export function Counters({ scenario, counters, forces, selected, fadeIn = false }: Props) {
  const isEdged = isPlaceMap(scenario.map);
  const known = new Map(groupsIn({ forces }).map((group) => [group.id, group]));
  return (
    <g>
      {counters.map(({ id, hex, x, y, scale, at_sea }) => (
        <g
          key={id}
          class={fadeIn ? "marching sighted" : "marching"}
          data-piece={id}
          data-at={hex}
          style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        >
          {at_sea && <path d="M-20 8h40l-8 11h-24z" fill="#7a5228" stroke={INK} />}
          {isEdged && <rect x="-13.2" y="-13.2" width="26.4" height="26.4" rx="4.4" fill={CREAM} />}
          <GroupCounter
            scenario={scenario}
            id={id}
            ap={known.get(id)?.ap}
            dummy={known.get(id)?.dummy}
            selected={id === selected}
          />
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

export function Clashes({ scenario, view, magnified }: { scenario: Scenario; view: View; magnified: number }) {
  const [{ meetings, battles }, { centre, ring, sizeAt }] = [view, geometryOf(scenario.map)];
  const clashes = new Map<Hex, Clash>([
    ...battles.map(({ hex, over }) => [hex, over ? "fought" : "battle"] as const),
    ...meetings.map((hex) => [hex, "meeting"] as const),
  ]);
  return (
    <g>
      {[...clashes].map(([hex, kind]) => (
        <g key={hex + kind} data-clash={kind}>
          {kind !== "fought" && (
            <path
              d={ring(hex, RADIUS + 1, magnified)}
              class="ring"
              stroke={CLASHES[kind]}
              stroke-width={3.5 * magnified}
            />
          )}
          <g
            transform={`translate(${xy(centre(hex))}) translate(0 ${-24 * sizeAt(hex, magnified)}) scale(${magnified * (kind === "fought" ? 0.75 : 1)})`}
          >
            <ClashSign kind={kind} />
          </g>
        </g>
      ))}
    </g>
  );
}
