import type { ComponentChildren } from "preact";
import mark from "../art/favicon.svg";
import { Glyph } from "../art/Glyph";
import { BookLink, CurrentGame } from "./RuleBook";

/** A page that is not a game, under its top bar. Its rule links open the book of `game`. */
export function Page(props: { look: string; title: string; game: string | undefined; children: ComponentChildren }) {
  return (
    <CurrentGame.Provider value={props.game ?? ""}>
      <div class={props.look}>
        <header class="bar page-bar">
          <a href="#/" aria-label="Front page">
            <img src={mark} alt="" width="28" height="28" />
          </a>
          <h1>{props.title}</h1>
          <BookLink class="button quiet">
            <Glyph name="book" /> Rules
          </BookLink>
        </header>
        {props.children}
      </div>
    </CurrentGame.Provider>
  );
}
