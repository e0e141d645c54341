/** The host's controls, which a host who plays reaches from their seat's page too. */
import { useSignal } from "@preact/signals";
import { Glyph } from "../art/Glyph";
import { ROUTES } from "../net/links";
import { hostedGames, invitationKey, rememberHost } from "../net/saved";
import type { Session } from "../net/session";
import { transport } from "../net/transport";
import { LocalLinksNote } from "../organiser/LocalLinksNote";
import { useMainGame } from "../seats/mainGame";
import { passRound } from "../seats/passAndPlay";
import { ErrorMessage } from "../ui/ErrorMessage";
import { Checkbox } from "../ui/Fields";
import { useTask } from "../ui/hooks";
import { NeedsServer } from "../ui/NeedsServer";
import { CurrentGame } from "../ui/RuleBook";
import { Switch } from "../ui/Switch";
import type { HostCommand, Invitation } from "../wire";
import { HostLink } from "./HostLink";
import { SpectatorLinks, SeatCard } from "./Invitations";
import { useSession } from "./useSession";

const PAGES = ["Players", "This turn", "Projector and umpire"] as const;

/** Its button's words, or its title. Without a server there is nobody to invite. */
export function hostLabel(onServer = "Invite and host"): string {
  return transport.inBrowser ? "Seats and hosting" : onServer;
}

async function command(host: Session, body: HostCommand): Promise<void> {
  const { token, url } = await host.request<Partial<Invitation>>("/host", body);
  await host.refresh();
  if (!token || !url) return;
  const key =
    "seat" in body
      ? invitationKey(body.seat, ("name" in body && body.name) || host.picture.peek().links?.[body.seat]?.at(-1))
      : invitationKey(body.command);
  rememberHost(host.link.id, host.link.token, { [key]: { token, url } });
}

/** The game's own controls, for the host's or the umpire's session. */
export function OfficialControls({ session }: { session: Session }) {
  const { client, scenario } = useMainGame();
  return (
    <CurrentGame.Provider value={session.picture.value.game}>
      {client.Officials && <client.Officials session={session} scenario={scenario} />}
      <div class="sticky-foot">
        <ErrorMessage refusal={session.refusal.value} />
      </div>
    </CurrentGame.Provider>
  );
}

function HostControls({ host }: { host: Session }) {
  const { client } = useMainGame();
  const { id, players, paused, over } = host.picture.value;
  const { error, run } = useTask();
  const page = useSignal<(typeof PAGES)[number]>("Players");
  const send = (given: HostCommand) => run(() => command(host, given));
  const invitations = Object.values(hostedGames.value[id]?.invitations ?? {});
  const isShared = hostedGames.value[id]?.isPassedRound === true;
  return (
    <>
      {client.Officials && <Switch label="The host’s pages" among={PAGES} chosen={page} />}
      {page.value === "Players" && !transport.inBrowser && (
        <p>Give each player the link of one seat, and take your own. Whoever holds a link sees that seat’s secrets.</p>
      )}
      {!transport.inBrowser && !isShared && page.value !== "This turn" && (
        <LocalLinksNote urls={invitations.map(({ url }) => url)} what="links" />
      )}
      <ErrorMessage refusal={error} />
      {page.value === "Players" && (
        <>
          <div class="seats">
            {Object.keys(players).map((seat) => (
              <SeatCard key={seat} {...{ host, send, seat }} />
            ))}
          </div>
          {invitations.length > 1 && !over && (
            <Checkbox checked={isShared} onChange={() => passRound(id, !isShared)}>
              Pass this device round, with a cover between players
            </Checkbox>
          )}
          <a class="book-link" href={ROUTES.gameKit.hash(host.link)}>
            <Glyph name="printer" /> Print kit{!transport.inBrowser && ", with a card for each seat"}
          </a>
          <HostLink link={host.link} />
          {transport.inBrowser && (
            <NeedsServer>
              Every seat is played in this browser. To give each player a link, save the game to a file, and load that
              on a server.
            </NeedsServer>
          )}
        </>
      )}
      {page.value === "This turn" && <OfficialControls session={host} />}
      {page.value === "Projector and umpire" && <SpectatorLinks host={host} send={send} />}
      {!over && (
        <button onClick={() => send({ command: paused ? "resume" : "pause" })}>
          {paused ? "Resume the game" : "Pause the game"}
        </button>
      )}
    </>
  );
}

function FromASeat({ id, token }: { id: string; token: string }) {
  const { value, error } = useSession({ id, token });
  return value ? <HostControls host={value.session} /> : <ErrorMessage refusal={error} />;
}

export function HostPanel({ token }: { token: string }) {
  const { main } = useMainGame();
  return main.link.token === token ? <HostControls host={main} /> : <FromASeat id={main.link.id} token={token} />;
}
