import { signal } from "@preact/signals";
import { createContext, type ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Book } from "../../tools/rulebook";
import { ROUTES, type RulePlace } from "../net/links";
import type { ScenarioInfo } from "../wire";

const BOOKS = import.meta.glob<Book>("../../../docs/rules/*.md");

export async function openBook(game: string): Promise<Book | undefined> {
  return BOOKS[`../../../docs/rules/${game}.md`]?.();
}

/** The book begins with the own rules of the `scenario` that it was opened from. */
export const openRule = signal<(RulePlace & { scenario?: ScenarioInfo | undefined }) | undefined>(undefined);
export const CurrentGame = createContext("");
export const CurrentScenario = createContext<ScenarioInfo | undefined>(undefined);

/** The book opens over the page, so the address stays as it is. */
export function openInPlace(event: MouseEvent, scenario: ScenarioInfo | undefined): void {
  const place = ROUTES.rules.read((event.target as Element).closest("a")?.hash ?? "");
  if (!place || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  openRule.value = { ...place, scenario: scenario?.game === place.game ? scenario : undefined };
}

export function RuleLink({ rule }: { rule: string | undefined }) {
  const [game, scenario] = [useContext(CurrentGame), useContext(CurrentScenario)];
  if (!rule) return null;
  return (
    <a
      class="rule"
      href={ROUTES.rules.hash({ game, rule })}
      aria-label={`Rule ${rule}`}
      onClick={(event) => openInPlace(event, scenario)}
    >
      {rule}
    </a>
  );
}

export function BookLink({ children, class: look }: { children: ComponentChildren; class?: string }) {
  const [game, scenario] = [useContext(CurrentGame), useContext(CurrentScenario)];
  return (
    <a class={look} href={ROUTES.rules.hash({ game })} onClick={(event) => openInPlace(event, scenario)}>
      {children}
    </a>
  );
}
