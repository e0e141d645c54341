import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Refusal } from "../net/api";
import { CloseButton } from "./Fields";
import { RuleLink } from "./RuleBook";

export function Alert({ children }: { children: ComponentChildren }) {
  return (
    <p class="why" role="alert">
      {children}
    </p>
  );
}

/** Nothing, while there is no refusal. With `retry`, a button to try again follows it. */
export function ErrorMessage({ refusal, retry }: { refusal: Refusal | null | undefined; retry?: () => void }) {
  if (!refusal) return null;
  return (
    <>
      <Alert>
        {refusal.message} <RuleLink rule={refusal.rule} />
      </Alert>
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
