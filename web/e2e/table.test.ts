import { execFileSync } from "node:child_process";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { figureOf } from "../src/games/skirmish/pieces";
import type { Preview, View } from "../src/games/skirmish/wire";
import { centre, coordinates } from "../src/hex/geometry";
import { TestEnv } from "./env";
import type { SCREENS } from "./player";
import { ORIGIN } from "./server";
import { SkirmishPlayer } from "./skirmishPlayer";

let env: TestEnv;
const present: SkirmishPlayer[] = [];
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());
afterEach(() => Promise.all(present.splice(0).map((player) => player.close())));

async function arrive(screen: keyof typeof SCREENS, url: string): Promise<SkirmishPlayer> {
  const player = await SkirmishPlayer.open(env, screen, url);
  present.push(player);
  return player;
}

/** A move that rolls no dice and meets no enemy, whatever the map and the armies. */
async function quietMove(player: SkirmishPlayer, view: View) {
  for (const piece of view.ready) {
    const from = figureOf(view, piece)?.hex;
    const { choices } = await player.ask<Preview>(`/preview?piece=${piece}`);
    const [to] =
      choices.find(({ verb, engages, free_attack }) => verb === "move" && !engages && !free_attack)?.hexes ?? [];
    if (from && to) return { piece, from, to };
  }
  throw new Error("No figure has a quiet move.");
}

/** The Protector's first action phase against the computer, with a figure that can move and a hex that it can reach. */
async function firstMove(screen: keyof typeof SCREENS) {
  const { id, seats } = await env.create({ seed: 1, seats: { red: "bot:quick" }, settings: { protector: "blue" } });
  const { token = "", url = "" } = seats.blue ?? {};
  const ask = <Reply>(route: string, body?: object) => env.ask<Reply>(`/games/${id}${route}`, token, body);
  for (;;) {
    const { your_turn, revision, view } = await ask<Awaited<ReturnType<SkirmishPlayer["picture"]>>>("");
    if (!your_turn) continue;
    if (view.step === "action") break;
    await ask("/actions", { revision, action: (await ask<{ action: string }>("/hint")).action });
  }
  const player = await arrive(screen, url);
  const { view } = await player.ready();
  const { piece, from, to } = await quietMove(player, view);
  const standsAt = (hex: string) => player.page.locator(`[data-piece="${piece}"][data-at="${hex}"]`).waitFor();
  return { player, view, piece, from, to, standsAt };
}

test("one click on the front page starts a game against the computer, which plays to a winner", async () => {
  const player = await arrive("laptop", env.frontPage);
  await player.page.getByRole("img", { name: "The map of Convoy Ambush" }).waitFor();
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.start("Convoy Ambush", "Play the computer");
  await player.skipAnimations();
  await player.press("Menu");
  await player.posting(() => player.press(player.page.getByRole("dialog").getByLabel("Make my combat choices for me")));
  await player.press("Close");
  for (let now = await player.ready(); !now.over; now = await player.ready()) {
    if ((await player.hint()) === "done") await player.perform(now.view, "done");
    else await player.delegate();
  }
  await player.page.getByRole("heading", { name: /(Blue|Red) wins/ }).waitFor();
  const saving = player.page.waitForEvent("download");
  await player.press("Save the record");
  const record = await saving;
  await player.page.getByText("hexumpire verify FILE").first().waitFor();
  expect(execFileSync(process.env.HEXUMPIRE ?? "", ["verify", await record.path()]).toString()).toMatch(/^Verified/);
  await player.press(player.page.getByRole("link", { name: "Play again" }));
  await player.page.getByRole("link", { name: /Convoy Ambush.*(Blue|Red) won/ }).waitFor();
  expect(player.errors).toEqual([]);
});

