import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { grouped } from "./figures";
import type { Findings, Point } from "./wire";

interface Props {
  title: string;
  /** The games that its rates come from. */
  of?: { findings: Findings; point?: Point };
  children: ComponentChildren;
}

export function Section({ title, of, children }: Props) {
  const heading = useId();
  return (
    <section aria-labelledby={heading}>
      <header>
        <h2 id={heading}>{title}</h2>
        {of && (
          <small>
            {grouped((of.point ?? of.findings).games)} games, {of.findings.bots_text}
          </small>
        )}
      </header>
      {children}
    </section>
  );
}
