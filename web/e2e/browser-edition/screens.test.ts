import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import type { CreatedGame } from "../../src/wire";
import { launchChromiumProfile } from "../browsers";
import { ask, EditionEnv } from "./env";
import { PATH } from "./staticHost";
import { AMBUSH, Visitor } from "./visitor";

let env: EditionEnv;
beforeEach(async () => (env = await EditionEnv.open()));
afterEach(() => env.close());

const NEEDS_SERVER = "A game on several devices needs a server";

/** Any QR code, and any address or token in a field or in the text. */
async function linksShown({ page }: Visitor): Promise<string[]> {
  return page.evaluate(() => [
    ...[...document.querySelectorAll(".qr")].map(() => "a QR code"),
    ...[document.body.textContent, ...[...document.querySelectorAll("input")].map(({ value }) => value)].flatMap(
      (text) => text.match(/https?:\S+|#\/\S+/g) ?? [],
    ),
  ]);
}

test("it can be installed, and the installed page opens offline", async () => {
  const profile = await launchChromiumProfile(new URL(env.host.url), "");
  onTestFinished(() => profile.close());
  const page = await profile.newPage();
  const player = new Visitor(env, page, "laptop");
  await page.goto(env.host.url);
  await player.hasOfflineCopy();
  await env.host.stop();
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual([]);
  const { manifest } = await devTools.send("Page.getAppManifest");
  expect(manifest.scope).toBe(env.host.url);
  const widthOf = (address: string) =>
    page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.naturalWidth;
    }, address);
  const apples = (await page.locator("link[rel=apple-touch-icon]").getAttribute("href")) ?? "";
  const icons = [apples, ...(manifest.icons ?? []).map(({ url }) => url)];
  expect(await Promise.all(icons.map(widthOf))).toEqual([180, 192, 512, 512]);
  await page.goto(await page.getByRole("link", { name: "Licences" }).evaluate(({ href }: HTMLAnchorElement) => href));
  await player.sees("Permission is hereby granted");
  await page.goto(manifest.startUrl ?? "");
  await player.startAmbush();
});

test("where other devices would come in, the page says how to get a server, and gives no link", async () => {
  const player = await Visitor.open(env, "phone", env.host.plainUrl);
  const page = await player.loaded();
  const saysSo = async () => {
    await player.sees(NEEDS_SERVER);
    expect(await linksShown(player)).toEqual([]);
  };
  await player.start(AMBUSH, "Play with friends");
  await saysSo();
  await player.sees("Ask whoever gave you this page");
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.press("Close");

  env.host.sites.get(PATH)?.set("hexumpire-windows.zip", Buffer.from("PK"));
  await player.start("Uprising", "Play with friends");
  const download = page.getByRole("link", { name: "Get the Hexumpire program" });
  expect(await download.evaluate(({ href }: HTMLAnchorElement) => href)).toBe(
    `${env.host.plainUrl}hexumpire-windows.zip`,
  );
  await player.press("Pass this device round");
  await page.getByRole("dialog", { name: "Uprising on one device" }).waitFor();
  await player.press("Close");

  await player.start("Uprising", "Play the computer");
  await player.ready();
  await player.press("Menu");
  await player.press(page.getByText("On another device"));
  await saysSo();
  await player.press("Seats and hosting");
  await player.sees("Every seat is played in this browser.");
  await saysSo();
  await player.press(page.getByRole("link", { name: "Print kit" }));
  await player.sees("Cards with each seat’s QR code need a server");
  await player.press("Share");
  await saysSo();
  await player.press("Close");

  await player.press(page.getByRole("link", { name: "Back to the game" }));
  // The host's page opens with its panel.
  await player.press(page.getByText("Projector and umpire"));
  await player.press("Make the projector’s page");
  await player.sees("Open it in a new tab");
  expect(await linksShown(player)).toEqual([]);
  await player.press("Close");
  await player.goToFrontPage();
  await player.sees("Safari may after seven days");
  expect(await player.accessibilityFaults()).toEqual([]);
  await page.goto(`${env.host.plainUrl}#/game/0123456789abcdef/${"0".repeat(32)}`);
  await player.sees("There is no such game in this browser");
});

test("the page answers while strong bots think", async () => {
  const player = await Visitor.open(env, "laptop", env.host.plainUrl);
  const page = await player.loaded();
  const seats = { blue: "bot:strong", red: "bot:strong" };
  const game = await ask<CreatedGame>(page, "/games", "", { scenario: "pitched-battle", seed: 1, seats });
  await page.goto(`${env.host.plainUrl}#/game/${game.id}/${game.host_token}`);
  const hasMovedOn = async () => {
    const { revision } = await player.picture();
    await expect.poll(async () => (await player.picture()).revision).toBeGreaterThan(revision);
  };
  // Nobody else has a move, so one of them is thinking from the first of these to the second.
  await hasMovedOn();
  await player.press("Close");
  await player.press(page.getByRole("link", { name: "Rules" }));
  await page.getByRole("dialog", { name: "Rule book" }).getByRole("heading").nth(1).waitFor();
  await player.press("Close");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await hasMovedOn();
});
