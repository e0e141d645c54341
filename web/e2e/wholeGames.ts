/** A short game of each kind, played to its end by clicks and taps. Each step must post just what it means to. */
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { nameOf, squaresOf } from "../src/games/battle/pieces";
import type { View as BattleView } from "../src/games/battle/wire";
import { centre } from "../src/hex/geometry";
import type { Invitation } from "../src/wire";
import { BattlePlayer } from "./battlePlayer";
import type { TestEnv } from "./env";
import type { Player, SCREENS } from "./player";
import { addTroops, CampaignPlayer } from "./campaignPlayer";
import { SkirmishPlayer } from "./skirmishPlayer";

type Screen = keyof typeof SCREENS;

export interface Options {
  env: TestEnv;
  /** The first seat's, and the second's. */
  screens: [Screen, Screen];
  /** Before a player's first tap. */
  onArrival?: (player: Player<unknown>) => Promise<unknown>;
}

/** Each kind of step is played by hand this often by each seat; "Do it for me" plays the rest. */
const BY_HAND = 2;

/** By page: each action that it has posted since the last step, or else the route. */
const posts = new WeakMap<Page, string[]>();

/** A cart's other end, and the roadblock's lie, are left to the page. */
const gist = (action: string) => action.replace(/^((?:move|place) c\d+ \d+).*/, "$1");

async function step(player: Player<unknown>, meant: (string | RegExp)[], gestures: () => Promise<unknown>) {
  const posted = posts.get(player.page) ?? [];
  await gestures();
  await expect.poll(() => posted.length).toBeGreaterThanOrEqual(meant.length);
  await player.page.locator('.table[data-busy="false"]').waitFor();
  expect(posted.splice(0).map(gist)).toEqual(
    meant.map((one): unknown => (typeof one === "string" ? gist(one) : expect.stringMatching(one))),
  );
}

async function seat<Kind extends Player<unknown>>({ onArrival }: Options, arriving: Promise<Kind>): Promise<Kind> {
  const player = await arriving;
  const posted: string[] = [];
  posts.set(player.page, posted);
  await player.page.exposeFunction("notePost", (post: string) => posted.push(post));
  // Noted in the page, since Firefox does not tell its driver what a request holds.
  await player.page.evaluate(() => {
    const [send, { notePost }] = [fetch, window as unknown as { notePost: (post: string) => void }];
    window.fetch = (path, request) => {
      if (typeof path === "string" && typeof request?.body === "string") {
        const { action } = JSON.parse(request.body) as { action?: string };
        const reply = send(path, request);
        // A post that was made stale has done nothing, and may be made again.
        void reply.then(({ status }) => status !== 409 && notePost(action ?? /(\w+)\?/.exec(path)?.[1] ?? path));
        return reply;
      }
      return send(path, request);
    };
  });
  await onArrival?.(player);
  await player.skipAnimations();
  return player;
}

async function expectEnded(players: Player<unknown>[]): Promise<void> {
  for (const player of players) {
    await player.page.locator(".result").waitFor();
    expect(posts.get(player.page)).toEqual([]);
    expect(player.errors.filter((error) => !error.includes("409"))).toEqual([]);
    await player.close();
  }
}

function tally() {
  const counts = new Map<string, number>();
  return (kind: string) => counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind) ?? 0;
}

async function playSkirmish(options: Options): Promise<void> {
  const { env, screens } = options;
  const { seats } = await env.create({ seed: 3, lobby: true, settings: { minutes: 0 } });
  const blue = await seat(options, SkirmishPlayer.open(env, screens[0], seats.blue?.url ?? ""));
  const red = await seat(options, SkirmishPlayer.open(env, screens[1], seats.red?.url ?? ""));
  const count = tally();
  for (let now = await blue.picture(); !now.over; now = await blue.picture()) {
    const player = now.your_turn ? blue : red;
    const { view, seat: side } = await player.ready();
    const hint = await player.hint();
    if (hint === "done" || count(`${side ?? ""} ${view.step} ${hint.split(" ")[0] ?? ""}`) <= BY_HAND)
      await step(player, [hint], () => player.perform(view, hint));
    else await step(player, ["delegate"], () => player.delegate());
  }
  await expectEnded([blue, red]);
}

/** The gestures for a hinted action, where they are plain. */
function inBattle(player: BattlePlayer, view: BattleView, hint: string): (() => Promise<void>) | undefined {
  const [verb, piece = "", square = ""] = hint.split(" ");
  const inHand = player.page.locator(`[data-selected="${piece}"]`);
  const button = player.page.locator(`[data-action="${hint}"]`).first();
  if (verb === "stronghold") return () => player.pressLit(view, piece);
  if (verb === "place" || verb === "move") {
    return async () => {
      const tray = player.page.getByRole("group", { name: "To deploy" });
      if (verb === "place") await player.press(tray.getByRole("button", { name: nameOf(view, piece), exact: true }));
      else if (!(await inHand.isVisible())) await player.pressSquare(view, squaresOf(view, piece)[0] ?? "");
      await inHand.waitFor();
      await player.pressLit(view, square);
    };
  }
  if (verb === "army") return () => player.posting(() => player.press(button));
  if (verb !== "fight" && verb !== "shoot") return undefined;
  return async () => {
    if (!(await button.isVisible())) await player.press(player.page.locator(`[data-aim="${hint}"]`));
    await player.posting(() => player.press(button));
  };
}

