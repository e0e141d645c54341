import { afterAll, beforeAll, expect, test } from "vitest";
import { figureOf } from "../src/games/skirmish/pieces";
import { TestEnv } from "./env";
import { SkirmishPlayer } from "./skirmishPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

test("a phone deploys by taps, takes an objective, and sees it score", async () => {
  const settings = { first_zone: "blue", deploy_at_once: 0, rounds: 1, first_scoring_round: 1, kill_points: 0 };
  const { id, seats } = await env.create({ scenario: "harrow-cross", seed: 1, settings: { ...settings, minutes: 0 } });
  const phone = await SkirmishPlayer.open(env, "phone", seats.blue?.url ?? "");
  const { page } = phone;
  const red = (route: string, body?: object) =>
    env.ask<{ your_turn: boolean; revision: number; action: string; view: { step: string } }>(
      `/games/${id}${route}`,
      seats.red?.token ?? "",
      body,
    );
  /** Red deploys as it is advised, and then stands still. */
  const letRedPlay = async () => {
    for (let now = await red(""); now.your_turn; now = await red("")) {
      const { action } = now.view.step === "action" ? { action: "done" } : await red("/hint");
      await red("/actions", { revision: now.revision, action });
    }
  };
  await phone.skipAnimations();

  let { view } = await phone.ready();
  await page.locator('[data-zone="west"]').waitFor({ state: "attached" });
  await phone.perform(view, "place b1 0310");
  await phone.delegate();
  expect(figureOf((await phone.ready()).view, "b1")?.hex).toBe("0310");
  await phone.posting(() => phone.press("Confirm figures"));

  await letRedPlay();
  while ((view = (await phone.ready()).view).step !== "action") {
    await phone.perform(view, await phone.hint());
    await letRedPlay();
  }
  await phone.perform(view, "move b1 0610");
  await page.locator('[data-objective="The Orchard"][data-holder="blue"]').waitFor({ state: "attached" });
  expect(await page.locator('[data-score="blue"]').innerText()).toBe("Blue (you) 0");
  await phone.posting(() => phone.press("End phase"));
  await letRedPlay();

  expect((await phone.ready()).winners).toEqual(["blue"]);
  expect(await page.locator('[data-score="blue"]').innerText()).toBe("Blue (you) 1");
  const orchard = page.locator(".result").getByRole("row", { name: "The Orchard" });
  expect(await orchard.locator("td").allInnerTexts()).toEqual(["1", "0"]);
  expect(await page.locator("body").innerText()).not.toMatch(/protector|destroyer|cart|token/i);
  expect(await phone.accessibilityFaults()).toEqual([]);
  expect(phone.errors).toEqual([]);
});
