/** Telling a player that the game wants them. The title and the chime work over plain http too. */
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { secretHash } from "../net/links";
import { isSameHolder, rememberSeat, savedSeats, seenInBattles } from "../net/saved";
import type { Session } from "../net/session";
import { isPassedRound } from "../seats/passAndPlay";
import { sound } from "../storage/preferences";
import type { OtherLink, Picture } from "../wire";
import { useListener } from "../ui/hooks";
import { notify } from "./notification";

/** A quicker answer than this needs no chime: the player is still looking. */
const WANDERED_MS = 4000;
const BATTLES_KEPT = 40;

let audio: AudioContext | undefined;

function chime(): void {
  if (!audio || !sound.value) return;
  for (const [index, pitch] of [587, 880].entries()) {
    const start = audio.currentTime + 0.14 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio, { gain: 0 })];
    volume.gain.setTargetAtTime(0.09, start, 0.01);
    volume.gain.setTargetAtTime(0, start + 0.05, 0.15);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1);
  }
}

/** In the main game's picture: the game or one of its battles waits for this seat. */
export function isAwaited({ your_turn, battles = [] }: Picture): boolean {
  return your_turn || battles.some((battle) => battle.your_turn);
}

export const CHECK_YOUR_SEAT = "Check your seat";

export function linkWarnings({ other_links = [] }: Picture): OtherLink[] {
  return other_links.filter(({ warning }) => warning);
}

/** `session` is the main game's. */
export function useTurnAlerts(session: Session): void {
  const waitingSince = useRef<number | null>(null);
  const warnedOf = useRef(0);
  // Browsers allow sound only once the player has touched the page.
  useListener("click", () => {
    if (sound.value) audio ??= new AudioContext();
  });
  useSignalEffect(() => {
    const { id, over, title } = session.picture.value;
    const wanted = isAwaited(session.picture.value);
    const warnings = linkWarnings(session.picture.value).length;
    const news = warnings > 0 ? CHECK_YOUR_SEAT : over ? "Game over" : wanted && "Your turn";
    document.title = `${news ? `${news} · ` : ""}${title} · Hexumpire`;
    if (warnings > warnedOf.current) {
      chime();
      notify(id, title, CHECK_YOUR_SEAT);
    }
    warnedOf.current = warnings;
    if (!wanted && !over) {
      waitingSince.current ??= performance.now();
      return;
    }
    const since = waitingSince.current;
    waitingSince.current = null;
    if (since === null) return;
    if (document.hidden || performance.now() - since > WANDERED_MS) chime();
    notify(id, title, over ? "The game is over" : "Your turn");
  });
}

/** How far the log was read on the last visit to this page, if there was one. */
export function lastSeen({ link, picture }: Session): number | undefined {
  // There the board plays out what was missed, or the same person has just played it.
  if (isPassedRound(picture.peek()) || picture.peek().waiting) return undefined;
  if (link.battle) return seenInBattles.value.find(([hash]) => hash === secretHash(link))?.[1];
  if (link.as) return undefined;
  const { seat, member } = picture.peek();
  return savedSeats.value.find((saved) => isSameHolder(saved, { ...link, seat, member }))?.seen;
}

/** Keeps this seat among "my games", and gives the run of log entries that came while the player was away. */
export function useMissed(session: Session, name: string) {
  const { link } = session;
  const { title, seat, member, waiting } = session.picture.peek();
  const missed = useSignal<{ after: number; upTo: number } | null>(null);
  const look = (returning: boolean) => {
    const [seen, upTo, hash] = [lastSeen(session), session.log.peek().length, secretHash(link)];
    if (returning && seen !== undefined && seen < upTo) missed.value = { after: seen, upTo };
    if (link.battle)
      seenInBattles.update((all) => [[hash, upTo], ...all.filter(([other]) => other !== hash).slice(0, BATTLES_KEPT)]);
    else if (waiting) rememberSeat({ ...link, as: undefined, title, seat: null, name, opened: Date.now(), seen: upTo });
    else if (!link.as) rememberSeat({ ...link, title, seat, member, name, opened: Date.now(), seen: upTo });
  };
  useEffect(() => {
    look(true);
    return session.log.subscribe(() => {
      if (!document.hidden) look(false);
    });
  }, []);
  useListener("visibilitychange", () => {
    if (!document.hidden) look(true);
  });
  return missed;
}
