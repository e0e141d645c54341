/** The engine's storage and its sharing among tabs. All is on plain http, where a browser offers the least. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { BrowserContext, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { TROUBLES } from "../../src/browser/troubles";
import type { ApiReply } from "../../src/net/transport";
import type { CreatedGame, Picture } from "../../src/wire";
import { launchChromiumProfile, launchFirefoxPrivately } from "../browsers";
import { saveWith } from "../savedGames";
import { ask, EditionEnv, request, type EditionWindow } from "./env";
import { PATH } from "./staticHost";
import { Visitor } from "./visitor";

let env: EditionEnv;
beforeAll(async () => (env = await EditionEnv.open()));
afterAll(() => env.close());

const DATABASE = `${PATH}#hexumpire-games`;

function newProfile(): string {
  const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** An ordinary window, or with no profile a private one. */
async function openWindow(profile?: string): Promise<BrowserContext> {
  const context = await (profile
    ? launchChromiumProfile(new URL(env.host.url), profile)
    : env.browser.newContext({ reducedMotion: "reduce" }));
  onTestFinished(() => context.close());
  return context;
}

async function openTab(context: BrowserContext, url = env.host.plainUrl): Promise<Visitor> {
  const tab = new Visitor(env, await context.newPage(), "laptop");
  await tab.page.goto(url);
  await tab.loaded();
  return tab;
}

/** A link to a game. */
class Seat {
  constructor(
    readonly id: string,
    readonly token: string,
    readonly url = "",
    /** Of all who may have to move. */
    private readonly tokens = [token],
  ) {}

  /** The seat that a new ambush between people waits for. */
  static async create(page: Page): Promise<Seat> {
    const { id, seats } = await ask<CreatedGame>(page, "/games", "", { scenario: "convoy-ambush", seed: 1 });
    const tokens = Object.values(seats).map(({ token }) => token);
    for (const { token, url } of Object.values(seats)) {
      const seat = new Seat(id, token, url, [token, ...tokens]);
      if ((await seat.picture(page)).your_turn) return seat;
    }
    throw new Error("The game waits for nobody.");
  }

  picture(page: Page): Promise<Picture> {
    return ask(page, `/games/${this.id}`, this.token);
  }

  /** By this seat, or else by the one that is waited for. */
  async move(page: Page): Promise<ApiReply & { token: string }> {
    for (const token of this.tokens) {
      const { status, body } = await request(page, `/games/${this.id}/hint`, token);
      if (status === 200)
        return { ...(await request(page, `/games/${this.id}/actions`, token, body as object)), token };
    }
    throw new Error("The game waits for nobody.");
  }

  /** This seat's picture after a move. */
  async moved(page: Page): Promise<Picture> {
    const { status, body, token } = await this.move(page);
    expect(status, JSON.stringify(body)).toBe(200);
    return token === this.token ? (body as Picture) : this.picture(page);
  }
}

const shows = ({ page }: Visitor, { revision }: Picture) =>
  page.locator(`.table[data-revision="${revision}"]`).waitFor();
const gameIds = async (page: Page) =>
  (await ask<{ games: { id: string }[] }>(page, "/games")).games.map(({ id }) => id).sort();

test("an accepted action survives the tab's crashing at once, and then the browser's closing", async () => {
  const profile = newProfile();
  const context = await openWindow(profile);
  const { page } = await openTab(context);
  const seat = await Seat.create(page);
  expect(seat.url).toBe(`${env.host.plainUrl}#/game/${seat.id}/${seat.token}`);
  const session = await context.newCDPSession(page);
  const accepted = await seat.moved(page);
  const crashed = page.waitForEvent("crash");
  void session.send("Page.crash").catch(() => undefined);
  await crashed;
  await context.close();

  const again = await openTab(await openWindow(profile), seat.url);
  await shows(again, accepted);
  expect(await seat.picture(again.page)).toEqual(accepted);
});

test("in a private window a second tab follows the game, and goes on when the first hangs or closes", async () => {
  const context = await openWindow();
  const first = await openTab(context);
  const seat = await Seat.create(first.page);
  const second = await openTab(context, seat.url);
  await shows(second, await seat.moved(first.page));

  const session = await context.newCDPSession(first.page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  await session.send("Debugger.pause");
  await paused;
  const meanwhile = await seat.moved(second.page);
  await session.send("Debugger.disable");
  expect(await seat.picture(first.page)).toEqual(meanwhile);
  await shows(second, await seat.moved(first.page));

  // Its engine closes with some of these stored and answered, some perhaps only stored, and the rest not begun.
  const burst = await first.page.evaluateHandle(() => {
    const { hexumpire } = window as unknown as EditionWindow;
    const create = () => hexumpire.request({ path: "/games", body: { scenario: "convoy-ambush" } });
    return Array.from({ length: 30 }, create);
  });
  await burst.evaluate(([earliest]) => earliest);
  await second.page.close();
  const created = await burst.evaluate(async (all) =>
    (await Promise.all(all)).map(({ body }) => (body as CreatedGame).id),
  );
  expect(await gameIds(first.page)).toEqual([seat.id, ...created].sort());
  expect([...first.errors, ...second.errors]).toEqual([]);
});

test("in Firefox's private window, which has no file system, a game goes on in a second tab", async () => {
  const context = await launchFirefoxPrivately(new URL(env.host.url), newProfile());
  onTestFinished(() => context.close());
  const first = await openTab(context, env.host.url);
  await expect(first.page.evaluate(() => navigator.storage.getDirectory())).rejects.toThrow();
  const seat = await Seat.create(first.page);
  const second = await openTab(context, seat.url);
  const accepted = await seat.moved(first.page);
  await shows(second, accepted);
  await first.page.close();
  await second.reload();
  expect(await seat.picture(second.page)).toEqual(accepted);
});

/** A tab in an ordinary window, with a real quota. It is set first, since Chromium remembers the room that it has seen. */
async function openTabWithQuota(quotaSize: number) {
  const context = await openWindow(newProfile());
  const session = await context.newCDPSession(await context.newPage());
  const { origin } = new URL(env.host.plainUrl);
  const setQuota = (size: number) => session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: size });
  await setQuota(quotaSize);
  return { player: await openTab(context), setQuota };
}

