/** One device that is passed round. It holds every seat's link, and a cover hides each seat's secrets from the others. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, gamePath } from "../net/api";
import type { SeatLink } from "../net/links";
import { hostedGames } from "../net/saved";
import { poll } from "../ui/hooks";
import type { Picture } from "../wire";

/** A bot's move, or another seat's secret one, sends no push to the seat on show. */
const POLL_MS = 1500;

export interface SeatPage {
  seat: string;
  link: SeatLink;
}

/** Whether this browser covers that page. An umpire's, and so a sandbox's, shows secrets too. */
export function isPassedRound({ id, role, over }: Pick<Picture, "id" | "role" | "over">): boolean {
  return (role === "seat" || role === "umpire") && !over && hostedGames.value[id]?.isPassedRound === true;
}

/** In the main game's picture: the game or one of its battles waits for this seat. */
export function isAwaited({ your_turn, battles = [] }: Picture): boolean {
  return your_turn || battles.some((battle) => battle.your_turn);
}

export function passRound(id: string, isPassedRound: boolean): void {
  hostedGames.update((all) => (all[id] ? { ...all, [id]: { ...all[id], isPassedRound } } : all));
}

/** The other people's seats that this browser can open, from the next one round. A sandbox's own link opens all. */
export function othersAt({ id, seat: mine, players, waiting }: Picture, shown?: SeatLink): SeatPage[] {
  const seats = Object.keys(players);
  const at = seats.indexOf(mine ?? "");
  const held = Object.entries(hostedGames.value[id]?.invitations ?? {});
  return [...seats.slice(at + 1), ...seats.slice(0, Math.max(at, 0))].flatMap((seat) => {
    if (players[seat] !== "human") return [];
    if (waiting && shown) return [{ seat, link: { id, token: shown.token, as: seat } }];
    const token = held.findLast(([key]) => key.split("/")[0] === seat)?.[1].token;
    return token ? [{ seat, link: { id, token } }] : [];
  });
}

/** The first of them that is waited for, at the table on show if any is. Nothing else of their pictures is kept. */
async function awaitedAmong(places: SeatPage[], table: number): Promise<SeatPage | undefined> {
  const awaited = await Promise.all(
    places.map(async ({ seat, link }) => {
      const picture = await call<Picture>(gamePath(link), link.token).catch(() => undefined);
      const battles = (picture?.battles ?? []).filter(({ your_turn }) => your_turn).map(({ battle }) => battle);
      return [...(picture?.your_turn ? [0] : []), ...battles].map((battle) => ({ seat, link: { ...link, battle } }));
    }),
  );
  return awaited.flat().find(({ link }) => link.battle === table) ?? awaited.flat()[0];
}

/** Who should have the device next. Nobody should while its holder is waited for at this table. */
export function useNextHolder(picture: Picture): SeatPage | undefined {
  const next = useSignal<SeatPage | undefined>(undefined);
  useEffect(() => {
    // A sandbox follows the turn by itself.
    if (picture.your_turn || picture.waiting) return undefined;
    const stop = poll(async (isStopped) => {
      const found = await awaitedAmong(othersAt(picture), picture.battle ?? 0);
      if (!isStopped()) next.value = found;
      return POLL_MS;
    });
    return () => {
      stop();
      next.value = undefined;
    };
  }, [picture.revision, picture.your_turn]);
  return picture.your_turn ? undefined : next.value;
}
