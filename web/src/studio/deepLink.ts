/** Takes the designer to the field that a link names. */
import type { Signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Draft } from "../drafts/draft";
import type { StudioTarget } from "../net/links";
import type { Setting } from "../wire";
import type { Destination } from "./studioClient";
import { studioOf, tabsOf } from "./studios";

/** Some fields appear only once the referee has answered. It returns a function that stops the wait. */
function revealWhenThere({ field: selector, isFolded }: Destination): () => void {
  const reveal = () => {
    const field = document.querySelector<HTMLElement>(`.studio > main ${selector}`);
    if (!field) return;
    observer.disconnect();
    field.dataset.linked = "";
    if (isFolded) field.querySelector<HTMLElement>('[aria-expanded="false"]')?.click();
    field.scrollIntoView({ block: "center" });
    // On a phone the keyboard would cover it.
    if (matchMedia("(hover: hover)").matches)
      field.querySelector<HTMLElement>("input, select")?.focus({ preventScroll: true });
  };
  const observer = new MutationObserver(reveal);
  observer.observe(document.body, { childList: true, subtree: true });
  reveal();
  return () => observer.disconnect();
}

/** The selector for an element with that `data-field`. */
export function fieldNamed(name: string): string {
  return `[data-field=${JSON.stringify(name)}]`;
}

/** As the lab's counts spell a name. */
export function labKey(name = ""): string {
  return name.trim().toLowerCase().replace(/[ _]/g, "-");
}

function destinationOf(target: StudioTarget, draft: Draft, settings: Setting[]): Destination | undefined {
  if (target.kind !== "setting") return studioOf(draft.game)?.destinationOf(target, draft);
  const setting = settings.find(({ key }) => key === target.name);
  const tab = setting && tabsOf(draft).find((each) => each.hasSetting?.(setting));
  return { tab: tab?.id ?? "settings", field: fieldNamed(target.name) };
}

/** The target is looked up once, so that editing it does not lead somewhere else. */
export function useDeepLink(
  id: string,
  draft: Draft,
  settings: Setting[],
  target: StudioTarget | undefined,
  selected: Signal<number>,
) {
  const destination = useMemo(() => target && destinationOf(target, draft, settings), [JSON.stringify(target)]);
  useLayoutEffect(() => {
    if (destination?.selected !== undefined) selected.value = destination.selected;
    destination?.prepare?.(id);
  }, [destination]);
  const isOpen = (destination?.selected ?? selected.value) === selected.value;
  useEffect(() => (destination && isOpen ? revealWhenThere(destination) : undefined), [destination, isOpen]);
  return destination;
}