/** Starts games until one is refused, and gives those that were not. */
async function fillStorage(page: Page): Promise<string[]> {
  for (const ids: string[] = []; ;) {
    const { status, body } = await request(page, "/games", "", { scenario: "uprising" });
    if (status !== 201) {
      expect(body).toMatchObject({ error: { message: TROUBLES.full } });
      return ids;
    }
    ids.push((body as CreatedGame).id);
  }
}

test("full storage refuses a move in plain words and loses nothing, and play goes on once there is room", async () => {
  const { player, setQuota } = await openTabWithQuota(1_500_000);
  const { page } = player;
  const seat = await Seat.create(page);
  await setQuota(1);
  const others = await fillStorage(page);
  await player.sees(TROUBLES.full);
  const accepted = await seat.picture(page);
  expect(await seat.move(page)).toMatchObject({ status: 503, body: { error: { message: TROUBLES.full } } });
  expect(await seat.picture(page)).toEqual(accepted);
  expect(await gameIds(page)).toEqual([seat.id, ...others].sort());
  await page.goto(seat.url);
  await player.press("Menu");
  await player.press(page.getByRole("button", { name: /^Save this game/ }));
  const saved = await saveWith(player, "Yes, save this game");
  expect(JSON.parse(saved.toString())).toMatchObject({ id: seat.id });

  await setQuota(100_000_000);
  await page.getByText(TROUBLES.full).waitFor({ state: "hidden" });
  const later = await seat.moved(page);
  await player.reload();
  expect(await seat.picture(page)).toEqual(later);
});

test("with storage full, games can be deleted to make room", async () => {
  const { page } = (await openTabWithQuota(2_000_000)).player;
  const seat = await Seat.create(page);
  const statusOf = (reply: Promise<ApiReply>) => reply.then(({ status }) => status);
  // The browser frees room in its own time.
  const soon = { interval: 500 };
  for (const id of await fillStorage(page))
    await expect.poll(() => statusOf(request(page, `/games/${id}/remove`, "", {})), soon).toBe(200);
  await expect.poll(() => statusOf(seat.move(page)), soon).toBe(200);
  expect(await gameIds(page)).toEqual([seat.id]);
});

test("a browser that lets sites store nothing is told so, and no game is started", async () => {
  const profile = newProfile();
  const blocked = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(blocked));
  const player = await openTab(await openWindow(profile));
  await player.sees(TROUBLES.unavailable);
  expect(await request(player.page, "/games", "", { scenario: "convoy-ambush" })).toMatchObject({
    status: 503,
    body: { error: { message: TROUBLES.unavailable } },
  });
  expect((await request(player.page, "/scenarios")).status).toBe(200);
});

test("while a bot thinks, another game is played", async () => {
  const { page } = await openTab(await openWindow());
  const seats = { blue: "bot:strong:20000", red: "bot:strong:20000" };
  const { id, host_token } = await ask<CreatedGame>(page, "/games", "", { scenario: "pitched-battle", seats });
  const bots = new Seat(id, host_token);
  for (let isWithinOneThought = false; !isWithinOneThought;) {
    const before = await bots.picture(page);
    expect(before.over).toBe(false);
    await (await Seat.create(page)).moved(page);
    isWithinOneThought = (await bots.picture(page)).revision === before.revision;
  }
});

// Playwright keeps its pages in focus, so Chromium will not really freeze one.
test("a tab that is told that it will be frozen keeps its study", async () => {
  const { page } = await openTab(await openWindow());
  const wanted = { scenario: "uprising", games: 100_000 };
  const { id, token } = await ask<{ id: string; token: string }>(page, "/lab", "", wanted);
  for (const event of ["freeze", "resume"])
    await page.evaluate((name) => document.dispatchEvent(new Event(name)), event);
  expect(await ask(page, `/lab/${id}/summary`, token)).toMatchObject({ state: "running" });
});

interface StoredForm {
  seat: { id: string; token: string };
  picture: Picture;
  /** Bytes are in base64. */
  stores: Record<string, [key: IDBValidKey, value: unknown][]>;
}

test("games that were stored in format 1 open, and play on", async () => {
  const fixture = readFileSync(new URL("../fixtures/games-format-1.json.gz", import.meta.url));
  const { seat: link, picture, stores } = JSON.parse(gunzipSync(fixture).toString()) as StoredForm;
  const context = await openWindow();
  const blank = await context.newPage();
  await blank.goto(`${env.host.plainUrl}sw.js`);
  await blank.evaluate(
    ([name, content]) =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open(name, 1);
        const bytesOf = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        opening.onupgradeneeded = () => {
          for (const [storeName, records] of Object.entries(content)) {
            const store = opening.result.createObjectStore(storeName);
            for (const [key, value] of records) store.put(typeof value === "string" ? bytesOf(value) : value, key);
          }
        };
        opening.onsuccess = () => {
          opening.result.close();
          resolve();
        };
      }),
    [DATABASE, stores] as const,
  );
  const { page } = await openTab(context);
  const seat = new Seat(link.id, link.token);
  expect(await seat.picture(page)).toMatchObject(picture);
  expect((await seat.moved(page)).revision).toBeGreaterThan(picture.revision);
});
