/** The log entries that came while the player was away. */
import { useSignal, type Signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { secretHash } from "../net/links";
import { isSameHolder, rememberSeat, savedSeats, seenInBattles } from "../net/saved";
import { Session } from "../net/session";
import { isPassedRound } from "../seats/passAndPlay";
import { Dialog } from "../ui/Dialog";
import { CloseButton } from "../ui/Fields";
import { useListener } from "../ui/hooks";
import { counted } from "../words";
import { entryClass, LogLine } from "./Log";

const BATTLES_KEPT = 40;

interface Missed {
  after: number;
  upTo: number;
}

/** How far the log was read on the last visit to this page, if there was one. */
export function lastSeen({ link, picture }: Session): number | undefined {
  // On a shared device the board plays out what was missed, and in a sandbox nothing is.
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
  const missed = useSignal<Missed | null>(null);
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

export function MissedEvents({ session, missed }: { session: Session; missed: Signal<Missed | null> }) {
  const isOpen = useSignal(false);
  if (!missed.value) return null;
  const entries = session.log.value.slice(missed.value.after, missed.value.upTo);
  const dismiss = () => ([isOpen.value, missed.value] = [false, null]);
  return (
    <>
      <div class="toast">
        <button onClick={() => (isOpen.value = true)}>Since you were here: {counted(entries.length, "event")}</button>
        <CloseButton label="Dismiss" onClick={dismiss} />
      </div>
      {isOpen.value && (
        <Dialog title="Since you were here" onClose={dismiss}>
          <ol class="log">
            {entries.map((entry) => (
              <li key={entry.n} class={entryClass(entry)}>
                <LogLine entry={entry} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
