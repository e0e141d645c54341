import type { Refusal } from "../net/api";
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
