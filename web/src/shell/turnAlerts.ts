/** Alerts a player when it is their turn. The title and the chime work over plain http too. */
import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Session } from "../net/session";
import { isAwaited } from "../seats/passAndPlay";
import { sound } from "../storage/preferences";
import { useListener } from "../ui/hooks";
import type { OtherLink, Picture } from "../wire";
import { notify } from "./notification";

/** A quicker answer than this needs no chime: the player is still looking. */
const LOOKING_MS = 4000;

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
    if (document.hidden || performance.now() - since > LOOKING_MS) chime();
    notify(id, title, over ? "The game is over" : "Your turn");
  });
}
