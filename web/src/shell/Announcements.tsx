/** What the host and the umpire have told the players, above the board until it is dismissed. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { dismissed } from "../net/saved";
import type { Session } from "../net/session";
import { useMainGame } from "../seats/mainGame";
import { CloseButton } from "../ui/Fields";
import type { LogEntry } from "../wire";

export const PAUSED = "The host has paused the game.";

/** The key of its `dismissed` count. The main game and each battle number their own logs. */
function keyOf({ picture, link }: Session): string {
  const { id, seat } = picture.value;
  return `${id}/${seat ?? ""}${link.battle ? `/${link.battle}` : ""}`;
}

/** A wide screen shows the log, so there they appear only for a loud one, or for a new one during a battle. */
export function Announcements({ session }: { session: Session }) {
  const { main, client } = useMainGame();
  const { role, paused } = main.picture.value;
  const isAnnounced = (entry: LogEntry) => entry.loud ?? (entry.type === "announcement" || client.isRuling?.(entry));
  const unread = [...new Set([main, session])].flatMap((table) => {
    const key = keyOf(table);
    const entries = table.log.value.slice(dismissed.value[key] ?? 0).filter(isAnnounced);
    return entries.map((entry) => ({ ...entry, key }));
  });
  // A repeated text is shown once, at its last place. A pause that still holds has a notice of its own.
  const lines = unread.filter(
    ({ text }, place) => unread.findLastIndex((other) => other.text === text) === place && !(paused && text === PAUSED),
  );
  const isLoud = (text: string) => unread.some((entry) => entry.loud && entry.text === text);
  const logAtFirst = useRef(main.log.peek().length).current;
  const isOutOfSight = ({ loud, n, key }: (typeof unread)[number]) =>
    loud ?? (key !== keyOf(session) && n > logAtFirst);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [unread.length]);
  if (lines.length === 0 || role !== "seat") return null;
  const dismiss = () =>
    dismissed.update((all) => ({ ...all, ...Object.fromEntries(unread.map(({ key, n }) => [key, n])) }));
  // The loud come first and then the latest, so that no run of lesser news can push them out of sight.
  const ranked = lines.reverse().sort((one, other) => Number(isLoud(other.text)) - Number(isLoud(one.text)));
  return (
    <div class={unread.some(isOutOfSight) ? "announcements" : "announcements in-log"}>
      <div ref={list} role="status" aria-label="Announcements" tabIndex={0}>
        {ranked.map(({ text }) => (
          <p key={text} class={isLoud(text) ? "loud" : undefined}>
            {text}
          </p>
        ))}
      </div>
      <CloseButton label="Dismiss" onClick={dismiss} />
    </div>
  );
}
