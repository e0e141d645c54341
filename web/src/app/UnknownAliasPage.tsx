/** In place of a page whose address was copied from another browser's address bar, or from a printed sheet. */
import { useTitle } from "../ui/hooks";
import { NoticePage } from "../ui/NoticePage";
import { PasteLink } from "./PasteLink";

export function UnknownAliasPage() {
  useTitle();
  return (
    <NoticePage title="This address opens only in the browser that it came from">
      <p>
        An address holds no secret, so that it is safe on paper and on a projector. To open it here, follow the link or
        scan the QR code that you were given. The other browser has it too, under “Share” or under “My link” in the
        game’s menu.
      </p>
      <PasteLink label="Have the link? Paste it here." />
      <a class="button" href="#/">
        Front page
      </a>
    </NoticePage>
  );
}
