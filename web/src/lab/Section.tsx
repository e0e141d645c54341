import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { gamesText } from "./format";
import type { Findings, Variant } from "./wire";

interface Props {
  title: string;
  /** The games that its rates come from. */
  of?: { findings: Findings; point?: Variant };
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
            {gamesText((of.point ?? of.findings).games)}, {of.findings.bots_text}
          </small>
        )}
      </header>
      {children}
    </section>
  );
}