async function playBattle(options: Options): Promise<void> {
  const { env, screens } = options;
  const settings = { defender: "red", terrain: "plains", deploy_depth: 10, bounds: 8 };
  const { seats } = await env.create({ scenario: "pitched-battle", seed: 2, lobby: true, settings });
  const blue = await seat(options, BattlePlayer.open(env, screens[0], seats.blue?.url ?? ""));
  const red = await seat(options, BattlePlayer.open(env, screens[1], seats.red?.url ?? ""));
  const count = tally();
  for (let now = await blue.picture(); !now.over; now = await blue.picture()) {
    const player = now.your_turn ? blue : red;
    const { view, seat: side } = await player.ready();
    const hint = await player.hint();
    const byHand = count(`${side ?? ""} ${hint.split(" ")[0] ?? ""}`) <= BY_HAND && inBattle(player, view, hint);
    if (hint === "done") await step(player, [hint], () => player.finish());
    // The facing is left to the page.
    else if (byHand) await step(player, [new RegExp(`^${hint.split(" ").slice(0, 3).join(" ")}`)], byHand);
    else await step(player, ["delegate"], () => player.delegate());
  }
  expect(count("blue fight") + count("red fight")).toBeGreaterThan(2);
  await expectEnded([blue, red]);
}

/** Posts for a link, behind the pages' backs. */
export async function actFor(env: TestEnv, id: string, token: string, ...actions: string[]): Promise<void> {
  for (const action of actions) {
    const { revision } = await env.ask<{ revision: number }>(`/games/${id}?battle=0`, token);
    await env.ask(`/games/${id}/actions?battle=0`, token, { revision, action });
  }
}

/** Arabia and the Barbarians meet at Stone Circle as soon as all have committed. The other two nations always hold. */
export async function setMeeting(env: TestEnv, settings: object) {
  const game = await env.create({ scenario: "uprising", seed: 7, settings: { militia: 0, ...settings } });
  const { token } = await env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, { command: "umpire" });
  const act = (nation: string, ...actions: string[]) =>
    actFor(env, game.id, game.seats[nation]?.token ?? "", ...actions);
  const levy = (...levies: string[]) => addTroops(env, game.id, token, levies);
  const umpirePicture = await levy("arabia spears 0403", "barbarians warband 0403");
  const othersHold = async () => {
    for (const nation of ["lizards", "orcs"]) await act(nation, "commit");
  };
  /** From now on the referee asks Arabia about each meeting and each deserter. */
  const askArabia = async () => {
    const groups = (await umpirePicture()).view.forces.arabia?.groups ?? [];
    await act("arabia", "deserters ask", ...groups.map(({ id }) => `stance ${id} all ask`));
  };
  return { game, act, levy, umpirePicture, othersHold, askArabia };
}

/** A truce and a withdrawal in the first turn, and a battle on a table in the second. */
async function playCampaign(options: Options): Promise<void> {
  const { env, screens } = options;
  const { game, levy, umpirePicture, othersHold, askArabia } = await setMeeting(env, { turns: 2, battles: "ask" });
  await levy(...Array<string>(4).fill("arabia spears 0403"));
  await askArabia();
  const arabia = await seat(options, CampaignPlayer.open(env, screens[0], game.seats.arabia?.url ?? ""));
  const barbarians = await seat(options, CampaignPlayer.open(env, screens[1], game.seats.barbarians?.url ?? ""));
  const press = (player: CampaignPlayer, meant: string | RegExp, ...names: (string | RegExp)[]) =>
    step(player, [meant], async () => {
      for (const name of names) await player.press(player.page.getByRole("button", { name }).first());
    });
  const own = async () => (await umpirePicture()).view.forces.arabia;

  await press(arabia, "spot", "Look");
  await press(arabia, "stop", "Stop looking");
  await arabia.pressAt(centre("0505"));
  await step(arabia, ["move arabia-3 0504"], () => arabia.pressAt(centre("0504")));
  await press(arabia, "commit", "Commit");
  await press(arabia, "reopen", "Change my orders");
  await press(arabia, "commit", "Commit");
  await press(barbarians, "commit", "Commit", "Hold everywhere");
  await othersHold();

  await press(arabia, "truce 0403", "Offer a truce");
  await press(arabia, /^withdraw 0403/, /^Withdraw to/, "Yes, withdraw");
  // The spears cost 2 AP each.
  const deserters = Math.ceil(((await own())?.debt ?? 0) / 2);
  await step(arabia, Array<RegExp>(deserters).fill(/^desert /), async () => {
    const spears = arabia.page.getByRole("group", { name: "Elements that may be lost" }).getByRole("button");
    for (let each = 0; each < deserters; each++) await arabia.press(spears.nth(each));
    await arabia.press(`Lose ${2 * deserters} AP for good`);
  });
  expect((await own())?.books.deserted).toBe(2 * deserters);

  await levy("arabia spears 0403");
  await arabia.ready();
  await press(arabia, "commit", "Commit", "Hold everywhere");
  await press(barbarians, "commit", "Commit", "Hold everywhere");
  await othersHold();
  for (const player of [arabia, barbarians]) await press(player, /^way \d+ table$/, "On the table");
  await press(arabia, /^fate \d+ \w+ destroyed$/, "Enter the result", /^Destroyed: /);
  await arabia.press(arabia.page.getByRole("radio", { name: /^Victory for Barbarians/ }));
  await press(arabia, /^result /, "Send it to be confirmed");
  await press(barbarians, /^confirm /, "Check the result", /^Confirm$/);
  await expectEnded([arabia, barbarians]);
}

export const WHOLE_GAMES = { skirmish: playSkirmish, battle: playBattle, campaign: playCampaign };
