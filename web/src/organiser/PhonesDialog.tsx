import { isLocalLink } from "../net/links";
import { callAsOrganiser } from "../net/organiser";
import { refreshServerState } from "../net/server";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Dialog } from "../ui/Dialog";
import { Alert, ErrorMessage } from "../ui/ErrorMessage";
import { Select } from "../ui/Fields";
import { useTask } from "../ui/hooks";
import { LinkToShare } from "../ui/Sharing";
import { closeDialog } from "./openDialog";
import type { OrganiserState, Phones } from "./wire";

interface Props {
  phones: Phones;
  busy: boolean;
  send: (allowed: boolean, address?: string) => void;
}

function FirewallNote() {
  return (
    <p class="note">
      <strong>If the firewall asks, allow Hexumpire.</strong> On Windows, allow it for public networks too, since most
      Wi-Fi counts as public there.
    </p>
  );
}

function KeptOut({ phones: { state, address, addresses }, busy, send }: Props) {
  return (
    <>
      {state === "away" && (
        <p>
          Phones were let in at {address}, where this computer cannot be reached now. They can join again as soon as it
          is back there. Or let them in on this network, and show the players their seats’ QR codes again.
        </p>
      )}
      <p>
        Phones and computers on the same Wi-Fi will be able to open the links that you give them. They need no app and
        no internet. The traffic is not encrypted, so do this only on a network that you trust.
      </p>
      <FirewallNote />
      {addresses.length === 0 && (
        <Alert>This computer is on no network. Join the room’s Wi-Fi, or a phone’s hotspot, first.</Alert>
      )}
      <div class="row">
        <button class="primary" disabled={busy || addresses.length === 0} onClick={() => send(true)}>
          Let phones join
        </button>
        {state === "away" && <button onClick={() => send(false)}>Keep phones out</button>}
      </div>
    </>
  );
}

function LetIn({ phones: { state, address, addresses }, busy, send, url }: Props & { url: string }) {
  return (
    <>
      <LinkToShare url={url} name="The front page, for phones" />
      <p>
        Whoever scans this can build armies and start games here. For a seat in your game, show that seat’s own QR code,
        under “Play with friends”.
      </p>
      <FirewallNote />
      {addresses.length > 1 && (
        <label class="key-field">
          This computer is on several networks. If no phone gets through, try another address.
          <Select
            value={address}
            disabled={busy}
            options={addresses.map((each) => [each, each] as const)}
            onChange={(chosen) => send(true, chosen)}
          />
        </label>
      )}
      <details>
        <summary>If a phone cannot connect</summary>
        <p>It must be on the same Wi-Fi as this computer, and not on mobile data or a VPN.</p>
        <p>
          If the firewall’s question was refused on Windows, search the Start menu for “Allow an app through Windows
          Firewall”, and tick both of Hexumpire’s boxes.
        </p>
        <p>Guest Wi-Fi often keeps devices apart. Join this computer and the phones to one phone’s hotspot instead.</p>
      </details>
      {state === "fixed" ? (
        <p class="aside">Who can reach this server was set by the command that started it.</p>
      ) : (
        <>
          <p class="aside">When you next start Hexumpire, phones can join at this address again, and at no other.</p>
          <ConfirmButton
            label="Keep phones out"
            warning="Every other device loses its connection at once. No game is lost."
            onConfirm={() => send(false)}
          />
        </>
      )}
    </>
  );
}

export function PhonesDialog({ organiser: { phones, key }, origin }: { organiser: OrganiserState; origin: string }) {
  const { busy, error, run } = useTask();
  const send: Props["send"] = (allowed, address) =>
    run(() => callAsOrganiser("/server/phones", { allowed, address }).finally(refreshServerState));
  const isOpen = phones.state === "on" || (phones.state === "fixed" && !isLocalLink(origin));
  return (
    <Dialog title={isOpen ? "Phones can join" : "Let phones join"} onClose={closeDialog}>
      <ErrorMessage refusal={error} />
      {isOpen ? (
        <LetIn {...{ phones, busy, send }} url={`${origin}/#key=${key}`} />
      ) : (
        <KeptOut {...{ phones, busy, send }} />
      )}
    </Dialog>
  );
}
