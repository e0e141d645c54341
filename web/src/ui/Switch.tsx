import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface TogglesProps<Value> {
  label: string;
  class?: string;
  value: Value | undefined;
  options: (readonly [value: Value, content: ComponentChildren, title?: string])[];
  onChange: (value: Value) => void;
  /** More buttons, after these. */
  children?: ComponentChildren;
}

/** A group of buttons, of which the one for `value` is pressed. */
export function Toggles<Value>(props: TogglesProps<Value>) {
  return (
    <div class={props.class ?? "row switch"} role="group" aria-label={props.label}>
      {props.options.map(([value, content, title], index) => (
        <button key={index} aria-pressed={value === props.value} title={title} onClick={() => props.onChange(value)}>
          {content}
        </button>
      ))}
      {props.children}
    </div>
  );
}

interface Props<Page> {
  label: string;
  among: readonly Page[];
  chosen: Signal<Page>;
}

/** A row of buttons that choose one of a few pages. */
export function Switch<Page extends string>({ label, among, chosen }: Props<Page>) {
  const options = among.map((page) => [page, page] as const);
  return <Toggles label={label} value={chosen.value} options={options} onChange={(page) => (chosen.value = page)} />;
}
