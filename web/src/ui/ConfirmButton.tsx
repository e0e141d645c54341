import { useSignal } from "@preact/signals";

interface Props {
  label: string;
  warning: string;
  /** Whatever else the answer is about, such as the turn and phase. */
  about?: string;
  onConfirm: () => void;
}

const focus = (button: HTMLButtonElement | null) => button?.focus();

function Question({ label, warning, onConfirm }: Props) {
  const asked = useSignal(false);
  if (!asked.value) return <button onClick={() => (asked.value = true)}>{label}</button>;
  return (
    <div class="confirmation" role="alert">
      <p>{warning}</p>
      <div class="row">
        <button
          class="primary"
          ref={focus}
          onClick={() => {
            asked.value = false;
            onConfirm();
          }}
        >
          Yes, {label.charAt(0).toLowerCase() + label.slice(1)}
        </button>
        <button onClick={() => (asked.value = false)}>No</button>
      </div>
    </div>
  );
}

/** For a step that cannot be taken back: the first click only says what it would do. It closes if any of that changes. */
export function ConfirmButton(props: Props) {
  return <Question key={JSON.stringify([props.label, props.warning, props.about])} {...props} />;
}
