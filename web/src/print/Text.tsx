/** What the written pages are made of. */
import type { ComponentChildren } from "preact";
import type { Point } from "../art/plane";
import { upTo } from "./paper";

/** A line that is false does not apply to this scenario. */
export type RuleLine = [rule: string, text: ComponentChildren] | false;

/** Sentences, less those that do not apply. */
export function sentences(...sentences: (string | false)[]): string {
  return sentences.filter(Boolean).join(" ");
}

/** Some of the rules in brief, each with its number in the rule book. */
export function Topic({ name, lines, children }: { name: string; lines: RuleLine[]; children?: ComponentChildren }) {
  const shown = lines.filter((line) => line !== false).filter(([, text]) => text);
  if (shown.length === 0 && !children) return null;
  return (
    <div class="topic">
      <h3>{name}</h3>
      {shown.map(([rule, text], at) => (
        <p key={at}>
          {text} <cite>{rule}</cite>
        </p>
      ))}
      {children}
    </div>
  );
}

interface TableProps {
  heads: ComponentChildren[];
  rows: ComponentChildren[][];
  /** The columns that hold words, from 0. The others are centred. */
  wordy?: number[];
  /** Rows to fill in by hand, after those that are given. */
  blanks?: number;
  /** It is for writing in, so it is ruled both ways. */
  form?: boolean;
}

export function PrintedTable({ heads, rows, wordy = [0], blanks = 0, form = blanks > 0 }: TableProps) {
  const look = (column: number) => (wordy.includes(column) ? "wordy" : undefined);
  return (
    <table class={form ? "form" : undefined}>
      <thead>
        <tr>
          {heads.map((head, column) => (
            <th key={column} class={look(column)}>
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows, ...upTo(blanks).map((): ComponentChildren[] => [])].map((row, at) => (
          <tr key={at}>
            {heads.map((_, column) => (
              <td key={column} class={look(column)}>
                {row[column]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const MOST_BOXES = 30;

/** Boxes to tick off. Too many to draw are given as a number. */
export function Boxes({ count, counting = false }: { count: number; counting?: boolean }) {
  if (count > MOST_BOXES) return <>____ of {count}</>;
  return (
    <span class={counting ? "ticks counting" : "ticks"}>
      {upTo(count).map((n) => (
        <i key={n}>{counting && n}</i>
      ))}
    </span>
  );
}

/** A row of things to write in. */
export function Blanks({ names }: { names: string[] }) {
  return (
    <p class="blanks">
      {names.map((name) => (
        <span key={name}>{name}</span>
      ))}
    </p>
  );
}

/** Some of the board's art among words. `reach` is how far it goes from the origin. */
export function InlineArt({ reach, children }: { reach: number; children: ComponentChildren }) {
  return (
    <svg class="sign" viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden="true">
      {children}
    </svg>
  );
}

/** A square cut from a map, for its key. */
export function Swatch({ at: { x, y }, children }: { at: Point; children: ComponentChildren }) {
  return (
    <svg class="sign sample" viewBox={`${x - 20} ${y - 20} 40 40`} aria-hidden="true">
      {children}
    </svg>
  );
}
