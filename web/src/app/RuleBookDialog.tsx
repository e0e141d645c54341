import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { ErrorMessage } from "../ui/ErrorMessage";
import { useLoaded } from "../ui/hooks";
import { openBook, openInPlace, openRule } from "../ui/RuleBook";

function Pages({ game, rule, scenario }: NonNullable<typeof openRule.value>) {
  const pages = useRef<HTMLDivElement>(null);
  const { value: html, error } = useLoaded(
    async () => (await openBook(game))?.html ?? "<p>There is no such rule book.</p>",
    game,
  );
  const own = scenario?.rule_book ?? [];
  // A rule is first shown with this scenario's numbers, and from there in full.
  const cite = (isOwnFirst: boolean, wanted: string | undefined) => {
    const find = (selector: string) => pages.current?.querySelector(selector);
    const name = CSS.escape(wanted ?? "");
    const target = (isOwnFirst && wanted ? find(`[data-rule="${name}"]`) : null) ?? find(`#rule-${name}`);
    find(".cited")?.classList.remove("cited");
    target?.classList.add("cited");
    target?.scrollIntoView({ block: "center" });
  };
  useEffect(() => cite(true, rule), [html, rule]);
  if (error) return <ErrorMessage refusal={error} />;
  return (
    <div ref={pages}>
      {own.length > 0 && (
        <section class="book own-rules">
          <h2>The rules of {scenario?.title}</h2>
          <p class="aside">Where these differ from the general rules below, they hold.</p>
          {own.map(({ title, rule, text }, at) => (
            <p key={at} data-rule={rule}>
              <strong>{title}.</strong> {text}{" "}
              {html?.includes(`id="rule-${rule}"`) ? (
                <button class="rule" onClick={() => cite(false, rule)}>
                  {rule} in full
                </button>
              ) : (
                <small>{rule}</small>
              )}
            </p>
          ))}
        </section>
      )}
      {/* The HTML is our own, made from the manual when the client is built. */}
      <div
        class="book"
        onClick={(event) => openInPlace(event, scenario)}
        dangerouslySetInnerHTML={{ __html: html ?? "" }}
      />
    </div>
  );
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
