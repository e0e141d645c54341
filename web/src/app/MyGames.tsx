import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { asRefusal, call, gamePath } from "../net/api";
import { gameHash } from "../net/links";
import { isOrganiser } from "../net/organiser";
import { hasUnsentNotes, hostedGames, savedSeats, type SavedSeat } from "../net/saved";
import { transport } from "../net/transport";
import { isAwaited, isPassedRound } from "../seats/passAndPlay";
import { HostLink } from "../shell/HostLink";
import { CHECK_YOUR_SEAT, linkWarnings } from "../shell/turnAlerts";
import { Dialog } from "../ui/Dialog";
import { CloseButton } from "../ui/Fields";
import type { Picture } from "../wire";
import { capital } from "../words";
import { forget } from "./adoptGame";
import { DeleteDialog, GamesOnServer, GamesWithoutLinks } from "./StoredGames";

const FIRST_FEW = 4;
const POLL_MS = 30_000;
const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" } as const;

/** The lowest rank is listed first. */
interface GameStatus {
  rank: number;
  text: string;
  against?: string;
  isHost?: boolean;
  players?: Picture["players"];
}

const OVER = 2;
const DEAD = 3;
const UNKNOWN: GameStatus = { rank: 1, text: "…" };

function stateOf(picture: Picture): GameStatus {
  if (linkWarnings(picture).length > 0) return { rank: 0, text: CHECK_YOUR_SEAT };
  if (picture.over) return { rank: OVER, text: `${picture.winners.map(capital).join(" and ") || "Nobody"} won` };
  if (picture.paused) return { rank: 1, text: "Paused" };
  if (isAwaited(picture)) return { rank: 0, text: "Your turn" };
  return { rank: 1, text: picture.seat && !isPassedRound(picture) ? "Waiting" : "Under way" };
}

async function fetchStatus(seat: SavedSeat): Promise<GameStatus> {
  try {
    const picture = await call<Picture>(gamePath(seat), seat.token);
    const people = Object.values(picture.players).filter((player) => player === "human");
    const against = picture.waiting ? undefined : people.length > 1 ? "friends" : "the computer";
    return { ...stateOf(picture), against, players: picture.players, isHost: picture.role === "host" };
  } catch (error) {
    return { rank: DEAD, text: asRefusal(error).isTransient ? "Out of reach" : "Link no longer works" };
  }
}

type SeatStatus = GameStatus & { seat: SavedSeat };
/** One game's links. The first is the one that its row opens. */
type Links = [SeatStatus, ...SeatStatus[]];

const nameOf = ({ name, seat }: SavedSeat) => name ?? capital(seat ?? "host");

/** A link that works comes first, then a seat's, then the latest. */
function byGame(links: SeatStatus[]): Links[] {
  const isDead = ({ rank }: SeatStatus) => Number(rank === DEAD);
  const isSeatless = ({ seat }: SeatStatus) => Number(seat.seat === null);
  const games = new Map<string, Links>();
  const ordered = [...links].sort(
    (a, b) => isDead(a) - isDead(b) || isSeatless(a) - isSeatless(b) || b.seat.opened - a.seat.opened,
  );
  for (const link of ordered) games.set(link.seat.id, [...(games.get(link.seat.id) ?? []), link]);
  const rank = (game: Links) => Math.min(...game.map((link) => link.rank));
  return [...games.values()].sort((a, b) => rank(a) - rank(b) || b[0].seat.opened - a[0].seat.opened);
}

