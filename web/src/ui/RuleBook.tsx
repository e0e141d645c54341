import { signal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Book } from "../../tools/rulebook";
import type { Refusal } from "../net/api";
import { readRuleLink, ruleHash, type RulePlace } from "../net/links";
import { Dialog } from "./Dialog";
import { useLoaded } from "./hooks";

const BOOKS = import.meta.glob<Book>("../../../docs/rules/*.md");

export async function openBook(game: string): Promise<Book | undefined> {
  return BOOKS[`../../../docs/rules/${game}.md`]?.();
}

export const openRule = signal<RulePlace | null>(null);
export const CurrentGame = createContext("");

/** The book opens over the page, so the address, which holds the seat's token, stays as it is. */
function openInPlace(event: MouseEvent): void {
  const place = readRuleLink((event.target as Element).closest("a")?.hash ?? "");
  if (!place || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  openRule.value = place;
}

export function RuleLink({ rule }: { rule: string | undefined }) {
  const game = useContext(CurrentGame);
  if (!rule) return null;
  return (
    <a class="rule" href={ruleHash({ game, rule })} aria-label={`Rule ${rule}`} onClick={openInPlace}>
      {rule}
    </a>
  );
}

export function BookLink({ children, class: look }: { children: ComponentChildren; class?: string }) {
  return (
    <a class={look} href={ruleHash({ game: useContext(CurrentGame) })} onClick={openInPlace}>
      {children}
    </a>
  );
}

export function ErrorMessage({ refusal }: { refusal: Refusal | null | undefined }) {
  if (!refusal) return null;
  return (
    <p class="why" role="alert">
      {refusal.message} <RuleLink rule={refusal.rule} />
    </p>
  );
}

function Pages({ game, rule }: RulePlace) {
  const pages = useRef<HTMLDivElement>(null);
  const { value: html, error } = useLoaded(
    async () => (await openBook(game))?.html ?? "<p>There is no such rule book.</p>",
    game,
  );
  useEffect(() => {
    const target = pages.current?.querySelector(`#rule-${rule ?? ""}`);
    target?.classList.add("cited");
    target?.scrollIntoView({ block: "center" });
    return () => target?.classList.remove("cited");
  }, [html, rule]);
  if (error) return <ErrorMessage refusal={error} />;
  // The HTML is our own, made from the manual when the client is built.
  return <div ref={pages} class="book" onClick={openInPlace} dangerouslySetInnerHTML={{ __html: html ?? "" }} />;
}

export function RuleBook() {
  const place = openRule.value;
  if (!place) return null;
  return (
    <Dialog title="Rule book" wide onClose={() => (openRule.value = null)}>
      <Pages {...place} />
    </Dialog>
  );
}
