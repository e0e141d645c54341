import { afterAll, beforeAll, expect, test } from "vitest";
import type { Invitation } from "../src/wire";
import { TestEnv } from "./env";
import { Pdf } from "./pdf";
import { Player } from "./player";
import { addTroops, CampaignPlayer } from "./campaignPlayer";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

/** No address in the tab's history, no title, no link on the page, and nothing on a sheet with the browser's footer. */
async function expectNoToken({ page }: Player<unknown>, token: string): Promise<Pdf> {
  const pdf = await Pdf.of(page, { displayHeaderFooter: true, pageRanges: "1", margin: { bottom: "20mm" } });
  const history = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  const hrefs = await page.locator("[href]").evaluateAll((all) => all.map((each) => each.getAttribute("href")));
  const seen = [history.entries.map(({ url, title }) => url + title), hrefs, pdf.sheets[0]?.text, pdf.links];
  // A footer may cut a long address short.
  expect(JSON.stringify(seen)).not.toContain(token.slice(0, 8));
  return pdf;
}

async function sharedBy(player: Player<unknown>): Promise<string> {
  await player.press("Share");
  return player.page.getByRole("textbox", { name: "Link to this" }).inputValue();
}

test("a printed briefing has no token in its footer, nor has the board, the kit or the projector", async () => {
  const game = await env.create({ scenario: "uprising", seed: 7, settings: { battles: "table" } });
  const command = (name: string) => env.ask<Invitation>(`/games/${game.id}/host`, game.host_token, { command: name });
  await addTroops(env, game.id, (await command("umpire")).token, ["arabia spears 0403", "barbarians warband 0403"]);
  for (const { token } of Object.values(game.seats)) {
    const { revision } = await env.ask<{ revision: number }>(`/games/${game.id}`, token);
    await env.ask(`/games/${game.id}/actions`, token, { revision, action: "commit" });
  }
  const { token = "", url = "" } = game.seats.arabia ?? {};
  const player = await CampaignPlayer.open(env, "laptop", url);
  const { page } = player;
  await player.battle("Stone Circle").waitFor();
  await expectNoToken(player, token);
  await player.press("Briefing");
  await page.getByRole("button", { name: "Print the briefing" }).waitFor();
  const briefing = await expectNoToken(player, token);
  expect(briefing.sheets[0]?.text).toContain(`hall.test/#/game/${game.id}/`);

  // The opponent types in what the footer says.
  const [printed = ""] = /hall\.test\/\S+/.exec(briefing.sheets[0]?.text ?? "") ?? [];
  const opponent = await CampaignPlayer.open(env, "phone", `http://${printed}`);
  await opponent.sees("This address opens only in the browser that it came from");
  expect(await opponent.accessibilityFaults()).toEqual([]);
  await opponent.page.getByLabel("Paste it here").fill(game.seats.barbarians?.url ?? "");
  await opponent.press("Open");
  await opponent.page.getByRole("img", { name: "Barbarians (you)" }).waitFor();
  await opponent.close();

  // The kit's address as earlier versions had it.
  await page.goto(`${ORIGIN}/#/print/${game.id}/${token}`);
  await page.reload();
  await page.locator(".printed").first().waitFor();
  await expectNoToken(player, token);
  expect(await sharedBy(player)).toBe(`${ORIGIN}/#/print/${game.id}/${token}`);
  await expectNoToken(player, token);
  await player.press("Close");
  await page.waitForFunction(() => !document.querySelector("dialog"));
  await page.goBack();
  await page.getByRole("img", { name: "Arabia (you)" }).waitFor();

  const projector = await command("spectator");
  await page.goto(projector.url);
  await page.locator(".projector").waitFor();
  await page.reload();
  await page.locator(".projector").waitFor();
  await expectNoToken(player, projector.token);
  expect(await sharedBy(player)).toBe(projector.url);
  const bookmark = await page.context().newPage();
  await bookmark.goto(page.url());
  await bookmark.locator(".projector").waitFor();
  expect(player.errors).toEqual([]);
  await player.close();
});

