/** The fields in which a kit is chosen. */
import { useSignal, type Signal } from "@preact/signals";
import { Alert } from "../ui/ErrorMessage";
import { Checkbox } from "../ui/Fields";
import { capital, counted } from "../words";
import { copiesOf, MOST_COPIES, type Copies } from "./choices";
import type { Cell, LaidOut } from "./kit";
import { INCH, rounded } from "./paper";

const PRESETS: [label: string, size: number][] = [
  ["¾ in", 19.05],
  ["1 in", 25.4],
  ["1¼ in", 31.75],
  ["1½ in", 38.1],
  ["2 in", 50.8],
  ["16 mm", 16],
  ["20 mm", 20],
  ["30 mm", 30],
  ["40 mm", 40],
  ["60 mm", 60],
];

interface NumberProps {
  value: number;
  /** With the number, or NaN while the field holds none. */
  onChange: (value: number) => void;
  /** It counts things, up to this many, and passes on nothing else. */
  most?: number;
  name?: string;
}

/** What is being typed stays as it is until the field is left. */
export function NumberField({ value, onChange, most, name }: NumberProps) {
  const typed = useSignal<string | null>(null);
  const take = ({ value: text, valueAsNumber: number }: HTMLInputElement) => {
    typed.value = text;
    if (most === undefined) onChange(number);
    else if (number >= 1) onChange(Math.min(Math.floor(number), most));
  };
  return (
    <input
      type="number"
      {...(most === undefined ? { step: "any", min: 0 } : { min: 1, max: most })}
      aria-label={name}
      value={typed.value ?? (Number.isNaN(value) ? "" : value)}
      onInput={({ currentTarget }) => take(currentTarget)}
      onBlur={() => (typed.value = null)}
    />
  );
}

export function SizeFields({ cell, value: size, onChange }: NumberProps & { cell: Cell }) {
  return (
    <fieldset class="kit-size">
      <legend>
        {capital(cell)} size{cell === "hex" && ", across the flats"}
        {cell === "place" && ", with room for four counters"}
      </legend>
      <div class="switch">
        {PRESETS.map(([label, preset]) => (
          <button key={label} aria-pressed={preset === size} onClick={() => onChange(preset)}>
            {label}
          </button>
        ))}
      </div>
      <div class="row">
        <label>
          <NumberField value={rounded(size, 2)} onChange={onChange} /> millimetres
        </label>
        <label>
          <NumberField value={rounded(size / INCH, 2)} onChange={(inches) => onChange(rounded(inches * INCH, 3))} />{" "}
          inches
        </label>
      </div>
    </fieldset>
  );
}

export function PartFields({ parts, copies }: { parts: LaidOut[]; copies: Signal<Copies> }) {
  return (
    <fieldset class="kit-parts">
      <legend>
        Parts <span>Copies</span>
      </legend>
      {parts.map(({ part, pages, refusal }) => {
        const count = copiesOf(copies.value, part);
        const set = (wanted: number) => (copies.value = { ...copies.value, [part.id]: wanted });
        return (
          <div key={part.id}>
            <Checkbox checked={count > 0} onChange={() => set(count > 0 ? 0 : 1)}>
              <span>
                <b>{part.name}</b> {pages.length > 0 && <small>{counted(pages.length, "page")}</small>}
                <small class="about">{part.about}</small>
              </span>
            </Checkbox>
            {count > 0 && (
              <NumberField name={`Copies of ${part.name}`} value={count} most={MOST_COPIES} onChange={set} />
            )}
            {count > 0 && refusal && <Alert>{refusal}</Alert>}
          </div>
        );
      })}
    </fieldset>
  );
}
