import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Glyph } from "../art/Glyph";
import { asRefused, call } from "../net/api";
import { gameHash, gamePath, readGameLink, readKey } from "../net/links";
import { forget, savedSeats, type SavedSeat } from "../net/saved";
import { isPassedRound } from "../seats/sharing";
import type { LogEntry, Picture } from "../wire";
import { capital } from "../words";
import { CHECK_YOUR_SEAT, isWanted, linkWarnings } from "./attention";
import { Dialog } from "./Dialog";

const FIRST_FEW = 4;
const POLL_MS = 30_000;

/** The lowest rank is listed first. */
interface Standing {
  rank: number;
  text: string;
  against?: string;
}

const UNKNOWN: Standing = { rank: 1, text: "…" };

async function standing(seat: SavedSeat): Promise<Standing> {
  try {
    const picture = await call<Picture<unknown, LogEntry>>(gamePath(seat), seat.token);
    const people = Object.values(picture.players).filter((player) => player === "human");
    const against = picture.waiting ? undefined : people.length > 1 ? "friends" : "the computer";
    if (linkWarnings(picture).length > 0) return { rank: 0, text: CHECK_YOUR_SEAT, against };
    if (picture.over)
      return { rank: 2, text: `${picture.winners.map(capital).join(" and ") || "Nobody"} won`, against };
    if (picture.paused) return { rank: 1, text: "Paused", against };
    if (isWanted(picture)) return { rank: 0, text: "Your turn", against };
    return { rank: 1, text: picture.seat && !isPassedRound(picture) ? "Waiting" : "Under way", against };
  } catch (error) {
    return { rank: 3, text: asRefused(error).mayPass ? "Out of reach" : "Link no longer works" };
  }
}

export function MyGames() {
  const standings = useSignal<Record<string, Standing>>({});
  const all = useSignal(false);
  const leaving = useSignal<SavedSeat | null>(null);
  useEffect(() => {
    const look = () => {
      for (const seat of savedSeats.value) {
        if (standings.peek()[seat.token]?.rank === 2) continue;
        void standing(seat).then((found) => (standings.value = { ...standings.value, [seat.token]: found }));
      }
    };
    look();
    const timer = setInterval(look, POLL_MS);
    return () => clearInterval(timer);
  }, []);

  const games = savedSeats.value
    .map((seat) => ({ seat, ...(standings.value[seat.token] ?? UNKNOWN) }))
    .sort((a, b) => a.rank - b.rank || b.seat.opened - a.seat.opened);
  const left = leaving.value;
  if (games.length === 0) return null;
  return (
    <section class="my-games" aria-labelledby="my-games">
      <h2 id="my-games">My games</h2>
      <ul>
        {games.slice(0, all.value ? undefined : FIRST_FEW).map(({ seat, rank, text, against }) => (
          <li key={seat.token}>
            <a href={gameHash(seat)}>
              <span>
                <strong>{seat.title}</strong>
                <small>
                  {seat.name ?? capital(seat.seat ?? "host")}
                  {against && `, with ${against}`} ·{" "}
                  {new Date(seat.opened).toLocaleString([], {
                    month: "short",
                    day: "numeric",
                    hour: "numeric",
                    minute: "2-digit",
                  })}
                </small>
              </span>
              <span class={rank === 0 ? "tag due" : "tag"}>{text}</span>
            </a>
            <button class="quiet" aria-label={`Forget ${seat.title}`} onClick={() => (leaving.value = seat)}>
              <Glyph name="close" />
            </button>
          </li>
        ))}
      </ul>
      {games.length > FIRST_FEW && !all.value && (
        <button onClick={() => (all.value = true)}>Show all {games.length}</button>
      )}
      {left && (
        <Dialog title="Forget this game?" onClose={() => (leaving.value = null)}>
          <p>It leaves this list. The game goes on, but you will need its link to open it again.</p>
          <button
            class="primary"
            onClick={() => {
              forget(left);
              leaving.value = null;
            }}
          >
            Forget it
          </button>
        </Dialog>
      )}
    </section>
  );
}

export function OldLink() {
  const text = useSignal("");
  const wrong = useSignal(false);
  const open = (event: Event) => {
    event.preventDefault();
    const [link, key] = [readGameLink(text.value), readKey(text.value)];
    wrong.value = !link && !key;
    if (link) location.hash = gameHash(link);
    else if (key) location.hash = `#key=${key}`;
  };
  return (
    <form class="old-link" onSubmit={open}>
      <label for="old-link">Have a link from before the address changed? Paste it here.</label>
      <div class="row">
        <input
          id="old-link"
          autocomplete="off"
          value={text}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <button>Open</button>
      </div>
      {wrong.value && (
        <p class="why" role="alert">
          That is not a game’s link: one has “#/game/” in it, followed by two codes.
        </p>
      )}
    </form>
  );
}
