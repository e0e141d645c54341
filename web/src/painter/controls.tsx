/** The painter's small controls. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { numberOf } from "../drafts/tomlData";
import type { TomlValue } from "../drafts/wire";
import { useListener } from "../ui/hooks";

interface TextEntryProps {
  label: string;
  value: string;
  onEnter: (text: string) => void;
  type?: "text" | "number";
  placeholder?: string;
  /** Takes the focus when it appears, except on a touch screen. */
  autoFocus?: boolean;
}

function backToMap(from: Element): void {
  from.closest(".painter")?.querySelector<HTMLElement>(".viewport")?.focus();
}

/** Reports its text only when typing is over, so that a name is one step to undo. */
export function TextEntry({ label, value, onEnter, type = "text", placeholder, autoFocus = false }: TextEntryProps) {
  const typed = useSignal<string | null>(null);
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!autoFocus || !matchMedia("(pointer: fine)").matches) return;
    input.current?.focus();
    input.current?.select();
  }, []);
  const enter = () => {
    const text = typed.peek()?.trim();
    typed.value = null;
    if (text !== undefined && text !== value) onEnter(text);
  };
  // A tap on a button, or a stroke on the map, need not take the focus away.
  useListener("pointerdown", ({ target }) => target !== input.current && enter());
  // Nor does closing the tab.
  useListener("visibilitychange", enter);
  return (
    <label class={`painter-entry ${type}`}>
      {label}
      <input
        ref={input}
        type={type}
        inputMode={type === "number" ? "numeric" : undefined}
        autocomplete="off"
        placeholder={placeholder}
        value={typed.value ?? value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={enter}
        onBlur={enter}
        data-settled={typed.value === null}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Escape") typed.value = null;
          if (key === "Escape" || (key === "Enter" && autoFocus)) backToMap(currentTarget);
        }}
      />
    </label>
  );
}

/** Undefined for a blank. */
export function numberIn(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}

type NumberProps = Pick<TextEntryProps, "label" | "placeholder"> & { onEnter: (value: number | undefined) => void };

export function NumberEntry({ value, onEnter, ...rest }: NumberProps & { value: TomlValue | undefined }) {
  return (
    <TextEntry
      {...rest}
      type="number"
      value={String(numberOf(value) ?? "")}
      onEnter={(text) => onEnter(numberIn(text))}
    />
  );
}

export function ToggleButton(props: { on: boolean; onPick: () => void; children: ComponentChildren }) {
  return (
    <button aria-pressed={props.on} onClick={props.onPick}>
      {props.children}
    </button>
  );
}

const ICONS = {
  Move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  Terrain: "M20 4l-8 6 2 2zM11 13c-4-1-3 5-7 6 5 2 9-1 7-6z",
  Heights: "M2 19L9 6l4 7 3-4 6 10z",
  Roads: "M4 21L9 3M20 21L15 3M12 5v2M12 11v2M12 17v3",
  Lines: "M2 15l4-7h7l4 7h5M13 8l3-5",
  Sites: "M6 21V4h12l-3 4 3 4H6",
  Photo: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6",
  Map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  redo: "M16 5l5 5-5 5M21 10H10a5 5 0 000 10h3",
  eraser: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M11 20h9",
  clockwise: "M20 4v5h-5M20 9a8 8 0 100 6",
  anticlockwise: "M4 4v5h5M4 9a8 8 0 110 6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