test("a move is previewed, made, faced with one more click, and undone", async () => {
  const { player, view, piece, from, to, standsAt } = await firstMove("laptop");
  expect(await player.page.title()).toContain("Your turn");
  await player.pickUp(view, piece);
  await player.page.locator(`[data-reach="${to}"]`).waitFor();
  const { x, y } = await player.find(centre(to));
  await player.page.mouse.move(x, y);
  expect(await player.page.locator(".callout").innerText()).toMatch(/Costs \d/);
  expect(await player.accessibilityFaults()).toEqual([]);

  await player.posting(() => player.pressHex(to));
  await standsAt(to);
  const facing = figureOf((await player.picture()).view, piece)?.facing === "S" ? "N" : "S";
  await player.posting(() => player.press(player.page.locator(`[data-action="face ${piece} ${facing}"]`)));
  expect(figureOf((await player.picture()).view, piece)?.facing).toBe(facing);

  for (let step = 0; step < 2; step++) await player.posting(() => player.press("Undo"));
  await standsAt(from);
  expect((await player.picture()).view).toEqual(view);
  expect(player.errors).toEqual([]);
});

test("a refusal says why, and its rule opens over the game", async () => {
  const { player, view, piece } = await firstMove("phone");
  await player.pickUp(view, piece);
  await player.page.locator("[data-reach]").first().waitFor();
  await player.posting(() => player.pressHex(view.exit[1] ?? ""));
  const why = player.page.getByRole("alert");
  expect(await why.innerText()).toContain("too far");
  const address = player.page.url();
  await player.press(why.getByRole("link", { name: "Rule K7" }));
  const cited = player.page.locator("#rule-K7.cited");
  expect((await cited.boundingBox())?.y).toSatisfy((top: number) => top > 0 && top < 844);
  expect(await player.accessibilityFaults()).toEqual([]);
  await player.press("Close");
  expect(player.page.url()).toBe(address);
  await player.page.locator(`[data-selected="${piece}"]`).waitFor();
  // The browser itself reports each 4xx.
  expect(player.errors).toEqual([expect.stringContaining("422")]);
});

test("the keyboard alone moves a piece, undoes it and ends the phase", async () => {
  const { player, piece, from, to, standsAt } = await firstMove("laptop");
  const { keyboard } = player.page;
  const until = async (key: string, selector: string) => {
    for (let presses = 0; (await player.page.locator(selector).count()) === 0; presses++) {
      expect(presses).toBeLessThan(40);
      await keyboard.press(key);
    }
  };
  await until("Tab", ".viewport:focus");
  await until("n", `[data-selected="${piece}"]`);
  const [[column, row], [toColumn, toRow]] = [coordinates(from), coordinates(to)];
  for (let step = 0; step < Math.abs(toColumn - column); step++)
    await keyboard.press(toColumn > column ? "ArrowRight" : "ArrowLeft");
  for (let step = 0; step < Math.abs(toRow - row); step++) await keyboard.press(toRow > row ? "ArrowDown" : "ArrowUp");
  expect(await player.page.locator("[data-cursor]").textContent()).toContain(to);
  await player.posting(() => keyboard.press("Enter"));
  await standsAt(to);
  await player.posting(() => keyboard.press("u"));
  await standsAt(from);
  await until("Shift+Tab", '[data-action="done"]:focus');
  await keyboard.press("Enter");
  await player.page.getByText("None of your pieces has acted yet").waitFor();
  expect(player.posted.at(-1)).toBe("undo");
  await player.posting(() => keyboard.press("Enter"));
  expect(player.posted.at(-1)).toBe("done");
  expect(player.errors).toEqual([]);
});

test("moves play out one by one, and can be skipped", async () => {
  const { player } = await firstMove("phone");
  const { clock } = player.page;
  await clock.install({ time: 0 });
  await clock.pauseAt(3_600_000);
  await player.delegate();
  const { view } = await player.picture();
  const final = view.figures.flatMap(({ id, hex }) => (hex ? `${id} ${hex}` : []));
  const prompt = player.page.locator(".prompt");
  const first = await prompt.innerText();
  expect(await player.counters()).not.toEqual(expect.arrayContaining(final));

  await clock.runFor(1500);
  await prompt.filter({ hasNotText: first }).waitFor();
  await player.press("Skip");
  await player.page.locator("main.due").waitFor();
  expect(await player.counters()).toEqual(expect.arrayContaining(final));
  expect(player.errors).toEqual([]);
});

