import { useSignal } from "@preact/signals";
import { secretHash, type SeatLink } from "../net/links";
import { transport } from "../net/transport";
import { LinkToShare } from "../ui/Sharing";

/** It is drawn only when asked for, since the players are looking at this screen for their own links. */
export function HostLink({ link: { id, token } }: { link: SeatLink }) {
  const isOpen = useSignal(false);
  if (transport.inBrowser) return null;
  const url = new URL(secretHash({ id, token }), location.href).href;
  return (
    <details onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>The host’s link</summary>
      <p>
        Keep a copy, to host from another device or if this browser forgets it. Whoever holds it can give away any seat,
        so it is not for the players.
      </p>
      {isOpen.value && <LinkToShare url={url} name="The host’s link" />}
    </details>
  );
}
