/** The forms in which a game explains itself beside its board. */
import type { ComponentChildren } from "preact";
import { RuleLink } from "../ui/RuleBook";

export function RuleNote({ rule, children }: { rule: string | undefined; children: ComponentChildren }) {
  return (
    <p class="aside">
      {children} <RuleLink rule={rule} />
    </p>
  );
}

/** For a newcomer. */
export function Tips({ tips }: { tips: { rule: string; text: string }[] }) {
  return (
    <ul class="advice aside">
      {tips.map(({ rule, text }) => (
        <li key={rule}>
          {text} <RuleLink rule={rule} />
        </li>
      ))}
    </ul>
  );
}

export interface KeyItemProps {
  text: string;
  rule: string;
  /** The board's own art. */
  children: ComponentChildren;
}

/** A line of the key to a map. */
export function KeyItem({ viewBox, text, rule, children }: KeyItemProps & { viewBox: string }) {
  return (
    <li>
      <svg viewBox={viewBox} aria-hidden="true">
        {children}
      </svg>
      <p>
        {text} <RuleLink rule={rule} />
      </p>
    </li>
  );
}

export function KeyboardHelp({ text }: { text: string }) {
  return (
    <details>
      <summary>Keyboard</summary>
      <p>{text} Zoom with + and −, and fit with 0.</p>
    </details>
  );
}
