import { afterAll, beforeAll, expect, test } from "vitest";
import { TestEnv } from "./env";
import { Player } from "./player";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

test("the front page offers three levels, and starts a game against the one that is picked", async () => {
  const player = await Player.open(env, "laptop", env.frontPage);
  const levels = player.page.getByRole("article", { name: "Pitched Battle" }).getByRole("group", { name: "Opponent" });
  await levels.waitFor();
  expect(await levels.locator("strong").allTextContents()).toEqual(["Easy", "Normal", "Hard"]);
  await player.press(levels.getByRole("radio", { name: "Normal" }));
  await player.start("Pitched Battle", "Play the computer");
  expect((await player.ready()).players).toEqual({ blue: "human", red: "bot:strong:30" });
  await player.close();
});

test("on a phone, advice shows in words and on the board, and can be followed and then adjusted", async () => {
  const { seats } = await env.create({ scenario: "three-crowns", seed: 1, settings: { turns: 1 } });
  const player = await Player.open(env, "phone", Object.values(seats)[0]?.url ?? "");
  const { page } = player;
  await player.ready();
  await player.posting(() => player.press("Look"));
  await player.posting(() => player.press("Stop looking"));

  await player.press("What would you do?");
  const advice = page.getByRole("region", { name: "The computer’s advice" });
  await advice.waitFor();
  const lines = await advice.getByRole("listitem").allTextContents();
  expect(lines.at(-1)).toBe("Commit");
  const orders = lines.filter((line) => /^(March|Hold|Ship) /.test(line));
  expect(await page.locator(".advised > *").count()).toBe(orders.length);
  expect(orders.length).toBeGreaterThan(0);
  expect(player.posted).toEqual(["spot", "stop"]);
  expect(await player.accessibilityFaults()).toEqual([]);

  await player.posting(() => player.press("Do that"));
  await advice.waitFor({ state: "detached" });
  expect(player.posted.filter((action) => /^(move|hold|ship) /.test(action))).toHaveLength(orders.length);
  expect((await player.picture()).your_turn).toBe(true);
  expect(player.errors).toEqual([]);
  await player.close();
});
