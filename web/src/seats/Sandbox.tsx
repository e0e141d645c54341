/** One person in every seat. The page is the umpire's, and acts as whichever seat the game waits for. */
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { gameHash, type SeatLink } from "../net/links";
import type { Session } from "../net/session";
import { pace, PACES } from "../storage/preferences";
import { LoadingPage } from "../ui/NoticePage";
import { useMainGame } from "./mainGame";
import { seatName, seatStyle } from "./names";

/** Long enough to see what the last action did. */
const LINGER_MS = 800;

/** The hash of a seat that the user picked although it is not waited for. The sandbox stays there until it is. */
let picked: string | undefined;
/** "All secrets" has been pressed, and no seat has been shown since. */
const wantsAll = signal(false);

export function playsEverySeat({ picture }: Session): boolean {
  return picture.value.waiting !== undefined;
}

function nextOf({ picture }: Session) {
  const { waiting = [], battle = 0, your_turn } = picture.value;
  return your_turn ? undefined : (waiting.find((each) => each.battle === battle) ?? waiting[0]);
}

/** The sandbox's own link sees every secret. Unless that was asked for, it leads to a seat before anything is drawn. */
export function SeatFirst({ link, children }: { link: SeatLink; children: ComponentChildren }) {
  const { waiting, players, over, seat: shown } = useMainGame().main.picture.value;
  const next = waiting?.find(({ battle }) => battle === (link.battle ?? 0)) ?? waiting?.[0];
  const seat = next?.seat ?? Object.keys(players).find((each) => players[each] === "human");
  // The session of the last address stays until that of this one has opened, so both must be a seat's.
  const isAtASeat = Boolean(link.as && shown);
  const isBarred = waiting && seat && !over && !wantsAll.value && !isAtASeat;
  const there = isBarred && !link.as && gameHash({ ...link, as: seat, battle: next?.battle });
  useLayoutEffect(() => {
    if (there) location.replace(there);
  }, [there]);
  useLayoutEffect(() => {
    if (isAtASeat) wantsAll.value = false;
  }, [isAtASeat]);
  useLayoutEffect(() => () => (wantsAll.value = false), []);
  return isBarred ? <LoadingPage /> : <>{children}</>;
}

/** It follows the turn by itself at one table, but leaves a battle only when asked, since its result is there. */
export function NextSeat({ session }: { session: Session }) {
  const [{ link }, next, { scenario }] = [session, nextOf(session), useMainGame()];
  const there = next && gameHash({ ...link, as: next.seat, battle: next.battle });
  const isFollowed = next?.battle === (link.battle ?? 0) && picked !== gameHash(link);
  useEffect(() => {
    if (!there || !isFollowed) return undefined;
    const timer = setTimeout(() => location.replace(there), link.as ? LINGER_MS * PACES[pace.value] : 0);
    return () => clearTimeout(timer);
  }, [there, isFollowed]);
  if (!next || !there) return null;
  return (
    <button class="primary" onClick={() => location.replace(there)}>
      Play {seatName(scenario, next.seat)}
      {next.battle > 0 && next.battle !== link.battle && ` in battle ${next.battle}`}
    </button>
  );
}

/** `fighters` are the seats of the battle on show. */
export function SeatStrip(props: { session: Session; fighters: string[]; children: ComponentChildren }) {
  const { session, fighters, children } = props;
  const [{ scenario }, { link }] = [useMainGame(), session];
  const { waiting = [], players, your_turn } = session.picture.value;
  useEffect(() => {
    if (your_turn) picked = undefined;
  }, [your_turn]);
  const choice = (seat: string | undefined, name: string) => {
    const pick = () => {
      // A seat cannot open a battle that it is not in.
      const battle = !seat || fighters.includes(seat) ? link.battle : undefined;
      picked = gameHash({ ...link, as: seat, battle });
      if (!seat) wantsAll.value = true;
      location.replace(picked);
    };
    const isAwaited = waiting.some((each) => each.seat === seat);
    return (
      <button
        key={seat}
        class={seat}
        style={seatStyle(scenario, seat ?? "")}
        aria-pressed={seat === link.as}
        onClick={pick}
      >
        {name}
        {isAwaited && <i role="img" aria-label="is waited for" />}
      </button>
    );
  };
  return (
    <nav class="seat-strip" aria-label="Sandbox">
      <strong>Sandbox</strong>
      {Object.keys(players).map((seat) => choice(seat, seatName(scenario, seat)))}
      {choice(undefined, "All secrets")}
      {children}
    </nav>
  );
}
