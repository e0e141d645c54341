import mark from "../art/favicon.svg";
import { Glyph } from "../art/Glyph";
import { BookLink } from "./RuleBook";

/** The head of a page that is not a game. */
export function PageBar({ title }: { title: string }) {
  return (
    <header class="bar page-bar">
      <a href="#/" aria-label="Front page">
        <img src={mark} alt="" width="28" height="28" />
      </a>
      <h1>{title}</h1>
      <BookLink class="button quiet">
        <Glyph name="book" /> Rules
      </BookLink>
    </header>
  );
}