test("an old link to a replay or a study opens at its point and survives a reload, with no token left in it", async () => {
  const { id, host_token } = await env.create({ seed: 2, seats: { blue: "bot:quick", red: "bot:quick" } });
  const isOver = async () => (await env.ask<{ over: boolean }>(`/games/${id}`, host_token)).over;
  await expect.poll(isOver).toBe(true);
  const watcher = await Player.open(env, "laptop", `${ORIGIN}/#/replay/${id}/${host_token}/as/red/at/40`);
  const { page } = watcher;
  await page.getByLabel("Seen by").waitFor();
  await page.reload();
  expect(await page.getByLabel("Seen by").inputValue()).toBe("red");
  expect(page.url()).toMatch(/\/as\/red\/at\/\d\d$/);
  await expectNoToken(watcher, host_token);
  const friend = await Player.open(env, "phone", page.url());
  await friend.page.getByLabel("Paste it here").fill(`Look at this: ${await sharedBy(watcher)}, round 2!`);
  await friend.press("Open");
  expect(await friend.page.getByLabel("Seen by").inputValue()).toBe("red");
  expect(friend.page.url()).toBe(page.url());
  await expectNoToken(friend, host_token);
  await friend.close();

  const study = await env.ask<{ id: string; token: string }>("/lab", env.frontPage.split("=")[1] ?? "", {
    scenario: "pitched-battle",
    games: 10,
    better_games: 0,
  });
  await page.goto(`${ORIGIN}/#/lab/pitched-battle/${study.id}/${study.token}`);
  await page.reload();
  await page.locator(".answer").waitFor();
  await expectNoToken(watcher, study.token);
  await watcher.close();
});

test("a seat survives a reload in a browser that stores nothing, and its menu has the whole link", async () => {
  const { seats } = await env.create({});
  const player = await Player.open(env, "phone", "about:blank");
  await player.page.addInitScript(`
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });`);
  await player.page.goto(seats.red?.url ?? "");
  await player.page.locator(".table").waitFor();
  await player.page.reload();
  await player.press("Menu");
  await player.press(player.page.getByText("My link", { exact: true }));
  expect(await player.page.getByRole("textbox", { name: "My link" }).inputValue()).toBe(seats.red?.url);
  await player.close();
});

test("a host is asked before opening a seat, and My games lists the game once, with each of its links", async () => {
  const host = await CampaignPlayer.open(env, "phone", env.frontPage);
  const { page } = host;
  await host.start("Convoy Ambush", "Play with friends");
  await host.press("Make the links");
  await host.confirm("Play as Blue here");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await host.press("Menu");
  await host.press("Invite and host");
  await host.press("Play as Red here");
  await host.sees("This browser already plays Blue. You will see the secrets of Red");
  expect((await host.picture()).seat).toBe("blue");
  await host.press("Yes, play as Red here");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.locator(".table").waitFor();
  const redsAddress = page.url();
  await page.goto(`${ORIGIN}/#/`);

  const row = page.getByRole("region", { name: "My games" }).getByRole("listitem");
  for (const [name, seat] of [
    [/Convoy Ambush/, "red"],
    [/^Blue/, "blue"],
    [/^Host/, null],
  ] as const) {
    await row.first().waitFor();
    expect(await row.count()).toBe(1);
    await host.press(row.getByRole("link", { name }));
    await page.locator(".table").waitFor();
    expect((await host.picture()).seat).toBe(seat);
    await page.goBack();
  }
  await row.waitFor();
  expect(await host.accessibilityFaults()).toEqual([]);
  await host.press("Forget Convoy Ambush");
  await host.sees("That includes the host’s link.");
  expect(await host.accessibilityFaults()).toEqual([]);
  await host.press("Forget it");
  await row.waitFor({ state: "hidden" });
  await page.goto(redsAddress);
  await host.sees("This address opens only in the browser that it came from");
  expect(host.errors).toEqual([]);
  await host.close();
});