test("markup that is typed, or that the server relays, stays text", async () => {
  const markup = "<b id=smuggled>bold</b>";
  const { player } = await firstMove("laptop");
  const { page } = player;
  const picture = await player.picture();
  const log = picture.log.map((entry) => ({ ...entry, text: markup }));
  await page.route(`${ORIGIN}/api/v1/games/${picture.id}?battle=0`, (route) =>
    route.fulfill({ json: { ...picture, log, title: markup } }),
  );
  await page.reload();
  await page.getByRole("region", { name: "Log" }).getByText(markup).first().waitFor();
  expect(await page.locator("#smuggled").count()).toBe(0);

  await player.press(page.getByRole("link", { name: "Front page" }));
  await page.getByRole("region", { name: "My games" }).getByText(markup).waitFor();
  await page.getByLabel("Paste it here").fill(markup);
  await player.press("Open");
  await page.getByText("That is not a game’s link").waitFor();
  expect(await page.getByLabel("Paste it here").inputValue()).toBe(markup);
  expect(await page.locator("#smuggled").count()).toBe(0);
});

test("a player who was away is told what was missed, and a dropped connection mends itself", async () => {
  const { player, piece, to, standsAt } = await firstMove("laptop");
  const [{ id, token }, { revision }] = [await player.link(), await player.picture()];
  await player.page.goto("about:blank");
  await env.ask(`/games/${id}/actions`, token, { revision, action: `move ${piece} ${to}` });
  await player.page.goto(ORIGIN);
  await player.press(player.page.getByRole("link", { name: /Your turn/ }));
  await player.press(player.page.getByRole("button", { name: /Since you were here/ }));
  expect(await player.page.getByRole("dialog").innerText()).toContain(to);
  await player.press("Close");
  await standsAt(to);

  const dropped = player.page.getByText("The connection has dropped");
  await env.server.stop();
  await dropped.waitFor();
  await env.server.start();
  await dropped.waitFor({ state: "hidden" });
  await player.ask("/actions", { revision: (await player.picture()).revision, action: "resign" });
  await player.page.getByRole("heading", { name: "Red wins" }).waitFor();
});

test("the host invites by link and QR code, an old link is pasted in, and a seat locks itself and resigns", async () => {
  const host = await arrive("laptop", env.frontPage);
  await host.start("Convoy Ambush", "Play with friends");
  const clock = host.page.getByRole("combobox", { name: /^Clock/ });
  expect(await clock.locator("option:checked").innerText()).not.toContain("None");
  await host.press("Make the links");
  await host.page.getByRole("img", { name: "QR code for Red’s link" }).waitFor();
  expect(await host.accessibilityFaults()).toEqual([]);
  const link = await host.page.getByRole("textbox", { name: "Red’s link" }).inputValue();
  await host.press(host.page.getByRole("region", { name: "Red" }).getByRole("button", { name: "Copy" }));
  await host.page.getByRole("button", { name: "Copied" }).waitFor();

  const guest = await arrive("phone", ORIGIN);
  await guest.page.getByLabel("Paste it here").fill(link.replace(ORIGIN, "http://old-laptop.test:8080"));
  await guest.press("Open");
  await host.press("Pause the game");
  await guest.page.getByText("The host has paused the game.").first().waitFor();
  await host.press("Resume the game");
  await host.press("Play as Blue here");
  await host.press("Yes, play as Blue here");

  await guest.press("Menu");
  await guest.press(guest.page.getByText("My link", { exact: true }));
  const unlocked = guest.page.url();
  await guest.press("Lock my seat");
  await guest.press("Yes, lock my seat");
  await guest.page.waitForURL((url) => url.href !== unlocked);
  await guest.page.getByRole("dialog").waitFor({ state: "hidden" });
  await guest.press("Menu");
  await guest.press("Resign");
  await guest.press("Yes, resign");
  await host.page.getByRole("heading", { name: "Blue wins" }).waitFor();
  expect(host.errors).toEqual([]);

  await host.page.goto(link);
  await host.page.getByRole("heading", { name: "This link does not open a game" }).waitFor();
});
