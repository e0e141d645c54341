import { afterEach, beforeEach, expect, test } from "vitest";
import { versionLine } from "../../tools/browserEdition";
import { EditionEnv } from "./env";
import { packagedSite, PATH, type Site } from "./staticHost";
import { Visitor } from "./visitor";

let env: EditionEnv;
beforeEach(async () => (env = await EditionEnv.open()));
afterEach(() => env.close());

const OFFER = "A new version is ready.";
const SELDOM = { interval: 500 };

/** As a later build would be: each script has a new name, and marks the page. The engine and the fonts are the same. */
function nextVersion(): Site {
  const old = packagedSite();
  const scripts = [...old.keys()].flatMap((name) => /^assets\/(.*)\.js$/.exec(name)?.[1] ?? []);
  const renamed = (text: string) => scripts.reduce((all, stem) => all.replaceAll(`${stem}.js`, `${stem}-2.js`), text);
  const files = [...old].flatMap(([name, body]): [string, Buffer][] => {
    if (name === "index.html" || name === "sw.js") return [];
    const isScript = name.endsWith(".js");
    return [[renamed(name), isScript ? Buffer.from(`${renamed(body.toString())};self.isNext = true;`) : body]];
  });
  const page = renamed(String(old.get("index.html")));
  const worker = String(old.get("sw.js")).replace(/^.*/, () => versionLine(page, files));
  return new Map([...files, ["index.html", Buffer.from(page)], ["sw.js", Buffer.from(worker)]]);
}

const isNext = ({ page }: Visitor) => page.evaluate(() => "isNext" in window);

/** Has the browser look for a new version, and gives the state in which that ends up. */
function lookForUpdate({ page }: Visitor): Promise<string | undefined> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise<ServiceWorker | null>((resolve) =>
      registration.addEventListener("updatefound", () => resolve(registration.installing)),
    );
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? (await found);
    while (worker?.state === "installing")
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker?.state;
  });
}

test("an update waits for a game, also in another tab, and is then made from the front page", async () => {
  const player = await Visitor.open(env, "laptop", env.host.url);
  await player.hasOfflineCopy();
  await player.startAmbush();
  await player.move();
  const game = player.page.url();

  env.host.sites.set(PATH, nextVersion());
  env.host.sent.length = 0;
  expect(await lookForUpdate(player)).toBe("installed");
  expect(env.host.sent.filter(({ name }) => /\.(bin|woff2)$/.test(name))).toEqual([]);
  // The host no longer has this version's rule book.
  await player.press(player.page.getByRole("link", { name: "Rules" }));
  await player.page.getByRole("dialog", { name: "Rule book" }).getByRole("heading").nth(1).waitFor();
  await player.press("Close");
  expect(await player.page.getByText(OFFER).count()).toBe(0);

  const other = await player.openTab(env, env.host.url);
  await other.loaded();
  await other.press("Update now");
  await other.sees("Hexumpire is open in another tab");
  await player.move();
  expect([await isNext(player), await isNext(other)]).toEqual([false, false]);
  const { revision } = await player.ready();
  await player.page.goto("about:blank");

  await env.host.stop();
  // The service worker may not know yet that the other page has gone.
  const tryUpdate = async () => {
    await other.page
      .getByRole("button", { name: "Update now" })
      .click({ timeout: 2000 })
      .catch(() => undefined);
    return isNext(other);
  };
  await expect.poll(tryUpdate, SELDOM).toBe(true);
  await other.hasOfflineCopy();
  expect(await other.page.getByText(OFFER).count()).toBe(0);
  await other.page.goto(game);
  expect((await other.ready()).revision).toBe(revision);
  await other.move();
});

test("a half-uploaded version is not taken; once whole, it starts after the last tab has closed", async () => {
  const player = await Visitor.open(env, "laptop", env.host.url);
  await player.hasOfflineCopy();
  const whole = nextVersion();
  const [name = "", body = Buffer.of()] =
    [...whole].find(([each]) => each.startsWith("assets/start-") && each.endsWith(".js")) ?? [];

  env.host.sites.set(PATH, new Map([...whole].filter(([each]) => each !== name)));
  expect(await lookForUpdate(player)).toBe("redundant");
  // The HTTP cache is told to keep this half for a year.
  const { send } = env.host;
  env.host.send = (each, bytes, response) =>
    send(each, bytes, each === name ? response.setHeader("Cache-Control", "max-age=31536000") : response);
  env.host.sites.set(PATH, new Map([...whole, [name, body.subarray(0, body.length / 2)]]));
  expect(await lookForUpdate(player)).toBe("redundant");
  await env.host.stop();
  await player.reload();
  await player.hasOfflineCopy();
  expect([await isNext(player), await player.page.getByText(OFFER).count()]).toEqual([false, 0]);

  env.host.sites.set(PATH, whole);
  await env.host.start();
  // A look that began while the host was down may swallow the first.
  const isOffered = async () => {
    await player.page.evaluate(() => dispatchEvent(new Event("online")));
    return player.page.getByText(OFFER).isVisible();
  };
  await expect.poll(isOffered, SELDOM).toBe(true);
  await env.host.stop();
  // A page of the same origin, to see from, which is outside the service worker's scope.
  const outside = new URL("/outside", env.host.url).href;
  const watcher = await player.page.context().newPage();
  await watcher.route(outside, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await watcher.goto(outside);
  await player.page.close();
  const isWaiting = () =>
    watcher.evaluate(async (path) => Boolean((await navigator.serviceWorker.getRegistration(path))?.waiting), PATH);
  await expect.poll(isWaiting, SELDOM).toBe(false);
  const later = await player.openTab(env, env.host.url);
  await later.hasOfflineCopy();
  expect(await isNext(later)).toBe(true);
});

test("a copy inside another's folder has its own version, games and offline copy", async () => {
  const inner = `${env.host.url}beta/`;
  env.host.sites.set(`${PATH}beta/`, nextVersion());
  const first = await Visitor.open(env, "laptop", env.host.url);
  await first.hasOfflineCopy();
  await first.startAmbush();
  const link = await first.link();

  const second = await first.openTab(env, inner);
  await second.hasOfflineCopy();
  await env.host.stop();
  await Promise.all([first.reload(), second.reload()]);
  expect([await isNext(first), await isNext(second)]).toEqual([false, true]);
  expect([await first.canOpen(link), await second.canOpen(link)]).toEqual([true, false]);
  expect(await second.page.getByRole("heading", { name: "My games" }).count()).toBe(0);
  await first.move();
});

test("an offline copy that has lost its files is replaced by the host's version", async () => {
  const player = await Visitor.open(env, "laptop", env.host.url);
  await player.hasOfflineCopy();
  // As another program on the same site might.
  await player.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await (await player.page.context().newCDPSession(player.page)).send("Network.clearBrowserCache");
  env.host.sites.set(PATH, nextVersion());
  await player.page.reload();
  await player.sees("The download did not finish.");
  await player.press("Try again");
  await player.hasOfflineCopy();
  expect(await isNext(player)).toBe(true);
});
