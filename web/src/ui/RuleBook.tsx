import { signal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Book } from "../../tools/rulebook";
import { ROUTES, type RulePlace } from "../net/links";

const BOOKS = import.meta.glob<Book>("../../../docs/rules/*.md");

export async function openBook(game: string): Promise<Book | undefined> {
  return BOOKS[`../../../docs/rules/${game}.md`]?.();
}

export const openRule = signal<RulePlace | undefined>(undefined);
export const CurrentGame = createContext("");

/** The book opens over the page, so the address stays as it is. */
export function openInPlace(event: MouseEvent): void {
  const place = ROUTES.rules.read((event.target as Element).closest("a")?.hash ?? "");
  if (!place || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  openRule.value = place;
}

export function RuleLink({ rule }: { rule: string | undefined }) {
  const game = useContext(CurrentGame);
  if (!rule) return null;
  return (
    <a class="rule" href={ROUTES.rules.hash({ game, rule })} aria-label={`Rule ${rule}`} onClick={openInPlace}>
      {rule}
    </a>
  );
}

export function BookLink({ children, class: look }: { children: ComponentChildren; class?: string }) {
  return (
    <a class={look} href={ROUTES.rules.hash({ game: useContext(CurrentGame) })} onClick={openInPlace}>
      {children}
    </a>
  );
}
