/** In place of a game that a link does not open. */
import { NoticePage } from "../ui/NoticePage";
export function LinkErrorPage({ why, busy, retry }: { why: string; busy?: boolean; retry?: () => void }) {
  return (
    <NoticePage title={busy ? "The referee cannot open the game just now" : "This link does not open a game"}>
      <p role="alert">{why}</p>
      <p class="row">
        {retry && <button onClick={retry}>Try again</button>}
        <a class="button primary" href="#/">
          Front page
        </a>
      </p>
    </NoticePage>
  );
}
