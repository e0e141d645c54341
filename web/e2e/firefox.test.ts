import { afterAll, beforeAll, expect, test } from "vitest";
import { launchFirefox } from "./browsers";
import { Hall } from "./hall";
import { Player } from "./player";
import { WHOLE_GAMES } from "./wholeGames";

let hall: Hall;
beforeAll(async () => (hall = await Hall.open(undefined, launchFirefox)));
afterAll(() => hall.close());

test.each(Object.entries(WHOLE_GAMES))("a whole %s is played in Firefox", { timeout: 1_800_000 }, (_, play) =>
  play({ hall, screens: ["laptop", "laptop"] }),
);

test("in Firefox a game starts from the front page, a double click counts once, and Back closes the rule book", async () => {
  const player = await Player.arrive(hall, "laptop", hall.door);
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
