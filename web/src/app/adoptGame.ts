/** Makes a game this browser's, after it has been loaded or its links have been lost. */
import { forecastsOf, removeForecast } from "../lab/forecasts";
import { call } from "../net/api";
import { gameHash, replayHash } from "../net/links";
import { callAsOrganiser } from "../net/organiser";
import { forgetGame, invitationKey, markLoaded, rememberHost, rememberSeat } from "../net/saved";
import { transport } from "../net/transport";
import { isAwaited, passRound } from "../seats/passAndPlay";
import { askToPersistOnce } from "../storage/persistence";
import type { HostCommand, Invitation, Loaded, LoadedLinks, Picture } from "../wire";

type Links = Pick<LoadedLinks, "id" | "host_token" | "seats" | "sandbox">;

export function forget(id: string): void {
  forecastsOf(id).forEach(removeForecast);
  forgetGame(id);
}

/** The seats that are played on this device: all of people's in the browser edition, and none on a server. */
function seatsHere({ seats, sandbox }: Links) {
  if (!transport.inBrowser || sandbox) return [];
  return Object.entries(seats).flatMap(([seat, { members }]) => (members[0] ? [{ seat, ...members[0] }] : []));
}

/** It is among "My games" from now on, opened or not. */
function remember(links: Links, title: string): void {
  const { id, host_token, seats, sandbox } = links;
  const invitations = Object.entries(seats).flatMap(([seat, { members }]) =>
    members.map(({ name, token, url }) => [invitationKey(seat, name), { token, url }] as const),
  );
  rememberHost(id, host_token, Object.fromEntries(invitations));
  const [first, ...others] = seatsHere(links);
  if (others.length > 0) passRound(id, true);
  const saved = { id, title, opened: Date.now() };
  if (sandbox) rememberSeat({ ...saved, token: sandbox.token, seat: null, name: "Sandbox" });
  else if (!first) rememberSeat({ ...saved, token: host_token, seat: null, member: null });
  else {
    const name = others.length > 0 ? "One device" : undefined;
    rememberSeat({ ...saved, token: first.token, seat: first.seat, member: first.name, name });
  }
}

export function isLoaded(reply: Loaded): reply is Loaded & LoadedLinks {
  return reply.loaded;
}

export function adoptLoaded(loaded: Loaded & LoadedLinks): void {
  // Any links that this browser has for that id are of a game that has been deleted.
  forget(loaded.id);
  remember(loaded, loaded.verification.title);
  markLoaded(loaded.id);
  if (transport.inBrowser) askToPersistOnce();
}

/** Its replay if it is over, or else the page of whoever is waited for on this device, or else the host's. */
export async function openGame(links: Links, isOver: boolean): Promise<void> {
  const { id, host_token, sandbox } = links;
  const tokens = isOver ? [] : seatsHere(links).map(({ token }) => token);
  const pictures = await Promise.all(tokens.map((token) => call<Picture>(`/games/${id}?battle=0`, token)));
  const token = sandbox?.token ?? tokens[pictures.findIndex(isAwaited)] ?? tokens[0] ?? host_token;
  location.hash = (isOver ? replayHash : gameHash)({ id, token });
}

/** With a new host's link. On a server the players keep theirs; in the browser edition they were lost with it. */
export async function recoverGame(id: string): Promise<void> {
  const { token } = await callAsOrganiser<Invitation>(`/games/${id}/rehost`, {});
  const { title, players, links: names, over, sandbox } = await call<Picture>(`/games/${id}`, token);
  const command = (body: HostCommand) => call<Invitation>(`/games/${id}/host`, token, body);
  const links: Links = { id, host_token: token, seats: {} };
  if (transport.inBrowser) forgetGame(id);
  if (transport.inBrowser && !over) {
    if (sandbox) links.sandbox = await command({ command: "umpire" });
    for (const seat of Object.keys(players).filter((each) => players[each] === "human" && !sandbox)) {
      // The same name gets its notes back.
      const name = names?.[seat]?.[0] ?? "Player 1";
      links.seats[seat] = { members: [{ name, ...(await command({ command: "reissue", seat, name })) }] };
    }
  }
  remember(links, title);
  await openGame(links, over);
}
