/** Elements, shown with the battle's icons in their nation's colour. */
import { ColouredChip } from "../battle/Counters";
import type { TroopType } from "../battle/wire";
import { nationOf, styleOf } from "./nations";
import type { Element, NationId, Scenario, Sighted } from "./wire";

export interface Owner {
  scenario: Scenario;
  nation: NationId;
}

export function troopName({ scenario, nation }: Owner, type: TroopType): string {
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

export function troopsInWords(owner: Owner, troops: TroopType[]): string {
  return inWords(troops.map((type) => troopName(owner, type)));
}

export function figuresInWords(owner: Owner, figures: Sighted["figures"]): string {
  return inWords(figures.map(({ type, silhouette }) => (type ? troopName(owner, type) : silhouette)));
}

export function TroopChip({ scenario, nation, type }: Owner & { type: TroopType }) {
  return <ColouredChip type={type} colour={styleOf(scenario, nation).colour} />;
}

/** One small icon for each type, with a count. */
export function TroopLine({ troops, ...owner }: Owner & { troops: TroopType[] }) {
  const told = troopsInWords(owner, troops);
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

interface ButtonProps extends Owner {
  type: TroopType;
  pressed: boolean;
  id?: string;
  /** Without it, the element is only shown. */
  onClick: (() => unknown) | undefined;
}

export function TroopButton({ type, pressed, id, onClick, ...owner }: ButtonProps) {
  const troop = owner.scenario.troops.find((each) => each.type === type);
  return (
    <button
      class="troop"
      aria-pressed={pressed}
      data-element={id}
      title={troop && `${troop.name}, ${troop.class}`}
      disabled={!onClick}
      onClick={onClick}
    >
      <TroopChip {...owner} type={type} />
      <span>
        {troopName(owner, type)} <small>{troop?.ap} AP</small>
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
          id={element.id}
          type={element.type}
          pressed={isPressed(element)}
          onClick={onPress && (() => onPress(element))}
        />
      ))}
    </div>
  );
}
