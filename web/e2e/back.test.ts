import { afterAll, beforeAll, expect, test } from "vitest";
import { TestEnv } from "./env";
import { Player } from "./player";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

const back = ({ page }: Player<unknown>) => page.evaluate(() => history.back());

test.each(["convoy-ambush", "pitched-battle", "uprising"])(
  "in %s, Back closes the rule book, then the menu, and only then leaves",
  async (scenario) => {
    const { seats } = await env.create({ scenario });
    const player = await Player.open(env, "phone", env.frontPage);
    const { page } = player;
    await page.locator(".front").waitFor();
    await page.goto(Object.values(seats)[0]?.url ?? "");
    const table = await page.locator(".table").elementHandle();
    const [book, menu] = [page.getByRole("dialog", { name: "Rule book" }), page.locator(".table > dialog")];

    await player.press("Menu");
    await player.press(menu.getByRole("link", { name: "Rule book" }));
    await book.waitFor();
    await back(player);
    await book.waitFor({ state: "detached" });
    expect(await menu.isVisible()).toBe(true);
    await back(player);
    await menu.waitFor({ state: "detached" });

    await player.press("Log");
    await page.locator(".drawer.open").waitFor();
    await back(player);
    await page.locator(".drawer.open").waitFor({ state: "detached" });
    expect(await table.evaluate((element) => element.isConnected)).toBe(true);

    // What was closed by its own button, or left by a link, costs no Back.
    await player.press("Menu");
    await player.press("Close");
    await player.press("Menu");
    await player.press(menu.getByRole("link", { name: "Print kit" }));
    await page.locator(".table").waitFor({ state: "detached" });
    await back(player);
    await page.locator(".table").waitFor();
    await back(player);
    await page.locator(".front").waitFor();
    await page.evaluate(() => history.forward());
    await page.locator(".table").waitFor();
    expect(player.errors).toEqual([]);
    await player.close();
  },
);

test("Back closes a replay's flap, and keeps the place that was wound to meanwhile", async () => {
  const { id, seats } = await env.create({ scenario: "pitched-battle", seats: {}, settings: { bounds: 2 } });
  await env.followHints(id, [seats.blue?.token ?? "", seats.red?.token ?? ""]);
  const player = await Player.open(env, "laptop", seats.blue?.url ?? "");
  const { page } = player;
  await player.press(page.getByRole("link", { name: "Watch the replay" }));
  await player.press("Dice");
  const opened = page.url();
  for (let steps = 0; steps < 3; steps++) await player.press("Step on");
  await page.waitForURL((url) => url.href !== opened);
  await back(player);
  await page.getByRole("region", { name: "Dice" }).waitFor({ state: "hidden" });
  await player.press("Step on");
  expect(await page.getByRole("slider").inputValue()).toBe("4");
});
