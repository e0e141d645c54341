import { useSignal } from "@preact/signals";

/** For a step that cannot be taken back: the first click only says what it would do. */
export function Twice({ label, warning, onSure }: { label: string; warning: string; onSure: () => void }) {
  const asked = useSignal(false);
  if (!asked.value) return <button onClick={() => (asked.value = true)}>{label}</button>;
  return (
    <div class="twice" role="alert">
      <p>{warning}</p>
      <div class="row">
        <button
          class="primary"
          ref={(button) => button?.focus()}
          onClick={() => {
            asked.value = false;
            onSure();
          }}
        >
          Yes, {label.charAt(0).toLowerCase() + label.slice(1)}
        </button>
        <button onClick={() => (asked.value = false)}>No</button>
      </div>
    </div>
  );
}
