import type { Request } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { hexesOf } from "../src/games/skirmish/pieces";
import { centre } from "../src/hex/geometry";
import { BattlePlayer } from "./battlePlayer";
import { TestEnv } from "./env";
import type { Player } from "./player";
import { CampaignPlayer } from "./campaignPlayer";
import { SkirmishPlayer } from "./skirmishPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());
afterEach(() => Promise.all(env.browser.contexts().map((context) => context.close())));

const refusal = ({ page }: Player<unknown>) => page.locator(".toast.refusal");

test.each([
  ["convoy-ambush", ["ambush", "carts", "enter", "deploy"]],
  ["harrow-cross", ["line_up"]],
])("in %s, a piece that may not be shifted to a hex stays where it was", async (scenario, steps) => {
  const { id, seats } = await env.create({ scenario, seed: 3, settings: { minutes: 0 } });
  const players = await Promise.all(Object.values(seats).map(({ url }) => SkirmishPlayer.open(env, "laptop", url)));
  for (const player of players) await player.skipAnimations();
  for (const wanted = new Set(steps); wanted.size > 0;) {
    for (const player of players) {
      const { your_turn, revision, view, over } = await player.picture();
      expect(over, `${id} never had ${[...wanted].join()}`).toBe(false);
      if (!your_turn) continue;
      const action = await player.hint();
      // The first to be placed, such as the roadblock, may take others with it.
      const piece = view.choices.find(({ verb }) => verb === "lift")?.piece;
      if (action !== "done" || !piece || !wanted.delete(view.step)) {
        await player.ask("/actions", { revision, action });
        continue;
      }
      await player.ready();
      const before = await player.counters();
      await player.pickUp(view, piece);
      // The far corner from a piece of the first column, and else the first hex of all.
      await player.pressHex(view.step === "line_up" ? "1210" : "0101");
      await expect
        .poll(() =>
          player.posted
            .slice(-3)
            .map((each) => each.split(" ")[0])
            .join(),
        )
        .toMatch(/^lift,(place|move),undo$/);
      const after = await player.ready();
      await refusal(player).waitFor();
      expect(hexesOf(after.view, piece)).toEqual(hexesOf(view, piece));
      expect(await player.counters()).toEqual(before);
      await player.page.locator(`[data-selected="${piece}"]`).waitFor();
      await player.press("Let go");
      await refusal(player).waitFor({ state: "detached" });
      player.posted.length = 0;
    }
  }
});

test("in a battle, a refused square leaves the element deployed, and the refusal goes with the next pick", async () => {
  const settings = { defender: "red" };
  const { seats } = await env.create({ scenario: "pitched-battle", seed: 2, seats: { red: "bot:quick" }, settings });
  const player = await BattlePlayer.open(env, "phone", seats.blue?.url ?? "");
  await player.skipAnimations();
  const { view } = await player.ready();
  await player.pressLit(view, "0224");
  await player.pressSquare(view, "0224");
  await player.page.locator('[data-selected="b1"]').waitFor();
  await player.pressSquare(view, "0212");
  await refusal(player).waitFor();
  expect(await player.counters()).toContain("b1 0224");
  await player.press(player.page.getByRole("group", { name: "To deploy" }).getByRole("button").last());
  await refusal(player).waitFor({ state: "detached" });
});

test("in a campaign, the reason why a hex is out of reach does not outlast a legal pick, even if it comes late", async () => {
  const { seats } = await env.create({ scenario: "uprising", seed: 7 });
  const player = await CampaignPlayer.open(env, "laptop", seats.arabia?.url ?? "");
  await player.ready();
  await player.pressAt(centre("0505"));
  await player.pressAt(centre("0602"));
  await refusal(player).waitFor();
  await player.posting(() => player.pressAt(centre("0504")));
  expect(await refusal(player).count()).toBe(0);

  let release: () => void = () => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await player.page.route("**/preview?*", (route) => released.then(() => route.continue()));
  await player.pressAt(centre("0602"));
  await player.posting(() => player.pressAt(centre("0403")));
  const late = player.page.waitForResponse("**/preview?*");
  // Chromium may report a body that was read to its end, as a stream, as aborted.
  const ended = new Promise<void>((resolve) => {
    const note = (request: Request) => {
      if (request.url().includes("/preview")) resolve();
    };
    player.page.on("requestfinished", note).on("requestfailed", note);
  });
  release();
  expect((await late).status()).toBe(200);
  await ended;
  await player.press("Reports");
  expect(await refusal(player).count()).toBe(0);
});

test("word that the referee cannot be reached goes once it can", async () => {
  const { seats } = await env.create({ scenario: "uprising", seed: 7 });
  const player = await CampaignPlayer.open(env, "laptop", seats.arabia?.url ?? "");
  await player.ready();
  await env.server.stop();
  await player.press("Do it for me");
  await player.sees("The referee cannot be reached");
  await env.server.start();
  await refusal(player).waitFor({ state: "detached" });
});
