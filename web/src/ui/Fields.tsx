/** Form controls that report a plain value. */
import type { ComponentChildren, ComponentProps, InputHTMLAttributes } from "preact";
import { Glyph } from "../art/Glyph";

interface SelectProps<Value> {
  /** Its name, where no <label> is round it. */
  label?: string;
  value: Value | undefined;
  options: (readonly [value: Value, text: string])[];
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>({ label, options, onChange, ...rest }: SelectProps<Value>) {
  const choose = (option?: (typeof options)[number]) => option && onChange(option[0]);
  return (
    <select aria-label={label} {...rest} onChange={(event) => choose(options[event.currentTarget.selectedIndex])}>
      {options.map(([each, text]) => (
        <option key={each} value={each}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function Input({ onText, ...rest }: InputHTMLAttributes & { onText: (text: string) => void }) {
  return <input {...rest} onInput={(event) => onText(event.currentTarget.value)} />;
}

export function Checkbox(props: { checked: boolean; onChange: (on: boolean) => void; children: ComponentChildren }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

export function CloseButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button class="quiet" aria-label={label} onClick={onClick}>
      <Glyph name="close" />
    </button>
  );
}

/** A button with an icon for its label, which is meant to be pressed over and over. */
export function RepeatButton({ label, ...rest }: { label: string } & ComponentProps<"button">) {
  return <button aria-label={label} title={label} data-repeats {...rest} />;
}
