import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { CreatedGame } from "../src/wire";
import { TestEnv } from "./env";
import { ORIGIN } from "./server";

let env: TestEnv;
beforeAll(async () => (env = await TestEnv.open()));
afterAll(() => env.close());

/** Stands before the server. Once silenced, the WebSockets that it then holds pass nothing on, and never close. */
async function proxy() {
  const [all, live] = [new Set<Socket>(), new Map<Socket, Socket>()];
  const server = createServer((near) => {
    const far = connect(Number(new URL(env.server.address).port), "127.0.0.1");
    near.once("data", (head) => head.includes("/live") && live.set(near, far));
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) all.add(socket.on("error", () => undefined));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of all) socket.destroy();
    server.close();
  });
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    silence() {
      expect(live.size).toBeGreaterThan(0);
      for (const [near, far] of live) for (const socket of [near, far]) socket.unpipe();
    },
  };
}

/** The first seat's page, once its socket has brought a picture. */
async function open(origin: string, { seats }: CreatedGame, hasOwnClock = false) {
  const page = await env.browser.newPage();
  if (hasOwnClock) await page.clock.install();
  const hears = () => page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await Promise.all([hears(), page.goto(Object.values(seats)[0]?.url.replace(ORIGIN, origin) ?? "")]);
  return { page, hears, paused: page.locator("p.toast", { hasText: "The host has paused the game." }) };
}

const pause = (game: CreatedGame) => env.ask(`/games/${game.id}/host`, game.host_token, { command: "pause" });

test("in each game, a socket that has died silently is noticed and replaced", async () => {
  const between = await proxy();
  const games = await Promise.all(
    ["convoy-ambush", "pitched-battle", "uprising"].map((scenario) => env.create({ scenario })),
  );
  const players = await Promise.all(games.map((game) => open(between.origin, game)));
  between.silence();
  await Promise.all(games.map(pause));
  for (const { page, paused } of players) {
    await paused.waitFor({ timeout: 60_000 });
    await page.getByText("The connection has dropped").waitFor({ state: "hidden" });
    await page.close();
  }
});

test("a phone that wakes replaces its dead socket without waiting for the next ping", async () => {
  const [between, game] = [await proxy(), await env.create({})];
  const { page, hears, paused } = await open(between.origin, game, true);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  between.silence();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([hears(), page.clock.runFor(3000)]);
  await pause(game);
  await paused.waitFor();
});
