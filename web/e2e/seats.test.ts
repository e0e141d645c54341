import { afterAll, beforeAll, expect, test } from "vitest";
import { centre } from "../src/hex/geometry";
import { TestEnv } from "./env";
import type { Player } from "./player";
import { CampaignPlayer } from "./campaignPlayer";
import { SkirmishPlayer } from "./skirmishPlayer";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

/** Checks that the page holds the cover and no part of a game, and lifts it. */
async function take(player: Player<unknown>, name: string): Promise<void> {
  const { page } = player;
  await page.getByRole("heading", { name: `Pass the device to ${name}` }).waitFor();
  expect(await page.locator("svg, [data-piece], .table, .panel").count()).toBe(0);
  await player.press(`I am ${name}`);
  await page.locator(".table").waitFor();
}

/** From the press until the cover is lifted, the next seat's page is not drawn, even for a moment. */
async function handOver(player: Player<unknown>, name: string): Promise<void> {
  const watch = await player.page.evaluateHandle(() => {
    const [old, seen] = [document.querySelector(".table"), { tables: 0 }];
    new MutationObserver(() => {
      seen.tables += [...document.querySelectorAll(".table")].filter((table) => table !== old).length;
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await player.press(`Pass to ${name}`);
  await player.page.getByRole("button", { name: `I am ${name}`, disabled: false }).waitFor();
  expect(await watch.jsonValue()).toEqual({ tables: 0 });
  await take(player, name);
  expect((await watch.jsonValue()).tables).toBeGreaterThan(0);
}

test("one phone goes round a campaign, and no hand-over, reload or Back shows another's orders", async () => {
  const phone = await CampaignPlayer.open(env, "phone", env.frontPage);
  const { page } = phone;
  await phone.start("Uprising", "Pass one device round");
  await phone.press("Start the game");
  await page.locator(".cover").waitFor();
  expect(await phone.accessibilityFaults()).toEqual([]);
  await take(phone, "Arabia");

  // Arabia's group 3 starts alone in Madinat Zahr.
  await phone.pressAt(centre("0505"));
  await phone.posting(() => phone.pressAt(centre("0504")));
  await page.locator('[data-march="arabia-3 0504"]').waitFor({ state: "attached" });
  expect(await page.content()).toContain("Palace Swords");
  await phone.posting(() => phone.press("Commit"));
  const next = (await page.getByRole("button", { name: /^Pass to / }).innerText()).replace("Pass to ", "");
  await handOver(phone, next);
  expect((await phone.picture()).seat).not.toBe("arabia");
  expect(await page.locator("[data-march]").count()).toBe(0);
  expect(await page.content()).not.toContain("Palace Swords");

  await page.reload();
  await take(phone, next);
  await page.goBack();
  await page.getByRole("article", { name: "Uprising" }).waitFor();
  await page.goForward();
  await take(phone, next);
  await phone.press("Menu");
  await phone.press("Cover the screen");
  await phone.press("Pass to Arabia instead");
  await take(phone, "Arabia");
  await page.locator('[data-march="arabia-3 0504"]').waitFor({ state: "attached" });
  expect(phone.errors).toEqual([]);
});

test("on one device, the Protector is handed the tokens, and nothing of the hidden groups", async () => {
  const laptop = await SkirmishPlayer.open(env, "laptop", env.frontPage);
  const { page } = laptop;
  await laptop.start("Convoy Ambush", "Pass one device round");
  await laptop.press("Start the game");
  await take(laptop, "Blue");
  await laptop.skipAnimations();
  const looked = new Set<string | null>();
  while (looked.size < 2) {
    const { your_turn, seat, view } = await laptop.picture();
    if (view.tokens.length === 6) {
      await expect.poll(() => laptop.tokens()).toBe("??????");
      if (!(await page.locator(".force").first().isVisible())) await laptop.press("Forces");
      await page.locator(".force").first().waitFor();
      expect((await page.content()).includes("Group 1")).toBe(seat !== view.protector);
      looked.add(seat);
    }
    await (your_turn ? laptop.finishStep() : handOver(laptop, seat === "blue" ? "Red" : "Blue"));
  }
  expect(laptop.errors).toEqual([]);
});

test("passing round is switched on in mid-game, and covers a seat that is open in another tab", async () => {
  const host = await SkirmishPlayer.open(env, "laptop", env.frontPage);
  await host.start("Convoy Ambush", "Pass one device round");
  await host.press("Start the game");
  await take(host, "Blue");
  await host.press("Menu");
  await host.press("Invite and host");
  const box = host.page.getByLabel("Pass this device round");
  await host.press(box);
  const other = await host.page.context().newPage();
  await other.goto(host.page.url());
  await other.locator(".table").waitFor();
  await host.press(box);
  await other.getByRole("heading", { name: "Pass the device to Blue" }).waitFor();
  expect(await other.locator(".table").count()).toBe(0);
});

test("a sandbox follows the turn from seat to seat, with no cover and no clock", async () => {
  const designer = await SkirmishPlayer.open(env, "laptop", env.frontPage);
  const { page } = designer;
  await designer.start("Harrow Cross", "Sandbox");
  await designer.press("Start the game");
  const strip = page.getByRole("navigation", { name: "Sandbox" });
  await strip.waitFor();
  await designer.skipAnimations();
  const played = new Set<string>();
  while (played.size < 2) {
    await page.getByRole("button", { name: "Do it for me" }).waitFor();
    played.add(await strip.getByRole("button", { pressed: true }).innerText());
    await designer.finishStep();
  }
  expect([...played].sort()).toEqual(["Blue", "Red"]);
  expect(await page.locator(".cover, [role=timer]").count()).toBe(0);
  expect(await designer.accessibilityFaults()).toEqual([]);
  expect(designer.errors).toEqual([]);
});

test("a notice of one's turn is offered only where the browser allows it, and sent only once asked for", async () => {
  const { id, seats } = await env.create({ seed: 3, settings: { protector: "blue" } });
  const [blue, red] = [seats.blue?.token ?? "", seats.red?.token ?? ""];
  const player = await SkirmishPlayer.open(env, "laptop", seats.blue?.url ?? "");
  const { page } = player;
  const box = page.getByLabel("Notify me when it is my turn");
  await player.press("Menu");
  await page.getByLabel("Moves and dice play out").waitFor();
  expect(await box.count()).toBe(0);

  const notices: string[] = [];
  await page.context().grantPermissions(["notifications"], { origin: env.server.address });
  await page.exposeFunction("noticed", (text: string) => notices.push(text));
  // A browser without a window is always in focus, and has nowhere to show a notice.
  await page.addInitScript(`
    document.hasFocus = () => false;
    window.Notification = class extends Notification {
      constructor(title, options) { super(title, options); noticed(title + ": " + options.body); }
    };`);
  await page.goto(`${env.server.address}/${new URL(seats.blue?.url ?? "").hash}`);
  const turnComesRound = async () => {
    await env.followHints(id, [blue]);
    await page.getByRole("button", { name: "Do it for me" }).waitFor({ state: "hidden" });
    await env.followHints(id, [red]);
    await player.ready();
  };
  await player.skipAnimations();
  await turnComesRound();
  expect(notices).toEqual([]);
  await player.press("Menu");
  await player.press(box);
  await expect.poll(() => box.isChecked()).toBe(true);
  await player.press("Close");
  await turnComesRound();
  await expect.poll(() => notices).toEqual(["Your turn: Convoy Ambush"]);
});
