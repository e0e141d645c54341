import { afterAll, beforeAll, expect, test } from "vitest";
import type { Group, View } from "../src/games/campaign/wire";
import { centre } from "../src/hex/geometry";
import { TestEnv } from "./env";
import { Player } from "./player";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

/** Arabia, in Uprising. Its group 2 starts in Fort Vigilance (0704), and 3 alone in Madinat Zahr (0505). */
class SoloPlayer extends Player<View> {
  post(name: string | RegExp): Promise<void> {
    return this.posting(() => this.press(this.page.getByRole("button", { name })));
  }

  send(hex: string): Promise<void> {
    return this.posting(() => this.pressAt(centre(hex)));
  }

  async groups(): Promise<Group[]> {
    return (await this.picture()).view.forces.arabia?.groups ?? [];
  }

  marches(): Promise<(string | undefined)[]> {
    return this.page.locator("[data-march]").evaluateAll((all) => all.map(({ dataset }) => dataset.march));
  }

  /** Commits, and leaves any question on the way to the computer. */
  async finishTurn(): Promise<void> {
    await this.post("Commit");
    for (let now = await this.ready(); !now.over && now.view.question !== "orders"; now = await this.ready())
      await this.delegate();
  }
}

async function spot(player: SoloPlayer): Promise<void> {
  const { page } = player;
  await player.post("Look");
  // C4: each of the three has its army and a new group of recruits.
  await expect.poll(() => page.locator("[data-sighted]").count()).toBe(6);
  const figures = (await player.picture()).view.glimpse?.flatMap((group) => group.figures);
  expect(await page.locator(".vista > svg").count()).toBe(figures?.length);
  await page.getByRole("textbox", { name: "My notes" }).fill("Trolls <b>at</b> the Crag");
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.post("Stop looking");
  await page.locator(".spotting").waitFor({ state: "detached" });
  await player.press("Notes");
  expect(await page.getByRole("textbox", { name: "My notes" }).inputValue()).toBe("Trolls <b>at</b> the Crag");
  await player.press(page.getByRole("button", { name: "Notes" }));
}

async function plot(player: SoloPlayer): Promise<void> {
  const { page } = player;
  await player.pressAt(centre("0505"));
  // C11: foot go two hexes by road, and Iron Pass is three away.
  await player.pressAt(centre("0602"));
  await page.getByRole("alert").getByRole("link", { name: "Rule C11" }).waitFor();
  await player.send("0504");
  await player.send("0403");
  expect(await player.marches()).toEqual(["arabia-3 0504 0403"]);

  await player.press("Let go");
  await player.press(page.locator('[data-group="arabia-2"]'));
  const elements = page.getByRole("group", { name: "Elements" }).getByRole("button");
  for (const index of [0, 1]) await player.posting(() => player.press(elements.nth(index)));
  // C10: no group under 6 AP.
  expect(await page.getByRole("button", { name: "Split off 4 AP" }).isDisabled()).toBe(true);
  await player.posting(() => player.press(elements.nth(2)));
  expect(await player.accessibilityFaults()).toEqual([]);
  const before = await player.groups();
  await player.post("Split off 6 AP");
  await page.locator(`[data-selected="arabia-${before.length + 1}"]`).waitFor();
  await player.send("0705");
  const after = await player.groups();
  expect(after[1]).toMatchObject({ ap: (before[1]?.ap ?? 0) - 6, path: [] });
  expect(after.at(-1)).toMatchObject({ ap: 6, path: ["0705"] });
}

test.each(["laptop", "phone"] as const)("a short campaign against three bots, on a %s", async (screen) => {
  const player = await SoloPlayer.open(env, screen, env.frontPage);
  const { page } = player;
  const card = page.getByRole("article", { name: "Uprising" });
  await card.getByRole("combobox", { name: "Length" }).selectOption("2");
  await card.getByRole("combobox", { name: "Battles" }).first().selectOption("auto");
  await player.start("Uprising", "Play the computer");
  await player.ready();
  await spot(player);
  await plot(player);
  await player.finishTurn();

  const { view } = await player.picture();
  expect(view.turn).toBe(2);
  const counters = view.counters.map(({ id, hex }) => `${id} ${hex}`).sort();
  expect((await player.counters()).sort()).toEqual(counters);
  await player.press("Replay the latest marches");
  await page.locator('[data-piece="arabia-3"][data-at="0505"]').waitFor();
  await page.locator('[data-piece="arabia-3"][data-at="0504"]').waitFor();
  await player.press("Skip");
  expect((await player.counters()).sort()).toEqual(counters);

  await player.press("Commit");
  await page.getByText("No group has an order").waitFor();
  await player.press("Not yet");
  await page.locator(".viewport").press("n");
  await player.posting(() => page.locator(".viewport").press("h"));
  await player.finishTurn();

  const end = await player.picture();
  await page
    .locator(".result")
    .getByText(end.winners.includes("arabia") ? "Victory" : "Defeat", { exact: true })
    .waitFor();
  for (const { id, score } of end.view.nations)
    expect(await page.locator(`.panel [data-nation="${id}"] b`).textContent()).toBe(String(score));
  await player.press("Reports");
  const report = page.getByRole("region", { name: "Reports" });
  await report.getByRole("combobox").selectOption("1");
  expect(await report.textContent()).toContain("group 3 from Madinat Zahr to 0504 to Stone Circle");
  await player.press(report.getByRole("checkbox"));
  await expect.poll(() => report.textContent()).not.toContain("ordered");
  expect(await report.textContent()).toContain("Scores after turn 1");
  expect(await player.accessibilityFaults()).toEqual([]);
  expect(player.errors).toEqual([]);
  await player.close();
});
