/** Plays a game to its end through the API, and asks along the way for all that a page would. */
import type { Api, Match, Viewer } from "./api";
import type { Game, Messages } from "./messages";

type Picture = Messages[`${Game}.picture`];

/** One action in so many is drawn by lot, which leads where no bot goes. */
const RANDOM_EVERY = 6;
const ONLOOKERS_EVERY = 12;

/** What a page could ask a preview of. */
function subjectsOf({ view }: Picture): string[] {
  if ("ready" in view) return view.ready;
  const [site = ""] = Object.keys(view.control);
  const goal = /^\d{4}$/.test(site) ? "0101" : site;
  return Object.values(view.forces).flatMap(({ groups }) => groups.map(({ id }) => `${id},${goal}`));
}

async function preview(viewer: Viewer, game: Game, piece: string): Promise<void> {
  const reply = await viewer.with({ piece }).get(`${game}.preview`, "/preview");
  for (const { pieces } of ("groups" in reply && reply.groups) || []) await preview(viewer, game, pieces.join());
}

/** The same game every time, since nobody but these links acts in it. */
export async function playOut(api: Api, match: Match, choose?: (actions: string[]) => string | undefined) {
  const [umpire, spectator] = [await match.invite({ command: "umpire" }), await match.invite({ command: "spectator" })];
  const seats = Object.values(match.seats);
  for (let count = 0, turn = 0; !(await match.host.picture()).over; turn++) {
    const seat = seats[turn % seats.length] ?? match.host;
    for (let now = await seat.picture(); now.your_turn; count++) {
      const [table, subjects] = [seat.with({ battle: now.battle ?? 0 }), subjectsOf(now)];
      const drawn = <Item>(among: Item[]) => among[(count * 7919) % among.length];
      const piece = drawn(subjects);
      if (piece) await preview(table, now.game as Game, piece);
      const actions = choose || count % RANDOM_EVERY === 0 ? await table.actions() : [];
      const action =
        choose?.(actions) ??
        (count % RANDOM_EVERY === 0 ? drawn(actions) : undefined) ??
        (await table.get("hint", "/hint")).action;
      now = await table.picture("/actions", { revision: now.revision, action });
      if (count % ONLOOKERS_EVERY === 0)
        for (const viewer of [umpire.with({ battle: now.battle ?? 0 }), spectator, ...seats]) await viewer.picture();
    }
  }
  for (const viewer of [...seats, umpire]) await readAll(api, viewer.with({ battle: 0 }));
  await replayAll(api, spectator);
  await replayAll(api, spectator.with({ seat: Object.keys(match.seats)[0] ?? "" }));
}

async function readAll(api: Api, viewer: Viewer): Promise<void> {
  const { game, battle, battles = [] } = await viewer.picture();
  await viewer.get(`${game as Game}.scenario`, "/scenario");
  await viewer.get(`${game as Game}.log`, "/log");
  if (!battle) for (const { battle } of battles) await readAll(api, viewer.with({ battle }));
}

async function replayAll(api: Api, viewer: Viewer): Promise<void> {
  const replay = await viewer.get("replay", "/replay");
  api.track(replay);
  for (const { battle } of replay.battles.slice(0, 1))
    api.track(await viewer.with({ battle }).get("replay", "/replay"));
}
