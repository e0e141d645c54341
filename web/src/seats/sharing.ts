/** One device that is passed round. It holds every seat's link, and the cover keeps each from the others' eyes. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call } from "../net/api";
import { gamePath, type SeatLink } from "../net/links";
import { hosted } from "../net/saved";
import type { LogEntry, Picture } from "../wire";

/** A bot's move, or another seat's secret one, sends no push to the seat on show. */
const POLL_MS = 1500;

export interface Place {
  seat: string;
  link: SeatLink;
}

type Seen = Picture<unknown, LogEntry>;

/** Whether this browser covers that seat's page. */
export function isPassedRound({ id, role, over }: Seen): boolean {
  return role === "seat" && !over && hosted.value[id]?.isPassedRound === true;
}

export function passRound(id: string, isPassedRound: boolean): void {
  hosted.update((all) => (all[id] ? { ...all, [id]: { ...all[id], isPassedRound } } : all));
}

/** The other people's seats whose links this browser holds, from the next one round. */
export function othersAt({ id, seat: mine, players }: Seen): Place[] {
  const seats = Object.keys(players);
  const at = seats.indexOf(mine ?? "");
  const held = Object.entries(hosted.value[id]?.invitations ?? {});
  return [...seats.slice(at + 1), ...seats.slice(0, at)].flatMap((seat) => {
    const token = held.findLast(([key]) => key.split("/")[0] === seat)?.[1].token;
    return token && players[seat] === "human" ? [{ seat, link: { id, token } }] : [];
  });
}

/** The first of them that is waited for, at the table on show if any is. Nothing else of their pictures is kept. */
async function awaitedAmong(places: Place[], table: number): Promise<Place | undefined> {
  const awaited = await Promise.all(
    places.map(async ({ seat, link }) => {
      const picture = await call<Seen>(gamePath(link), link.token).catch(() => undefined);
      const battles = (picture?.battles ?? []).filter(({ your_turn }) => your_turn).map(({ battle }) => battle);
      return [...(picture?.your_turn ? [0] : []), ...battles].map((battle) => ({ seat, link: { ...link, battle } }));
    }),
  );
  return awaited.flat().find(({ link }) => link.battle === table) ?? awaited.flat()[0];
}

/** Who should have the device next. Nobody should while its holder is waited for at this table. */
export function useNextHolder(picture: Seen): Place | undefined {
  const next = useSignal<Place | undefined>(undefined);
  useEffect(() => {
    if (picture.your_turn) return undefined;
    let [wanted, timer] = [true, 0];
    const look = async () => {
      const found = await awaitedAmong(othersAt(picture), picture.battle ?? 0);
      if (!wanted) return;
      next.value = found;
      timer = window.setTimeout(() => void look(), POLL_MS);
    };
    void look();
    return () => {
      wanted = false;
      clearTimeout(timer);
      next.value = undefined;
    };
  }, [picture.revision, picture.your_turn]);
  return picture.your_turn ? undefined : next.value;
}
