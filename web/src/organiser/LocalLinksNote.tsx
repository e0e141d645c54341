import { isLocalLink } from "../net/links";
import { reachable, serverState } from "../net/server";
import { openDialog } from "./openDialog";

/** Nothing, unless one of the links would open only on the serving computer. `what` names them. */
export function LocalLinksNote({ urls, what }: { urls: (string | undefined)[]; what: string }) {
  if (!urls.some((url) => url && isLocalLink(reachable(url)))) return null;
  return (
    <div class="note row">
      <p>These {what} work only on this computer.</p>
      {serverState.value?.organiser ? (
        <button onClick={() => (openDialog.value = "phones")}>Let phones join…</button>
      ) : (
        <p>To change that, use “Let phones join” on the page that Hexumpire opens when you start it.</p>
      )}
    </div>
  );
}
