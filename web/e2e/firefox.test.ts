import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchFirefox } from "./browsers";
import { Designer } from "./designer";
import { TestEnv } from "./env";
import { oldBrowser, oldDatabase, PHOTO_WIDTH } from "./oldBrowser";
import { Player } from "./player";
import { ORIGIN } from "./server";
import { WHOLE_GAMES } from "./wholeGames";

/** Firefox does not tell Playwright of a file that the page itself has made, so it is looked for here. */
const downloads = mkdtempSync(join(tmpdir(), "hexumpire-"));
let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open(oldDatabase(), (address) => launchFirefox(address, downloads))));
afterAll(async () => {
  await env.close();
  rmSync(downloads, { recursive: true });
});

test.each(Object.entries(WHOLE_GAMES))("a whole %s is played in Firefox", { timeout: 1_800_000 }, (_, play) =>
  play({ env, screens: ["laptop", "laptop"] }),
);

test("in Firefox a game starts from the front page, a double click counts once, and Back closes the rule book", async () => {
  const player = await Player.open(env, "laptop", env.frontPage);
  const { page } = player;
  expect(await page.evaluate(() => [navigator.userAgent.includes("Firefox"), isSecureContext])).toEqual([true, false]);
  await player.start("Uprising", "Play the computer");
  await player.ready();
  await player.pause();
  await page.getByRole("button", { name: "Commit" }).dblclick();
  await page.getByText("No group has an order").waitFor();

  await player.press(page.getByRole("link", { name: "Rules" }));
  const book = page.getByRole("dialog", { name: "Rule book" });
  await book.getByRole("heading").nth(1).waitFor();
  await page.evaluate(() => history.back());
  await book.waitFor({ state: "detached" });
  await page.getByText("No group has an order").waitFor();
  expect(player.errors).toEqual([]);
});

test("in Firefox an earlier version's work is moved, added to, saved, and restored in a fresh profile", async () => {
  const user = await (await oldBrowser(env)).openTab(env, ORIGIN);
  await user.sees("Eel Marches");
  await user.beginArmy("Watch");
  await user.go("#/");
  await user.page.reload();
  await user.press("Save and restore");
  await user.sees("3 games, 3 armies, 2 scenarios and 1 photo");
  await user.press("Save everything");
  const saved = () =>
    readdirSync(downloads)
      .filter((name) => name.endsWith(".json"))
      .map((name) => readFileSync(join(downloads, name), "utf8"))
      .join();
  await expect.poll(saved).toMatch(/}}\n$/);
  const file = Buffer.from(saved());
  await user.close();

  const fresh = await Designer.open(env, "laptop", ORIGIN);
  await fresh.press("Save and restore");
  await fresh.pickFile("Restore…", file);
  await fresh.sees("Restored 3 games, 3 armies, 2 scenarios and 1 photo.");
  await fresh.page.reload();
  await fresh.follow("Eel Marches");
  await fresh.showTab("Map");
  await fresh.seesPhoto(PHOTO_WIDTH);
  expect([...user.errors, ...fresh.errors]).toEqual([]);
  await fresh.close();
});
