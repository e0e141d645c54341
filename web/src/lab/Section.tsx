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

/** It scrolls sideways where it is too wide. The children are its rows. */
export function WideTable({ heads, look, children }: { heads: string[]; look?: string; children: ComponentChildren }) {
  return (
    <div class="wide-table" tabIndex={0}>
      <table class={look}>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
