/** On the front page, on the serving computer only. */
import { isLocalLink } from "../net/links";
import { isServerSilent, serverState } from "../net/server";
import { Alert } from "../ui/ErrorMessage";
import { openDialog } from "./openDialog";
import "./organiser.css";
import { HOW_TO_START } from "./StopDialog";
import type { Phones } from "./wire";

function whoCanJoin({ state }: Phones, origin: string): string {
  if (state === "off") return "Other devices cannot join yet.";
  if (state === "away") return "Other devices cannot join now: this computer’s address has changed.";
  if (isLocalLink(origin)) return "It is on no network, so other devices cannot join.";
  return `Other devices join at ${new URL(origin).host}.`;
}

export function OrganiserPanel() {
  const { organiser, is_local, link_origin = "" } = serverState.value ?? {};
  if (!is_local) return null;
  if (!organiser) {
    return (
      <details class="organiser">
        <summary>Are you the organiser? Phones, backups and stopping</summary>
        <p>
          Start Hexumpire once more, with a double click or from the menu. No game is disturbed: it opens this page with
          the organiser’s controls. If it was started by <code>serve</code>, its messages lead to a link that does the
          same. Each such link opens once.
        </p>
      </details>
    );
  }
  if (isServerSilent.value) return <Alert>Hexumpire is not answering. If it has been closed: {HOW_TO_START}</Alert>;
  const { phones, usual_port } = organiser;
  const isOpen = phones.state === "on" || phones.state === "fixed";
  return (
    <section class="organiser" aria-label="The organiser’s controls">
      <p>
        <strong>This computer is the referee.</strong> {whoCanJoin(phones, link_origin)}
      </p>
      <div class="row">
        <button class={isOpen ? undefined : "primary"} onClick={() => (openDialog.value = "phones")}>
          {isOpen ? "Phones and QR code" : "Let phones join…"}
        </button>
        <button onClick={() => (openDialog.value = "backups")}>Backups…</button>
        <button onClick={() => (openDialog.value = "stop")}>Stop the server…</button>
      </div>
      {usual_port !== null && (
        <p class="note">
          Another program has Hexumpire’s usual port, {usual_port}, so it is at {location.port} for now. Nothing is
          lost, but earlier links, and the games and armies that this browser lists, belong to the usual address. To get
          them back, close that program or restart the computer, and start Hexumpire afresh. “Save and restore” carries
          over what you make here.
        </p>
      )}
    </section>
  );
}
