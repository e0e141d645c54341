/** Elements to pick up without finding them on the field. */
import type { UiProps } from "./controller";
import { Chip } from "./Counters";
import { counterProps, nameOf } from "./pieces";
import type { Element } from "./wire";

type Props = UiProps & { elements: Element[] };

export function Tray({ ui, elements, label }: Props & { label: string }) {
  const { view } = ui;
  const canCome = ({ id, square }: Element) =>
    !square &&
    view.step === "moves" &&
    ui.isMyTurn.value &&
    (view.ready.includes(id) || view.choices.some(({ piece }) => piece === id));
  return (
    <div class="tray" role="group" aria-label={label}>
      {elements.map((element) => {
        const name = nameOf(view, element.id);
        return (
          <button
            key={element.id}
            class={canCome(element) ? "callable" : undefined}
            aria-label={canCome(element) ? `${element.caster ? "Free" : "Bring on"} ${name}` : name}
            title={name}
            aria-pressed={ui.selection.value.includes(element.id)}
            onClick={() => ui.select([element.id])}
          >
            <Chip {...counterProps(view, element)} />
          </button>
        );
      })}
    </div>
  );
}

function whereabouts({ status, arrives }: Element, bound: number): string {
  if (arrives > bound) return `Due on bound ${arrives}`;
  return {
    on_field: "On the field",
    waiting: bound === 0 ? "To deploy" : "Coming on",
    reserve: "In reserve",
    summoned: "In reserve",
    destroyed: "Lost",
    left: "Lost",
    ensorcelled: "Ensorcelled",
  }[status];
}

/** A tray for each place that these elements are in. */
export function TraysByPlace({ ui, elements }: Props) {
  const placeOf = (element: Element) => whereabouts(element, ui.view.bound);
  if (elements.length === 0) return null;
  return (
    <div class="shelves">
      {[...new Set(elements.map(placeOf))].map((place) => (
        <div key={place}>
          <small>{place}</small>
          <Tray ui={ui} label={place} elements={elements.filter((element) => placeOf(element) === place)} />
        </div>
      ))}
    </div>
  );
}
