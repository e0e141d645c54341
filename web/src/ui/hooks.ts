import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { asRefusal, call, type Refusal } from "../net/api";
import { whilePending } from "../net/pending";
import type { ScenarioList } from "../wire";

/** Loads something once, and again when `key` changes or `retry` is called. */
export function useLoaded<Value>(load: () => Promise<Value>, key: unknown = null) {
  const [state, attempt] = [useSignal<{ value?: Value; error?: Refusal }>({}), useSignal(0)];
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && (state.value = { value }),
      (error: unknown) => isCurrent && (state.value = { error: asRefusal(error) }),
    );
    return () => (isCurrent = false);
  }, [key, attempt.value]);
  return { ...state.value, retry: () => attempt.value++ };
}

export function useScenarios() {
  return useLoaded(() => call<ScenarioList>("/scenarios"));
}

/** The tab's title: the parts, and then the program's name. */
export function useTitle(...parts: string[]): void {
  const title = [...parts, "Hexumpire"].join(" · ");
  useEffect(() => void (document.title = title), [title]);
}

/** Runs `step` now, and again after each delay in milliseconds that it gives. It returns a function that stops it. */
export function poll(step: (isStopped: () => boolean) => Promise<number | undefined>): () => void {
  let [isStopped, timer] = [false, 0];
  const run = async () => {
    const delay = await step(() => isStopped);
    if (!isStopped && delay !== undefined) timer = window.setTimeout(() => void run(), delay);
  };
  void run();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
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

type Events = DocumentEventMap & WindowEventMap;

/** Listens on the document, or on the window for an event that only that has. */
export function useListener<Name extends keyof Events>(name: Name, listen: (event: Events[Name]) => void) {
  const latest = useRef(listen);
  latest.current = listen;
  // At once, and only once: a listener that is replaced while its event is under way is never called.
  useLayoutEffect(() => {
    const target: EventTarget = `on${name}` in document ? document : window;
    const listener = (event: Event) => latest.current(event as Events[Name]);
    target.addEventListener(name, listener);
    return () => target.removeEventListener(name, listener);
  }, [name]);
}

/** Tells of the element's width at first, and whenever its size changes. */
export function useResize(element: RefObject<Element>, onResize: (width: number) => void): void {
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => onResize(entry?.contentRect.width ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
}
