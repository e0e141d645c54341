import { afterAll, beforeAll, expect, test } from "vitest";
import type { CreatedGame } from "../src/wire";
import { TestEnv } from "./env";
import { SkirmishPlayer } from "./skirmishPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

class ReplayViewer extends SkirmishPlayer {
  readonly slider = this.page.getByRole("slider", { name: "Point in the game" });

  async seeAs(label: string): Promise<void> {
    await Promise.all([this.page.waitForResponse(/\/replay/), this.page.getByLabel("Seen by").selectOption({ label })]);
    await this.page.locator(".fetching").waitFor({ state: "detached" });
  }

  /** Opens a game with the key that a branch needs, and goes on to its replay. */
  async watch(url = ""): Promise<void> {
    await this.page.getByRole("article").first().waitFor();
    await this.page.goto(url);
    await this.press(this.page.getByRole("link", { name: "Watch the replay" }).first());
    await this.slider.waitFor();
  }
}

async function playedOut(request: object): Promise<CreatedGame> {
  const game = await env.create(request);
  await env.followHints(
    game.id,
    Object.values(game.seats).map(({ token }) => token),
  );
  return game;
}

test("a replay shows one moment as each seat saw it, and a branch and a simulation start from there", async () => {
  const { id, seats, host_token } = await playedOut({ seed: 7, settings: { protector: "blue", rounds: 3 } });
  const record = await env.ask<{ entries: { dice?: number[][] }[] }>(`/games/${id}/record`, host_token);
  const watcher = await ReplayViewer.open(env, "laptop", env.frontPage);
  const { page, slider } = watcher;
  await watcher.watch(seats.blue?.url);
  await slider.press("Home");
  expect(await watcher.counters()).toEqual([]);
  while ((await page.locator('[data-piece^="c"]').count()) === 0) await slider.press("ArrowRight");
  const pieces = await watcher.counters();
  const groups = page.getByRole("region", { name: "Hidden groups" });
  expect(await watcher.tokens()).toBe("123456");
  expect(await groups.innerText()).toMatch(/Group 1, under t\d/);
  await watcher.seeAs("As Blue saw it");
  await expect.poll(() => watcher.tokens()).toBe("??????");
  expect(await groups.count()).toBe(0);
  expect(await watcher.counters()).toEqual(pieces);
  // The Destroyer knows who is in each group, but not which token hides it.
  await watcher.seeAs("As Red saw it");
  expect(await groups.innerText()).toMatch(/Group 1(?!, under)/);
  expect(await watcher.tokens()).toBe("??????");
  expect(await watcher.counters()).toEqual(pieces);

  // In a record a die starts with its kind, of which 2 is a shuffle, and then its seat; its face comes sixth.
  const reds = record.entries.flatMap(({ dice = [] }) => dice).filter(([kind, seat]) => kind !== 2 && seat === 1);
  await watcher.press("Dice");
  expect(await page.getByRole("region", { name: "Dice of Red" }).locator("li b").allTextContents()).toEqual(
    [1, 2, 3, 4, 5, 6].map((face) => String(reds.filter((die) => die[5] === face).length)),
  );
  expect(await watcher.accessibilityFaults()).toEqual([]);

  await watcher.press("From here");
  await watcher.press("Simulate 1,000 games from here");
  await page.getByText("Wins in 1,000 games").waitFor();
  await watcher.press("Play on from here");
  await page.getByRole("navigation", { name: "Sandbox" }).waitFor();
  expect(page.url()).not.toContain(id);
  await page.getByRole("button", { name: "Do it for me" }).waitFor();
  expect(await watcher.counters()).toEqual(pieces);
  await watcher.delegate();
  await expect.poll(() => watcher.counters()).not.toEqual(pieces);
  expect(await env.ask(`/games/${id}/record`, host_token)).toEqual(record);
  expect(watcher.errors).toEqual([]);
});

test("on a phone, a campaign's replay opens a battle and comes back", async () => {
  const bots = { highlands: "bot:quick", marches: "bot:quick", greenwood: "bot:quick" };
  const { id, host_token, host_url } = await env.create({ scenario: "three-crowns", seed: 2, seats: bots });
  const isOver = async () => (await env.ask<{ over: boolean }>(`/games/${id}`, host_token)).over;
  await expect.poll(isOver).toBe(true);
  const watcher = await ReplayViewer.open(env, "phone", env.frontPage);
  const { page, slider } = watcher;
  await watcher.watch(host_url);
  await watcher.press("Battles");
  await watcher.press(page.locator(".battle-list button").first());
  await page.getByRole("button", { name: "Back to the campaign" }).waitFor();
  await slider.press("End");
  expect((await watcher.counters()).length).toBeGreaterThan(1);
  expect(await watcher.accessibilityFaults()).toEqual([]);
  await watcher.press("Back to the campaign");
  await page.getByRole("link", { name: "Back to the game" }).waitFor();
  expect(watcher.errors).toEqual([]);
});
