/** The links that a host hands out: a card for each seat, and for the umpire and the projector. */
import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { gameHash } from "../net/links";
import { hostedGames, invitationKey, lockedTokens, savedSeats } from "../net/saved";
import type { Session } from "../net/session";
import { transport } from "../net/transport";
import { useMainGame } from "../seats/mainGame";
import { MANY_SEATS, seatName, seatNames, seatStyle } from "../seats/names";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Input } from "../ui/Fields";
import { LinkToShare } from "../ui/Sharing";
import { Switch } from "../ui/Switch";
import type { HostCommand } from "../wire";

interface Props {
  host: Session;
  send: (command: HostCommand) => void;
}

const NAME = "Team-mate’s name";

function InviteForm({ seat, send }: { seat: string; send: Props["send"] }) {
  const name = useSignal("");
  const invite = (event: Event) => {
    event.preventDefault();
    send({ command: "invite", seat, ...(name.value.trim() && { name: name.value.trim() }) });
    name.value = "";
  };
  return (
    <form class="stack" onSubmit={invite}>
      {useMainGame().client.namedSeats && (
        <Input
          aria-label={NAME}
          placeholder={NAME}
          maxLength={40}
          value={name}
          onText={(text) => (name.value = text)}
        />
      )}
      <button>Make one more link</button>
    </form>
  );
}

/** It asks first, unless there is nothing to give away: the seat is this browser's already, or a cover comes next. */
function PlayHere({ host, seat, token }: { host: Session; seat: string; token: string }) {
  const [{ scenario }, { id, over, sandbox }] = [useMainGame(), host.picture.value];
  const name = seatName(scenario, seat);
  const held = savedSeats.value.filter((saved) => saved.id === id);
  const others = held.flatMap((saved) => (saved.seat && saved.seat !== seat ? [saved.seat] : []));
  // A seat that was locked here has a newer link than its invitation.
  const mine = held.find(
    (saved) => saved.seat === seat && (saved.token === token || lockedTokens.value.includes(token)),
  );
  const [label, hash] = [`Play as ${name} here`, gameHash({ id, token: mine?.token ?? token })];
  if (mine || over || sandbox || hostedGames.value[id]?.isPassedRound) {
    return (
      <a class="button primary" href={hash}>
        {label}
      </a>
    );
  }
  const already = others.length > 0 ? `This browser already plays ${seatNames(scenario, others)}. ` : "";
  return (
    <ConfirmButton
      label={label}
      warning={`${already}You will see the secrets of ${name}, so go on only if that seat is your own.`}
      onConfirm={() => (location.hash = hash)}
    />
  );
}

export function SeatCard({ host, send, seat }: Props & { seat: string }) {
  const { main, scenario } = useMainGame();
  const { id, players, links, over } = host.picture.value;
  const [name, members, isHuman] = [seatName(scenario, seat), links?.[seat] ?? [], players[seat] === "human"];
  // A link that has just been made comes to the front.
  const shown = useMemo(() => signal(members.at(-1) ?? ""), [members.join()]);
  const member = shown.value;
  const invitation = hostedGames.value[id]?.invitations[invitationKey(seat, member)];
  const hasLinks = !transport.inBrowser;
  const isOpen = useSignal(false);
  const isFolded = Object.keys(players).length >= MANY_SEATS;
  const card = (
    <section class={`seat ${seat}`} style={seatStyle(scenario, seat)} aria-label={name}>
      {!isFolded && <h3>{name}</h3>}
      {!isHuman && <p>The computer plays this seat.</p>}
      {isHuman && !hasLinks && <p>A person plays this seat, on this device.</p>}
      {members.length > 1 && <Switch label="Its links" among={members} chosen={shown} />}
      {isHuman && !invitation && <p class="aside">{member} has a link that this browser does not hold.</p>}
      {hasLinks && invitation && <LinkToShare url={invitation.url} name={`${name}’s link`} />}
      {invitation && seat !== main.picture.value.seat && <PlayHere host={host} seat={seat} token={invitation.token} />}
      <details open={!invitation}>
        <summary>Change who plays</summary>
        <div class="stack">
          {hasLinks && isHuman && <InviteForm seat={seat} send={send} />}
          {members.length > 1 && (
            <ConfirmButton
              label={`End ${member}’s link`}
              warning="It stops working. The team keeps the notes."
              onConfirm={() => send({ command: "revoke", seat, name: member })}
            />
          )}
          <ConfirmButton
            label="Give it to a new player"
            warning={
              hasLinks
                ? `${name} gets a new link and its old ones stop working. Every player is told.`
                : `A new player takes ${name}, on this device. Every player is told.`
            }
            onConfirm={() => send({ command: "reissue", seat })}
          />
          {isHuman && !over && (
            <ConfirmButton
              label="Give it to the computer"
              warning={`The computer plays ${name} from now on. Every player is told.`}
              onConfirm={() => send({ command: "bot", seat, bot: "quick" })}
            />
          )}
        </div>
      </details>
    </section>
  );
  if (!isFolded) return card;
  return (
    <details style={seatStyle(scenario, seat)} onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>
        {name} <small>{isHuman ? members.join(", ") : "the computer"}</small>
      </summary>
      {isOpen.value && card}
    </details>
  );
}

export function SpectatorLinks({ host, send }: Props) {
  const { id, umpired } = host.picture.value;
  const made = (role: string) => hostedGames.value[id]?.invitations[invitationKey(role)];
  const [projector, umpire] = [made("spectator"), umpired ? made("umpire") : undefined];
  return (
    <div class="seats">
      <section class="seat" aria-label="Projector">
        <h3>Projector</h3>
        <p>The map, the scores and tonight’s battles, for a whole room. It holds no secret, so anybody may have it.</p>
        {projector ? (
          <>
            {!transport.inBrowser && <LinkToShare url={projector.url} name="The projector’s link" />}
            <a class="button primary" href={gameHash({ id, token: projector.token })} target="_blank" rel="noreferrer">
              Open it in a new tab
            </a>
          </>
        ) : (
          <button onClick={() => send({ command: "spectator" })}>
            Make the projector’s {transport.inBrowser ? "page" : "link"}
          </button>
        )}
      </section>
      <section class="seat" aria-label="Umpire">
        <h3>Umpire</h3>
        <p>None is needed. One sees every secret, can enter orders and results for anybody, and corrects mistakes.</p>
        {umpired && !umpire && <p class="aside">An umpire has a link that this browser does not hold.</p>}
        {umpire && transport.inBrowser ? (
          <a class="button" href={gameHash({ id, token: umpire.token })}>
            Open the umpire’s page
          </a>
        ) : umpire ? (
          <LinkToShare url={umpire.url} name="The umpire’s link" />
        ) : (
          <ConfirmButton
            label={umpired ? "Add another umpire" : "Add an umpire"}
            warning={`Whoever ${transport.inBrowser ? "opens this page" : "holds this link"} sees everything, so it is not for a player. Every player is told.`}
            onConfirm={() => send({ command: "umpire" })}
          />
        )}
        {umpired && (
          <ConfirmButton
            label="Dismiss the umpire"
            warning="Every umpire’s link stops working. Every player is told."
            onConfirm={() => send({ command: "dismiss" })}
          />
        )}
      </section>
    </div>
  );
}
