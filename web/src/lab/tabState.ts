import { useSignal, useSignalEffect, type Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";

/** A signal whose value outlasts a reload of this tab. `name` must not change, and `isSound` vets what comes back. */
export function useTabState<Value>(
  name: string,
  initial: Value,
  isSound: (kept: Value) => boolean = () => true,
): Signal<Value> {
  const key = `hexumpire.tab.${name}`;
  const first = useMemo(() => {
    try {
      const text = sessionStorage.getItem(key);
      const kept = text === null ? initial : (JSON.parse(text) as Value);
      return isSound(kept) ? kept : initial;
    } catch {
      return initial;
    }
  }, []);
  const state = useSignal(first);
  useSignalEffect(() => {
    const text = JSON.stringify(state.value);
    try {
      if (text === JSON.stringify(initial)) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, text);
    } catch {
      // The signal still holds it.
    }
  });
  return state;
}
