/** Telling a player that the game wants them, by means that work over plain http. */
import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { remember, savedSeats, sound } from "../net/saved";
import type { Session } from "../net/session";
import { useListener } from "./hooks";

/** A quicker answer than this needs no chime: the player is still looking. */
const WANDERED_MS = 4000;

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

export function useTurnAlerts(session: Session): void {
  const waitingSince = useRef<number | null>(null);
  // Browsers allow sound only once the player has touched the page.
  useListener("click", () => {
    if (sound.value) audio ??= new AudioContext();
  });
  useSignalEffect(() => {
    const { your_turn, over, title } = session.picture.value;
    document.title = `${over ? "Game over · " : your_turn ? "Your turn · " : ""}${title} · Hexumpire`;
    if (!your_turn && !over) {
      waitingSince.current ??= performance.now();
      return;
    }
    const since = waitingSince.current;
    waitingSince.current = null;
    if (since !== null && (document.hidden || performance.now() - since > WANDERED_MS)) chime();
  });
}

/** Keeps this seat among "my games", and gives the run of log entries that came while the player was away. */
export function useMissed(session: Session) {
  const { id, title, seat } = session.picture.peek();
  const missed = useSignal<{ after: number; upTo: number } | null>(null);
  const look = (returning: boolean) => {
    const [seen, upTo] = [
      savedSeats.value.find((saved) => saved.id === id && saved.seat === seat)?.seen,
      session.log.peek().length,
    ];
    if (returning && seen !== undefined && seen < upTo) missed.value = { after: seen, upTo };
    remember({ ...session.link, title, seat, opened: Date.now(), seen: upTo });
  };
  useEffect(() => {
    look(true);
    return session.log.subscribe(() => {
      if (!document.hidden) look(false);
    });
  }, []);
  useListener("visibilitychange", () => {
    if (document.hidden) return;
    void session.refresh();
    look(true);
  });
  return missed;
}
