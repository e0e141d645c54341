/** Turns a rule book in docs/rules into HTML as the client is built. */
import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { Marked } from "marked";
import type { Plugin } from "vite";

const NUMBER = String.raw`[A-Z]\d{1,2}`;

const markdown = new Marked({
  renderer: {
    // The other pages of the manual are not served with the game.
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

/** Each rule gets the anchor `rule-K7`, and each mention of it a link. */
export function ruleBookHtml(game: string, text: string): string {
  const html = markdown
    .parse(text, { async: false })
    .replace(new RegExp(`<li>(\\s*(?:<p>)?)<strong>(${NUMBER})\\b`, "g"), '<li id="rule-$2">$1<strong>$2')
    .replace(new RegExp(`<tr>(\\s*<td[^>]*>(${NUMBER})</td>)`, "g"), '<tr id="rule-$2">$1')
    .replace(/<(\/?)h([1-5])>/g, (_, slash: string, level: string) => `<${slash}h${Number(level) + 1}>`);
  const mention = new RegExp(`<(?:strong|td[^>]*)>${NUMBER}\\b|<[^>]*>|\\b(${NUMBER})\\b`, "g");
  return html.replace(mention, (whole, rule?: string) =>
    rule && html.includes(`id="rule-${rule}"`) ? `<a href="#/rules/${game}/${rule}">${rule}</a>` : whole,
  );
}

/** The rules of one chapter that do not rest wholly on a published source. */
export interface Rulings {
  heading: string;
  ours: string[];
  partly: string[];
  unconfirmed: string[];
}

export interface Book {
  html: string;
  rulings: Rulings[];
}

/** From each rule's marks, such as "[R]" and "[B; details R]". */
export function rulingsOf(text: string): Rulings[] {
  const chapters = text.split(/^#+ /m).map((chapter) => {
    const rulings: Rulings = {
      heading: chapter.slice(0, chapter.indexOf("\n")),
      ours: [],
      partly: [],
      unconfirmed: [],
    };
    const start = new RegExp(String.raw`^(?=(?:- \*\*|\| )${NUMBER}\b)`, "m");
    // A rule runs on through its tables, up to the next.
    for (const rule of chapter.split(start).slice(1)) {
      const number = new RegExp(NUMBER).exec(rule)?.[0] ?? "";
      const marks = new Set(
        rule
          .match(/\[[^\]]*\](?!\()/g)
          ?.join()
          .match(/\b[SBbR]\b/g),
      );
      if (marks.has("R")) rulings[marks.size === 1 ? "ours" : "partly"].push(number);
      if (marks.has("b")) rulings.unconfirmed.push(number);
    }
    return rulings;
  });
  return chapters.filter(({ ours, partly, unconfirmed }) => [...ours, ...partly, ...unconfirmed].length > 0);
}

/** Each book becomes a module with the exports of a Book. */
export function ruleBooks(): Plugin {
  return {
    name: "rule-books",
    async load(id) {
      if (!id.endsWith(".md")) return null;
      this.addWatchFile(id);
      const text = await readFile(id, "utf8");
      const book: Book = { html: ruleBookHtml(basename(id, ".md"), text), rulings: rulingsOf(text) };
      return `export const { html, rulings } = ${JSON.stringify(book)};`;
    },
  };
}
