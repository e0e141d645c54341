import type { Signal } from "@preact/signals";
import type { Refusal } from "../net/api";
import { CloseButton } from "./Fields";
import { RuleLink } from "./RuleBook";

/** Nothing, while there is no refusal. With `retry`, a button to try again follows it. */
export function ErrorMessage({ refusal, retry }: { refusal: Refusal | null | undefined; retry?: () => void }) {
  if (!refusal) return null;
  return (
    <>
      <p class="why" role="alert">
        {refusal.message} <RuleLink rule={refusal.rule} />
      </p>
      {retry && <button onClick={retry}>Try again</button>}
    </>
  );
}

/** The same over a board, until it is dismissed. */
export function ErrorToast({ refusal }: { refusal: Signal<Refusal | null> }) {
  if (!refusal.value) return null;
  return (
    <div class="toast refusal">
      <ErrorMessage refusal={refusal.value} />
      <CloseButton label="Dismiss" onClick={() => (refusal.value = null)} />
    </div>
  );
}
