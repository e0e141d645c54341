/** The studio's inputs, each with the referee's findings about it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Glyph } from "../art/Glyph";
import { startsWith, textAt, type KeyPath } from "../drafts/tomlData";
import { numberIn } from "../painter/controls";
import { useStudio } from "./context";
import { FindingCount, FindingsAt } from "./FindingList";
import type { TabItem } from "./studioClient";

interface TextProps {
  label: string;
  path: KeyPath;
  /** What the undo button calls a change to it. */
  what: string;
  /** With these it takes several lines. */
  rows?: number;
  otherwise?: string;
  /** In place of setting the value. */
  onText?: (text: string) => void;
}

export function TextField({ label, path, what, rows, otherwise, onText }: TextProps) {
  const { file, set } = useStudio();
  const value = textAt(file, path, otherwise);
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) =>
    onText ? onText(currentTarget.value) : set(what, path, currentTarget.value || undefined);
  return (
    <div class="studio-field">
      <label>
        {label}
        {rows ? <textarea {...{ rows, value, onInput }} /> : <input autocomplete="off" {...{ value, onInput }} />}
      </label>
      <FindingsAt path={path} />
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number | string;
  /** Without a number if the field was left empty. */
  onChange: (value: number | undefined) => void;
  /** A blank or a 0 is reported only when the field is left, since it would remove the field. */
  waits?: boolean;
}

/** What is being typed stays as it is typed, even while it is no number. */
export function NumberInput({ label, value, onChange, waits = false }: NumberProps) {
  const typed = useSignal<string | null>(null);
  return (
    <input
      type="number"
      inputMode="numeric"
      min={0}
      aria-label={label}
      value={typed.value ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => {
        typed.value = currentTarget.value;
        if (!waits || Number(typed.value) >= 1) onChange(numberIn(typed.value));
      }}
      onBlur={() => {
        const text = typed.value;
        typed.value = null;
        if (waits && text !== null && !(Number(text) >= 1)) onChange(numberIn(text));
      }}
    />
  );
}

export function RemoveButton({ what, disabled, onClick }: { what: string; disabled?: boolean; onClick: () => void }) {
  return (
    <button class="quiet remove" aria-label={`Remove ${what}`} title={`Remove ${what}`} {...{ disabled, onClick }}>
      <Glyph name="close" />
    </button>
  );
}

export function AddButton({ children, onClick }: { children: ComponentChildren; onClick: () => void }) {
  return (
    <button class="add" onClick={onClick}>
      <Glyph name="plus" /> {children}
    </button>
  );
}

interface ItemTabsProps {
  label: string;
  among: TabItem[];
  current: number;
  children?: ComponentChildren;
}

/** Switches between a tab's items, and counts the findings about each. */
export function ItemTabs({ label, among, current, children }: ItemTabsProps) {
  const { selected, findings } = useStudio();
  return (
    <div class="row item-tabs" role="group" aria-label={label}>
      {among.map(({ index, name, colour, path }) => (
        <button key={index} aria-pressed={index === current} onClick={() => (selected.value = index)}>
          {colour && <i style={{ background: colour }} />}
          <span>{name.trim() || "Unnamed"}</span>
          <FindingCount findings={findings.filter((finding) => startsWith(finding.path, path))} />
        </button>
      ))}
      {children}
    </div>
  );
}
