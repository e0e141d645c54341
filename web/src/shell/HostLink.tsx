import { useSignal } from "@preact/signals";
import { isLocalLink, secretHash, type SeatLink } from "../net/links";
import { hostedGames } from "../net/saved";
import { transport } from "../net/transport";
import { LinkToShare } from "../ui/Sharing";

/** It is drawn only when asked for, since the players are looking at this screen for their own links. */
export function HostLink({ link: { id, token } }: { link: SeatLink }) {
  const isOpen = useSignal(false);
  if (transport.inBrowser) return null;
  // The seats' links have the address at which other devices reach the referee.
  const [invitation] = isLocalLink(location.href) ? Object.values(hostedGames.value[id]?.invitations ?? {}) : [];
  const url = new URL(secretHash({ id, token }), invitation?.url ?? location.href).href;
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
