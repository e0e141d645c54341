/** The scenario's own rule book: its mechanics with their numbers, and its house rules. */
import { numbered, type Page } from "../../../print/kit";
import { Topic } from "../../../print/Text";
import type { Paragraph } from "../../../wire";
import type { Scenario } from "../wire";

/** What two columns hold at the usual size of type. */
const LINES_ON_A_PAGE = 100;
const LETTERS_ON_A_LINE = 58;

function linesOf({ text }: Paragraph): number {
  return text.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / LETTERS_ON_A_LINE), 2);
}

export function ownRules({ rule_book }: Scenario): Page[] {
  const pages: Paragraph[][] = [];
  let room = 0;
  for (const paragraph of rule_book) {
    if (linesOf(paragraph) > room) {
      pages.push([]);
      room = LINES_ON_A_PAGE;
    }
    pages.at(-1)?.push(paragraph);
    room -= linesOf(paragraph);
  }
  const bodies = pages.map((paragraphs) => (
    <div class="columns">
      {paragraphs.map(({ title, rule, text }, at) => (
        <Topic key={at} name={title} lines={text.split("\n").map((line, n) => [n === 0 ? rule : "", line])} />
      ))}
    </div>
  ));
  return numbered("Its own rules", bodies);
}
