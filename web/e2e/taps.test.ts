import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import type { View } from "../src/games/skirmish/wire";
import { centre } from "../src/hex/geometry";
import type { Invitation, Picture } from "../src/wire";
import { doubleEveryTap, doubleTap, GAPS, middleOf, tapAt, tapDuring, tapTwice } from "./doubleTap";
import { TestEnv, longTest } from "./env";
import type { Player } from "./player";
import { CampaignPlayer } from "./campaignPlayer";
import { SkirmishPlayer } from "./skirmishPlayer";
import { actFor, setMeeting, WHOLE_GAMES } from "./wholeGames";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());
afterEach(() => Promise.all(env.browser.contexts().map((context) => context.close())));

const button = ({ page }: Player<unknown>, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Holds back the page's next post until the function that it gives is called. */
async function holdPost({ page }: Player<unknown>): Promise<() => void> {
  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/actions?*", (route) => released.then(() => route.continue()), { times: 1 });
  return release;
}

/** A skirmish, played by hints until `isThere`. Gives a way to play on, and who is then to move. */
async function skirmish() {
  const { id, seats } = await env.create({ seed: 3, settings: { minutes: 0 } });
  return async (isThere: (view: View) => boolean) => {
    for (;;) {
      for (const seat of Object.values(seats)) {
        const { your_turn, view, over } = await env.ask<Picture<View>>(`/games/${id}`, seat.token);
        if (over) throw new Error("The game has ended first.");
        if (!your_turn) continue;
        if (isThere(view)) return seat;
        await actFor(env, id, seat.token, (await env.ask<{ action: string }>(`/games/${id}/hint`, seat.token)).action);
      }
    }
  };
}

describe.each(["laptop", "phone"] as const)("on a %s", (screen) => {
  test("Skip, twice, presses nothing else", async () => {
    const playOn = await skirmish();
    const seat = await playOn(({ step }) => step === "action");
    const player = await SkirmishPlayer.open(env, screen, seat.url);
    const { seat: mine } = await player.ready();
    await playOn(
      (view) =>
        view.round === 3 &&
        view.step === "action" &&
        view.figures.some(({ id, seat }) => seat === mine && view.ready.includes(id)),
    );
    const { revision } = await player.picture();
    await player.page.locator(`.table[data-revision="${revision}"]`).waitFor();
    await doubleTap(player, button(player, "Skip"), 120, () => button(player, "Do it for me").waitFor());
    expect((await player.picture()).revision).toBe(revision);
    expect(await player.page.locator(".pinned").count()).toBe(0);
  });

  test("End phase, twice, neither confirms itself nor declares no targets, however late the reply", async () => {
    const playOn = await skirmish();
    const idle = await SkirmishPlayer.open(
      env,
      screen,
      (await playOn(({ step, round, ready }) => step === "action" && round > 1 && ready.length > 0)).url,
    );
    for (const gap of GAPS) {
      await doubleTap(idle, idle.page.locator('.buttons [data-action="done"]'), gap);
      await idle.page.getByText("End your phase all the same?").waitFor();
      await idle.press("Cancel");
    }
    expect(idle.posted).toEqual([]);
    await idle.close();

    // The phase that ends with the first figure of its side beside a target.
    let [phases, last] = [0, ""];
    const isTargets = ({ step, round, phase_name }: View) => {
      if (step === "action" && last !== `${round} ${phase_name}`)
        [phases, last] = [phases + 1, `${round} ${phase_name}`];
      return step === "targets";
    };
    await (
      await skirmish()
    )(isTargets);
    const wanted = phases;
    [phases, last] = [0, ""];
    const seat = await (await skirmish())((view) => isTargets(view) || phases === wanted);
    const player = await SkirmishPlayer.open(env, screen, seat.url);
    await player.skipAnimations();
    await player.delegate();
    await player.pause();
    const [release, done] = [await holdPost(player), await middleOf(button(player, "End phase"))];
    await tapAt(player, done, Date.now());
    // Longer than any double tap: the player has lost patience.
    await player.page.waitForTimeout(700);
    const answered = Date.now();
    release();
    await button(player, "Confirm targets").waitFor();
    await tapAt(player, done, answered + 100);
    await player.pause();
    expect(await player.page.locator(".pinned").count()).toBe(0);
    await player.press("Confirm targets");
    await player.page.getByText("You have declared no target").waitFor();
    expect(player.posted).toEqual(["done"]);
  });

  test("Truce, twice, does not withdraw, and a withdrawal is asked about", async () => {
    const { act, umpirePicture, othersHold, askArabia, game } = await setMeeting(env, { battles: "table" });
    await askArabia();
    for (const nation of ["arabia", "barbarians"]) await act(nation, "commit");
    await othersHold();
    const arabia = await CampaignPlayer.open(env, screen, game.seats.arabia?.url ?? "");
    const withdraw = button(arabia, /^Withdraw to/).first();
    await doubleTap(arabia, button(arabia, "Offer a truce"), 250, () => withdraw.waitFor());
    expect(await button(arabia, "Yes, withdraw").count()).toBe(0);
    await doubleTap(arabia, withdraw, 120);
    await arabia.sees("You lose 4D6 AP to desertion.");
    await arabia.press("Not yet");
    expect(arabia.posted).toEqual(["truce 0403"]);

    // A team-mate answers while the question is open.
    await arabia.press(withdraw);
    await button(arabia, "Yes, withdraw").waitFor();
    await act("arabia", "stand 0403");
    await arabia.battle("Stone Circle").waitFor();
    expect(await button(arabia, "Yes, withdraw").count()).toBe(0);
    expect((await umpirePicture()).view.forces.arabia?.books.deserted).toBe(0);
  });

  test("the computer's help asks before it withdraws, and stands without asking", async () => {
    const { act, othersHold, askArabia, game } = await setMeeting(env, { battles: "table" });
    await askArabia();
    for (const nation of ["arabia", "barbarians"]) await act(nation, "commit");
    await othersHold();
    await act("arabia", "truce 0403");
    const arabia = await CampaignPlayer.open(env, screen, game.seats.arabia?.url ?? "");
    // The bots would stand here, so their answer is replaced.
    const { revision, view } = await arabia.ready();
    const { action, label: text } = view.choices.find(({ verb }) => verb === "withdraw") ?? {};
    const json = { revision, action, steps: [{ action, text }] };
    await arabia.page.route(/\/(hint|advice)\?/, (route) => route.fulfill({ json }), { times: 2 });
    for (const names of [["Do it for me"], ["What would you do?", "Do that"]]) {
      for (const name of names) await arabia.press(name);
      await arabia.sees("You lose 4D6 AP to desertion.");
      await arabia.press("Not yet");
    }
    await arabia.delegate();
    expect(arabia.posted).toEqual(["stand 0403"]);
  });

  test("a tap that is under way when an announcement moves the board means what was under the finger", async () => {
    const game = await env.create({ scenario: "uprising" });
    const player = await CampaignPlayer.open(env, screen, game.seats.arabia?.url ?? "");
    const { page } = player;
    await player.ready();
    const strip = page.getByRole("status", { name: "Announcements" });
    const announce = async () => {
      await env.ask(`/games/${game.id}/host`, game.host_token, { command: "umpire" });
      await strip.getByText("a link for an umpire").waitFor();
      await player.find(centre("0101"));
    };
    // Near the top of its hex, so that a small shift is enough.
    const { x, y } = centre("0403");
    await tapDuring(player, await player.find({ x, y: y - 20 }), announce);
    expect(await page.locator(".inspected").innerText()).toContain("Stone Circle");

    // The strip's own button comes to be under a finger on the board.
    if (screen === "laptop") return;
    const dismiss = page.locator(".announcements").getByRole("button", { name: "Dismiss" });
    const spot = await middleOf(dismiss);
    await player.press(dismiss);
    await player.pause();
    await tapDuring(player, spot, announce);
    await player.pause();
    expect(await strip.isVisible()).toBe(true);
  });

  test("quick taps on Undo each take back an action", async () => {
    const playOn = await skirmish();
    let grouped = 0;
    const { url } = await playOn(({ step }) => step === "groups" && grouped++ === 5);
    const player = await SkirmishPlayer.open(env, screen, url);
    await player.ready();
    const [undo, start] = [await middleOf(button(player, "Undo")), Date.now()];
    for (const index of [0, 1, 2]) await player.posting(() => tapAt(player, undo, start + index));
    expect(player.posted).toEqual(["undo", "undo", "undo"]);
  });

  test("Send the result, twice, does not take it back", async () => {
    const { act, levy, othersHold, game } = await setMeeting(env, { battles: "table" });
    // The form then fills the screen, and its foot stays in one place.
    await levy(...Array<string>(5).fill("arabia spears 0403"));
    for (const nation of ["arabia", "barbarians"]) await act(nation, "commit");
    await othersHold();
    const arabia = await CampaignPlayer.open(env, screen, game.seats.arabia?.url ?? "");
    const [send, takeBack] = [button(arabia, "Send it to be confirmed"), button(arabia, "Take it back")];
    const fillIn = () => arabia.press(arabia.page.getByRole("radio", { name: /^Victory for Arabia/ }));
    await arabia.press("Enter the result");
    await fillIn();
    // A trial shows where the one button takes the other's place.
    await middleOf(send);
    const before = await send.boundingBox();
    await arabia.press(send);
    const after = await takeBack.boundingBox();
    await arabia.press(takeBack);
    await fillIn();
    await middleOf(send);
    await arabia.pause();
    if (!before || !after) throw new Error("A button is missing.");
    const top = Math.max(before.y, after.y);
    const bottom = Math.min(before.y + before.height, after.y + after.height);
    expect(bottom - top).toBeGreaterThan(12);
    await tapTwice(arabia, { x: after.x + after.width / 2, y: (top + bottom) / 2 }, 250, () => takeBack.waitFor());
    await arabia.pause();
    expect(arabia.posted.map((action) => action.split(" ")[0])).toEqual(["result", "dispute", "result"]);
  });

  test("a witness vouches only by saying yes, and only for the result that was shown", async () => {
    const { act, othersHold, game, umpirePicture } = await setMeeting(env, { battles: "table" });
    for (const nation of ["arabia", "barbarians"]) await act(nation, "commit");
    await othersHold();
    await env.ask(`/games/${game.id}/host`, game.host_token, { command: "bot", seat: "barbarians", bot: "quick" });
    await act("arabia", "result 1 attacker");
    const witness = await CampaignPlayer.open(env, screen, game.seats.lizards?.url ?? "");
    await doubleTap(witness, button(witness, "Vouch for this result"), 120);
    const yes = button(witness, "Yes, vouch for this result");
    await yes.waitFor();
    // Another result is another question.
    await act("arabia", "dispute 1", "result 1 draw");
    await witness.sees("A draw.");
    expect(await yes.count()).toBe(0);
    expect(witness.posted).toEqual([]);
    await witness.press("Vouch for this result");
    await doubleTap(witness, yes, 30);
    expect(witness.posted).toEqual(["confirm 1"]);
    expect((await umpirePicture()).view.turn).toBe(2);
  });

  test("Hurry skips one phase when it is doubled, and none when its phase has passed", async () => {
    const game = await env.create({ scenario: "uprising", seed: 7 });
    const host = await CampaignPlayer.open(env, screen, game.host_url);
    const allHold = async () => {
      for (const { token } of Object.values(game.seats)) await actFor(env, game.id, token, "commit");
    };
    const [hurry, yes] = [button(host, "Hurry this phase"), button(host, "Yes, hurry this phase")];
    const seesTurn = (turn: number) => host.page.getByRole("heading", { name: `Turn ${turn} of` }).waitFor();
    await host.press("This turn");
    await doubleTap(host, hurry, 120);
    await yes.waitFor();
    await allHold();
    await seesTurn(2);
    expect(await yes.count()).toBe(0);

    const release = await holdPost(host);
    await host.press(hurry);
    await host.press(yes);
    await allHold();
    release();
    await host.sees("The game moved on before that arrived");
    expect((await host.picture()).log.filter(({ text }) => /hurried/.test(text))).toEqual([]);

    await host.press(hurry);
    await doubleTap(host, yes, 400, () => seesTurn(4));
    expect(await yes.count()).toBe(0);
    expect((await host.picture()).view.turn).toBe(4);
  });

  test("a double tap answers one warning of a link, and leaves a dialog open", async () => {
    const game = await env.create({});
    const { url } = await env.ask<Invitation>(`/games/${game.id}/lock`, game.seats.red?.token ?? "", {});
    for (const name of ["Ann", "Bob"])
      await env.ask(`/games/${game.id}/host`, game.host_token, { command: "invite", seat: "red", name });
    const player = await SkirmishPlayer.open(env, screen, url);
    const warning = (name: string) => player.page.getByRole("region", { name: `The link named ${name}` });
    const keep = warning("Ann").getByRole("button", { name: "keep it" });
    await doubleTap(player, keep, 250, () => keep.waitFor({ state: "hidden" }));
    expect((await player.picture()).other_links?.map((link) => link.warning)).toEqual([false, true]);
    await doubleTap(player, warning("Bob").getByRole("button", { name: "End that link" }), 120);
    expect((await player.picture()).other_links?.map(({ name }) => name)).toEqual(["Ann"]);

    await doubleTap(player, button(player, "Menu"), 120);
    await doubleTap(player, button(player, "Resign"), 120);
    await button(player, "Yes, resign").waitFor();
    await player.press("No");
    // Enter, held down, does not go on to say yes.
    await button(player, "Resign").focus();
    await player.page.keyboard.down("Enter");
    await button(player, "Yes, resign").waitFor();
    await player.page.keyboard.down("Enter");
    await player.page.keyboard.up("Enter");
    expect(player.posted).toEqual([]);
    await player.posting(() => player.page.keyboard.press("Enter"));
    expect(player.posted).toEqual(["resign"]);
  });

  test("from the front page to under the cover, links and dialogs take each double tap once", async () => {
    const player = await SkirmishPlayer.open(env, screen, env.frontPage);
    await player.page.locator(".front").waitFor();
    await doubleEveryTap(player);
    await player.start("Convoy Ambush", "Pass one device round");
    await player.press("Start the game");
    await player.press(button(player, /^I am /));
    await player.press("Menu");
    await player.press("Cover the screen");
    await player.press(button(player, /^Pass to /));
    await button(player, /^I am /).waitFor();
    await player.press(player.page.getByRole("link", { name: "Front page" }));
    await player.page.locator(".front").waitFor();
    expect(await player.page.getByRole("dialog").count()).toBe(0);
    expect(player.posted).toEqual([]);
  });

  test("quick taps all count on a stepper, and on controls side by side", async () => {
    const player = await SkirmishPlayer.open(env, screen, `${env.server.address}/#/armies/pitched-battle/quick`);
    const { page } = player;
    if (screen === "phone") await player.press(button(player, /^Pick /));
    await player.press("Add Blades");
    if (screen === "phone") await player.press("The list");
    await player.pause();
    const [more, fewer] = [
      await middleOf(button(player, "One more Blades")),
      await middleOf(button(player, "One fewer Blades")),
    ];
    const start = Date.now() - 600;
    for (const [index, spot] of [more, more, more, more, fewer].entries())
      await tapAt(player, spot, start + 100 * index);
    await expect.poll(() => page.locator(".list-pane input").first().inputValue()).toBe("4");
  });
});

for (const [kind, play] of Object.entries(WHOLE_GAMES)) {
  for (const screens of [["laptop", "phone"] as const, ["phone", "laptop"] as const]) {
    longTest(
      `every tap of a whole ${kind} is doubled, on a ${screens.join(" and a ")}`,
      async () => {
        const counts: (() => number)[] = [];
        await play({
          env,
          screens: [...screens],
          onArrival: async (player) => counts.push(await doubleEveryTap(player)),
        });
        expect(Math.min(...counts.map((count) => count()))).toBeGreaterThan(8);
      },
      1_800_000,
    );
  }
}

test("the map is drawn where the camera is at once, so that a tap falls on what is seen", async () => {
  const { seats } = await env.create({ seed: 3, settings: { minutes: 0 } });
  const player = await SkirmishPlayer.open(env, "laptop", seats.blue?.url ?? "");
  await player.ready();
  const [before, after] = await player.page.locator(".viewport").evaluate((frame) => {
    const drawn = () => frame.querySelector(".pieces > g")?.getAttribute("transform");
    const first = drawn();
    frame.dispatchEvent(new WheelEvent("wheel", { deltaY: -200, clientX: 400, clientY: 400 }));
    return [first, drawn()];
  });
  expect(after).not.toBe(before);
});
