import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface NumberProps {
  label: ComponentChildren;
  value: number;
  min: number;
  max?: number | undefined;
  /** In a longer form, where a number that was only typed would be taken for entered. */
  setsOnLeaving?: boolean;
  onSet: (value: number) => void;
}

export function NumberForm({ label, value, min, max, setsOnLeaving = false, onSet }: NumberProps) {
  const typed = useSignal<string | null>(null);
  const set = (event: Event) => {
    event.preventDefault();
    if (typed.value !== null && Number(typed.value) !== value) onSet(Number(typed.value));
    typed.value = null;
  };
  return (
    <form class="correction" onSubmit={set}>
      <label>
        {label}
        <input
          type="number"
          required
          {...{ min, max }}
          value={typed.value ?? value}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          onChange={(event) => setsOnLeaving && event.currentTarget.reportValidity() && set(event)}
        />
      </label>
      {!setsOnLeaving && <button disabled={Number(typed.value ?? value) === value}>Set</button>}
    </form>
  );
}
