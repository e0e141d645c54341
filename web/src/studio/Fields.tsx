/** The studio's inputs, each with the referee's findings about it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { useStudio } from "./context";
import type { LocatedFinding } from "./findings";
import { startsWith, textAt, type KeyPath } from "../drafts/tomlData";
import { FindingText, RemoveUnknownKey } from "./FindingList";

function InlineFinding({ finding }: { finding: LocatedFinding }) {
  const { focusedFinding } = useStudio();
  const line = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (focusedFinding.value !== finding) return;
    focusedFinding.value = null;
    line.current?.parentElement?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
    line.current?.scrollIntoView({ block: "center" });
  }, [focusedFinding.value]);
  return (
    <p ref={line} class={`finding ${finding.level}`}>
      <FindingText finding={finding} />
      <RemoveUnknownKey finding={finding} />
    </p>
  );
}

/** The findings about that value and all that is in it, or if `alone`, about the value itself. */
export function FindingsAt({ path, alone = false }: { path: KeyPath; alone?: boolean }) {
  const here = useStudio().findings.filter(
    (finding) => startsWith(finding.path, path) && (!alone || finding.path.length === path.length),
  );
  return (
    <>
      {here.map((finding, index) => (
        <InlineFinding key={index} finding={finding} />
      ))}
    </>
  );
}

interface TextProps {
  label: string;
  path: KeyPath;
  /** For the undo button. */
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
  class?: string;
  /** Without a number if the field was left empty. */
  onChange: (value: number | undefined) => void;
  /** An empty field is passed on only once it is left, as taking it at its word would remove the field. */
  waits?: boolean;
}

/** What is being typed stays as it is typed, even while it is no number. */
export function NumberInput({ label, value, class: look, onChange, waits = false }: NumberProps) {
  const typed = useSignal<string | null>(null);
  const numberIn = (text: string) => (text === "" ? undefined : Number(text));
  return (
    <input
      class={look}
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

export function Stepper({ name, count, onChange }: { name: string; count: number; onChange: (count: number) => void }) {
  return (
    <span class="studio-stepper">
      <button
        class="quiet"
        data-repeats
        aria-label={`Fewer ${name}`}
        disabled={count === 0}
        onClick={() => onChange(count - 1)}
      >
        <Glyph name="minus" />
      </button>
      <NumberInput
        label={name}
        value={count}
        waits
        onChange={(typed = 0) => onChange(Math.max(0, Math.floor(typed)))}
      />
      <button class="quiet" data-repeats aria-label={`More ${name}`} onClick={() => onChange(count + 1)}>
        <Glyph name="plus" />
      </button>
    </span>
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
  among: { index: number; name: string; colour?: string; path: KeyPath }[];
  current: number;
  children?: ComponentChildren;
}

/** Turns between armies or nations, and shows which of them the referee has something to say about. */
export function ItemTabs({ label, among, current, children }: ItemTabsProps) {
  const { selected, findings } = useStudio();
  return (
    <div class="row chooser" role="group" aria-label={label}>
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

export function FindingCount({ findings }: { findings: LocatedFinding[] }) {
  if (!findings[0]) return null;
  return (
    <span class={`finding-count ${findings[0].level}`}>
      {findings.length}
      <span class="unseen"> to look at</span>
    </span>
  );
}
