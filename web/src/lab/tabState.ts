import { useSignal, useSignalEffect, type Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { isSame, parsed } from "../storage/json";
import { SafeLocalStorage } from "../storage/local";

const tabStorage = new SafeLocalStorage(() => sessionStorage);

/** A signal whose value outlasts a reload of this tab. `name` must not change, and `isValid` checks what is read back. */
export function useTabState<Value>(
  name: string,
  initial: Value,
  isValid: (kept: Value) => boolean = () => true,
): Signal<Value> {
  const key = `hexumpire.tab.${name}`;
  const first = useMemo(() => {
    const kept = parsed(tabStorage.get(key)) as Value | undefined;
    try {
      return kept !== undefined && isValid(kept) ? kept : initial;
    } catch {
      return initial;
    }
  }, []);
  const state = useSignal(first);
  useSignalEffect(() => void tabStorage.set(key, isSame(state.value, initial) ? undefined : state.value));
  return state;
}
