/** Elements in their nation's colour: with the battle's icons, or with a figure and initials for a club's own units. */
import { CREAM, INK, isPale } from "../../art/colours";
import { HaloText } from "../../art/HaloText";
import { capital } from "../../words";
import { ColouredChip } from "../battle/Counters";
import { ICONS } from "../battle/icons";
import type { TroopType } from "../battle/wire";
import { nationOf, styleOf } from "./nations";
import { SHADOWS } from "./silhouettes";
import type { Element, NationId, Scenario, Sighted, Silhouette, Unit, UnitId } from "./wire";
import { amount } from "./words";

export interface Owner {
  scenario: Scenario;
  nation: NationId;
}

export function troopName({ scenario, nation }: Owner, type: UnitId): string {
  return nationOf(scenario, nation)?.names[type] ?? type;
}

/** Each kind with how many there are of it, in order of first appearance. */
export function tally<Kind>(all: Kind[]): [Kind, number][] {
  return [...new Set(all)].map((kind) => [kind, all.filter((each) => each === kind).length]);
}

function inWords(names: string[]): string {
  return (
    tally(names)
      .map(([name, count]) => `${count} ${name}`)
      .join(", ") || "nobody"
  );
}

export function unitOf({ units }: Scenario, type: UnitId): Unit | undefined {
  return units.find(({ id }) => id === type);
}

/** "mounted, elite". */
export function kindOf(unit: Unit): string {
  return [...new Set([unit.class, ...unit.tags])].join(", ");
}

/** What a buyer wants to know. */
export function profileOf(scenario: Scenario, unit: Unit): string {
  const { ap, hits, carries } = unit;
  const kind = carries ? `carries ${carries}` : kindOf(unit);
  return `${kind}, ${amount(scenario, ap)}${hits > 1 ? `, ${hits} hits` : ""}`;
}

export function apOf(scenario: Scenario, troops: UnitId[]): number {
  return troops.reduce((sum, type) => sum + (unitOf(scenario, type)?.ap ?? 0), 0);
}

export function troopsInWords(owner: Owner, troops: UnitId[]): string {
  if (owner.scenario.bare_points && troops.length > 0) return amount(owner.scenario, apOf(owner.scenario, troops));
  return inWords(troops.map((type) => troopName(owner, type)));
}

export function figuresInWords(owner: Owner, figures: Sighted["figures"]): string {
  return inWords(figures.map(({ type, silhouette }) => (type ? troopName(owner, type) : silhouette)));
}

/** "ER" for elite riders, and "Pi" for pikes. */
function initialsOf(name: string): string {
  const [first = "", second] = name.split(/[\s-]+/).filter(Boolean);
  const [one = "", two = ""] = Array.from(first);
  return second ? (one + (Array.from(second)[0] ?? "")).toUpperCase() : capital(one + two);
}

const SHIP = "M1 27h34l-6 10H7zM16 3h2v23h-2zM20 5q11 8 10 19H20zM14 8v16H4q4-10 10-16z";
/** What is large may be a giant or a gun. */
const BANNER = "M4 3h2.5v37H4zM7 5h25l-6 7 6 7H7z";

interface ChipProps {
  unit: Pick<Unit, "id" | "name" | "carries">;
  silhouette?: Silhouette | undefined;
  colour?: string | undefined;
}

/** A unit that is named after one of the battle's troop types has its icon. */
export function UnitChip({ unit: { id, name, carries }, silhouette = "foot", colour = "#4d4a45" }: ChipProps) {
  if (Object.hasOwn(ICONS, id)) return <ColouredChip type={id as TroopType} colour={colour} />;
  const ground = isPale(colour) ? INK : colour;
  const d = carries ? SHIP : silhouette === "large" ? BANNER : SHADOWS[silhouette].d;
  return (
    <svg class="chip" viewBox="-28 -28 56 56" aria-hidden="true">
      <rect x="-26" y="-26" width="52" height="52" rx="7" fill={ground} stroke={colour} stroke-width="4" />
      <path d={d} transform={`translate(-24 -26) scale(1.15)`} fill={CREAM} opacity="0.8" />
      <HaloText x="25" y="22" text-anchor="end" size={28} fill="#fff" halo={ground} haloWidth={6}>
        {initialsOf(name)}
      </HaloText>
    </svg>
  );
}

export function TroopChip({ scenario, nation, type }: Owner & { type: UnitId }) {
  const unit = { ...unitOf(scenario, type), id: type, name: troopName({ scenario, nation }, type) };
  return <UnitChip unit={unit} silhouette={scenario.silhouettes[type]} colour={styleOf(scenario, nation).colour} />;
}

/** One small icon for each type, with a count. */
export function TroopLine({ troops, ...owner }: Owner & { troops: UnitId[] }) {
  const told = troopsInWords(owner, troops);
  if (owner.scenario.bare_points) return <span class="troop-line">{told}</span>;
  return (
    <span class="troop-line" role="img" aria-label={told} title={told}>
      {tally(troops).map(([type, count]) => (
        <span key={type}>
          <TroopChip {...owner} type={type} />
          {count > 1 && count}
        </span>
      ))}
    </span>
  );
}

export function hitsInWords({ hits, most_hits }: Pick<Element, "hits" | "most_hits">): string {
  return `${hits} of ${most_hits} hits`;
}

interface ButtonProps extends Owner {
  type: UnitId;
  pressed: boolean;
  /** Where it is one on the map. */
  element?: Element;
  /** Without it, the element is only shown. */
  onClick: (() => unknown) | undefined;
}

export function TroopButton({ type, pressed, element, onClick, ...owner }: ButtonProps) {
  const unit = unitOf(owner.scenario, type);
  return (
    <button
      class="troop"
      aria-pressed={pressed}
      data-element={element?.id}
      title={unit && `${unit.name}, ${kindOf(unit)}`}
      disabled={!onClick}
      onClick={onClick}
    >
      <TroopChip {...owner} type={type} />
      <span>
        {troopName(owner, type)} <small>{amount(owner.scenario, element?.ap ?? unit?.ap ?? 0)}</small>
        {element && element.hits > 0 && <small class="hurt">{hitsInWords(element)}</small>}
      </span>
    </button>
  );
}

interface TrayProps extends Owner {
  label: string;
  elements: Element[];
  isPressed: (element: Element) => boolean;
  onPress: ((element: Element) => unknown) | undefined;
}

export function Tray({ label, elements, isPressed, onPress, ...owner }: TrayProps) {
  return (
    <div class="troop-tray" role="group" aria-label={label}>
      {elements.map((element) => (
        <TroopButton
          key={element.id}
          {...owner}
          element={element}
          type={element.type}
          pressed={isPressed(element)}
          onClick={onPress && (() => onPress(element))}
        />
      ))}
    </div>
  );
}
