/** In place of a page whose address was copied from another browser's address bar, or from a printed sheet. */
import { transport } from "../net/transport";
import { useTitle } from "../ui/hooks";
import { NeedsServer } from "../ui/NeedsServer";
import { NoticePage } from "../ui/NoticePage";
import { PasteLink } from "./PasteLink";

export function UnknownAliasPage() {
  useTitle();
  return (
    <NoticePage title="This address opens only in the browser that it came from">
      {transport.inBrowser ? (
        <NeedsServer>
          A game or study is kept by the browser in which it began. To bring a game here, save it to a file there, and
          load that from the front page.
        </NeedsServer>
      ) : (
        <>
          <p>
            An address holds no secret, so that it is safe on paper and on a projector. To open it here, follow the link
            or scan the QR code that you were given. The other browser has it too, under “Share” or under “My link” in
            the game’s menu.
          </p>
          <PasteLink label="Have the link? Paste it here." />
        </>
      )}
      <a class="button" href="#/">
        Front page
      </a>
    </NoticePage>
  );
}
