/**
 * Lets the browser's Back close whatever lies over the page. Each overlay gets an entry in the history, at the same
 * address. One that is closed in another way leaves its entry, since going back would race with a link that it has
 * followed; Back later passes over that.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

interface Marks {
  /** How many overlays this entry stands for. */
  overlays?: number;
  /** The next entry was made for an overlay. */
  covered?: boolean;
}

/** How to close each, from the bottom up. */
const open: { current: () => void }[] = [];

let hasJustClosed = false;

const marks = () => (history.state ?? {}) as Marks;

function onPopState(): void {
  const { overlays = 0, covered } = marks();
  hasJustClosed = false;
  if (!covered) return;
  history.replaceState({ ...marks(), covered: false }, "");
  const closing = open.splice(overlays).reverse();
  for (const close of closing) close.current();
  hasJustClosed = closing.length > 0;
  if (!hasJustClosed) history.back();
}

/** A page may have changed its address under the overlay, as a replay does. */
function onHashChange({ oldURL }: HashChangeEvent): void {
  if (hasJustClosed) history.replaceState(history.state, "", oldURL);
}

/** Adds an entry to the history without following it. */
export function pushAddress(hash: string): void {
  history.pushState({ ...marks(), overlays: 0 }, "", hash);
}

export function closeOverlaysOnBack(): void {
  addEventListener("popstate", onPopState);
  addEventListener("hashchange", onHashChange, true);
}

export function useBackToClose(onClose: () => void, isOpen = true): void {
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    if (!isOpen) return undefined;
    const [overlays, below] = [open.push(close), marks()];
    if ((below.overlays ?? 0) < overlays) {
      history.replaceState({ ...below, covered: true }, "");
      history.pushState({ ...below, covered: false, overlays }, "");
    }
    return () => {
      if (open.includes(close)) open.splice(open.indexOf(close), 1);
    };
  }, [isOpen]);
}
