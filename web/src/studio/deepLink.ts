/** Takes the designer to the field that a link names. */
import type { Signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { StudioTarget } from "../net/links";
import { editorFor } from "../painter/MapEditorState";
import { mapOf } from "./maps";
import { destinationOf, type Destination } from "./targets";
import type { Draft } from "../drafts/wire";

/** Some fields appear only once the referee has answered. Gives a way to stop waiting. */
function revealWhenThere({ field: selector = "", isFolded }: Destination): () => void {
  const reveal = () => {
    const field = document.querySelector<HTMLElement>(`.studio > main ${selector}`);
    if (!field) return;
    observer.disconnect();
    field.dataset.sought = "";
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

/** It is looked for once, so that changing it there leads nowhere else. */
export function useDeepLink(
  id: string,
  draft: Draft,
  target: StudioTarget | undefined,
  selected: Signal<number>,
): Destination | undefined {
  const destination = useMemo(() => target && destinationOf(draft, target), [JSON.stringify(target)]);
  useLayoutEffect(() => {
    if (destination?.selected !== undefined) selected.value = destination.selected;
    if (!destination?.area) return;
    const editor = editorFor(id, "skirmish", mapOf(draft));
    editor.selectTool("Sites");
    editor.siteKind.value = destination.area.kind;
    editor.area.value = destination.area.index;
  }, [destination]);
  const isOpen = (destination?.selected ?? selected.value) === selected.value;
  useEffect(() => (destination?.field && isOpen ? revealWhenThere(destination) : undefined), [destination, isOpen]);
  return destination;
}
