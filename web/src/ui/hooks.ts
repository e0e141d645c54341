import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { asRefusal, type Refusal } from "../net/api";
import { gameHash, type SeatLink } from "../net/links";
import { whilePending } from "../net/pending";
import { Session } from "../net/session";

/** Loads something once, or again when `key` changes. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown = null) {
  const state = useSignal<{ value?: Value; error?: Refusal }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && (state.value = { value }),
      (error: unknown) => wanted && (state.value = { error: asRefusal(error) }),
    );
    return () => (wanted = false);
  }, [key]);
  return state.value;
}

/** Opens a link, and keeps it live until the component ends or another link has opened. A new `attempt` opens it again. */
export function useSession(link: SeatLink, attempt = 0) {
  const loaded = useLoaded(
    async () => {
      const session = await Session.open(link);
      return { session, scenario: await session.loadScenario() };
    },
    `${attempt} ${gameHash(link)}`,
  );
  useEffect(() => {
    loaded.value?.session.connect();
    return () => loaded.value?.session.close();
  }, [loaded.value]);
  useEffect(() => {
    const wake = () => document.hidden || loaded.value?.session.checkConnection();
    const events = ["visibilitychange", "pageshow", "online"];
    for (const name of events) addEventListener(name, wake, true);
    return () => events.forEach((name) => removeEventListener(name, wake, true));
  }, [loaded.value]);
  return loaded;
}

/** Runs a button's request, one at a time, and keeps its refusal to show. */
export function useTask() {
  const busy = useSignal(false);
  const error = useSignal<Refusal | null>(null);
  const run = (task: () => Promise<unknown>) => {
    if (busy.peek()) return;
    busy.value = true;
    error.value = null;
    whilePending(task())
      .catch((thrown: unknown) => (error.value = asRefusal(thrown)))
      .finally(() => (busy.value = false));
  };
  return { busy: busy.value, error: error.value, run };
}

export function useListener<Name extends keyof DocumentEventMap>(
  name: Name,
  listen: (event: DocumentEventMap[Name]) => void,
) {
  const latest = useRef(listen);
  latest.current = listen;
  // At once, and only once: a listener that is replaced while its event is under way never hears it.
  useLayoutEffect(() => {
    const hear = (event: DocumentEventMap[Name]) => latest.current(event);
    document.addEventListener(name, hear);
    return () => document.removeEventListener(name, hear);
  }, [name]);
}
