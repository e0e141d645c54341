import { useEffect, useRef } from "preact/hooks";
import type { RulePlace } from "../net/links";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useLoaded } from "../ui/hooks";
import { openBook, openInPlace, openRule } from "../ui/RuleBook";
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

export function RuleBookDialog() {
  const place = openRule.value;
  if (!place) return null;
  return (
    <Dialog title="Rule book" wide onClose={() => (openRule.value = undefined)}>
      <Pages {...place} />
    </Dialog>
  );
}