function Row({ links: [first, ...rest], onForget }: { links: Links; onForget: () => void }) {
  const { seat, rank, text, against } = first;
  const { isPassedRound: isOneDevice, loaded } = hostedGames.value[seat.id] ?? {};
  // On a device that is passed round, the cover leads to the other seats.
  const others = rest.filter((other) => !(other.seat.seat && isOneDevice));
  const labelOf = (link: SavedSeat) => {
    const isShared = [first, ...rest].some((other) => other.seat !== link && other.seat.seat === link.seat);
    return isShared && link.seat && link.member ? `${nameOf(link)}: ${link.member}` : nameOf(link);
  };
  return (
    <li>
      <a href={gameHash(seat)}>
        <span>
          <strong>{seat.title}</strong>
          <small>
            {labelOf(seat)}
            {against && `, with ${against}`} · {new Date(seat.opened).toLocaleString([], WHEN)}
          </small>
          {loaded && <small>From a file, loaded {new Date(loaded).toLocaleString([], WHEN)}</small>}
        </span>
        <span class={rank === 0 ? "tag due" : "tag"}>{text}</span>
      </a>
      <CloseButton label={`${transport.inBrowser ? "Delete" : "Forget"} ${seat.title}`} onClick={onForget} />
      {others.length > 0 && (
        <p class="other-links">
          Or open it as
          {others.map((other) => (
            <a key={other.seat.token} href={gameHash(other.seat)}>
              {labelOf(other.seat)}
              {(other.rank === 0 || other.rank === DEAD) && ` (${other.text.toLowerCase()})`}
            </a>
          ))}
        </p>
      )}
    </li>
  );
}

function ForgetDialog({ links, onClose }: { links: Links; onClose: () => void }) {
  const { id } = links[0].seat;
  const host = hostedGames.value[id] ?? links.find(({ isHost }) => isHost)?.seat;
  const confirm = () => {
    forget(id);
    onClose();
  };
  return (
    <Dialog title="Forget this game?" onClose={onClose}>
      <div class="stack">
        <p>
          This browser forgets every link to it
          {hasUnsentNotes(id) && ", and your notes that have not reached the referee"}. The game stays on the server,
          but you will need a link to open it again.
        </p>
        {host && (
          <>
            <p class="note">
              That includes the host’s link. Unless you have a copy, nobody can host this game afterwards.
            </p>
            <HostLink link={{ id, token: host.token }} />
          </>
        )}
        <div class="row">
          <button onClick={onClose}>Keep it</button>
          <button class="primary" onClick={confirm}>
            Forget it
          </button>
        </div>
      </div>
    </Dialog>
  );
}

export function MyGames() {
  const statuses = useSignal<Record<string, GameStatus>>({});
  const all = useSignal(false);
  const leaving = useSignal<Links | null>(null);
  // Another tab, or a restored file, may add links.
  const tokens = savedSeats.value.map(({ token }) => token).sort();
  useEffect(() => {
    const look = () => {
      for (const seat of savedSeats.value) {
        if (statuses.peek()[seat.token]?.rank === OVER) continue;
        void fetchStatus(seat).then((found) => (statuses.value = { ...statuses.value, [seat.token]: found }));
      }
    };
    look();
    const timer = setInterval(look, POLL_MS);
    return () => clearInterval(timer);
  }, [tokens.join()]);

  const games = byGame(savedSeats.value.map((seat) => ({ seat, ...(statuses.value[seat.token] ?? UNKNOWN) })));
  const left = leaving.value;
  const held = games.filter(([{ rank }]) => rank !== DEAD).map(([{ seat }]) => seat.id);
  const close = () => (leaving.value = null);
  return (
    <>
      {games.length > 0 && (
        <section class="my-games" aria-labelledby="my-games">
          <h2 id="my-games">My games</h2>
          <ul>
            {games.slice(0, all.value ? undefined : FIRST_FEW).map((links) => (
              <Row key={links[0].seat.id} links={links} onForget={() => (leaving.value = links)} />
            ))}
          </ul>
          {games.length > FIRST_FEW && !all.value && (
            <button onClick={() => (all.value = true)}>Show all {games.length}</button>
          )}
        </section>
      )}
      {transport.inBrowser ? <GamesWithoutLinks held={held} /> : isOrganiser() && <GamesOnServer />}
      {left && transport.inBrowser && (
        <DeleteDialog
          game={{ ...left[0].seat, players: left[0].players ?? {}, over: left[0].rank === OVER, damaged: false }}
          onClose={close}
        />
      )}
      {left && !transport.inBrowser && <ForgetDialog links={left} onClose={close} />}
    </>
  );
}
