import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { TestServer } from "../server";
import { EditionEnv } from "./env";
import { FOLDER, PATH } from "./staticHost";
import { AMBUSH, Visitor } from "./visitor";

let env: EditionEnv;
beforeEach(async () => (env = await EditionEnv.open()));
afterEach(() => env.close());

const ENGINE = /^assets\/engine-.*\.bin$/;
const FAILED = "The download did not finish.";

test("a first visit fetches at most 2.5 MB, compressed, and nothing twice; the next fetches no file again", async () => {
  const player = await Visitor.open(env, "laptop", env.host.url);
  await player.hasOfflineCopy();
  await player.startAmbush();
  await player.move();
  const sent = env.host.sent.splice(0);
  expect(sent.filter(({ body }) => !body)).toEqual([]);
  // The copy for use offline is counted too.
  const bytes = sent.reduce((sum, { body = "" }) => sum + Math.min(gzipSync(body).length, body.length), 0);
  expect(bytes).toBeGreaterThan(1_000_000);
  expect(bytes).toBeLessThanOrEqual(2_500_000);
  // The browser fetches icons and the manifest for itself too.
  const names = sent.map(({ name }) => name).filter((name) => /\.(bin|css|html|woff2)$|^assets.*\.js$/.test(name));
  expect(names).toEqual([...new Set(names)]);
  expect(player.errors).toEqual([]);

  await player.reload();
  await player.ready();
  expect(env.host.sent.map(({ name }) => name).filter((name) => name !== "sw.js")).toEqual([]);
});

test("the bar follows the download, and after one that breaks off, another try works, on plain http too", async () => {
  const { send } = env.host;
  let breakOff: (() => void) | undefined;
  env.host.send = (name, body, response) => {
    if (!ENGINE.test(name)) return send(name, body, response);
    breakOff = () => response.destroy();
    return response.write(body.subarray(0, body.length / 2));
  };
  const player = await Visitor.open(env, "phone", env.host.plainUrl);
  const { page } = player;
  const bar = page.getByRole("progressbar");
  // Half of the engine's nine tenths, and the screens' tenth.
  await expect.poll(async () => Number(await bar.getAttribute("value"))).toBeCloseTo(0.55);
  expect(await player.accessibilityFaults()).toEqual([]);
  breakOff?.();
  await player.sees(FAILED);
  expect(await bar.isVisible()).toBe(false);

  env.host.send = send;
  await player.press("Try again");
  await player.loaded();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await player.sees("It cannot work offline here");
  await player.startAmbush();
  await env.host.stop();
  await player.move();
});

test("a site that lacks a script, or has half of the engine, says that the download failed", async () => {
  const whole = env.host.sites.get(PATH) ?? new Map<string, Buffer>();
  for (const [pattern, keep] of [
    [/^assets\/browser-.*\.js$/, 0],
    [/^assets\/start-.*\.js$/, 0],
    [ENGINE, 0.5],
  ] as const) {
    const site = new Map(whole);
    const [name = "", body = Buffer.of()] = [...site].find(([each]) => pattern.test(each)) ?? [];
    if (keep) site.set(name, body.subarray(0, body.length * keep));
    else site.delete(name);
    env.host.sites.set(PATH, site);
    const player = await Visitor.open(env, "laptop", env.host.url);
    await player.sees(FAILED);
    await player.close();
  }
});

test("opened from a file, or in a browser that is too old, it says what to do", async () => {
  const player = await Visitor.open(env, "laptop", pathToFileURL(join(FOLDER, "index.html")).href);
  await player.sees("A browser cannot run this page from a file.");
  expect(await player.page.getByRole("button").count()).toBe(0);

  await player.page.addInitScript("delete window.WebAssembly");
  await player.page.goto(env.host.url);
  await player.sees("This browser is too old");
  expect(env.host.sent.filter(({ name }) => ENGINE.test(name))).toEqual([]);
});

test("its security policy is the server's, but for the engine and the loading screen, and it is enforced", async () => {
  const server = await TestServer.open();
  onTestFinished(() => server.close());
  const served = await fetch(server.address);
  expect(await served.text()).not.toContain("manifest");
  expect((await fetch(`${server.address}/sw.js`)).status).toBe(404);

  const player = await Visitor.open(env, "laptop", env.host.plainUrl);
  const page = await player.loaded();
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  // A meta tag cannot have frame-ancestors.
  expect(policy?.replace(/ '(sha256-\S+|wasm-unsafe-eval)'|worker-src 'self' blob:; /g, "")).toBe(
    served.headers.get("Content-Security-Policy")?.replace(/ wss?:[^ ;]+|; frame-ancestors 'none'/g, ""),
  );
  await page.getByRole("article", { name: AMBUSH }).waitFor();
  await expect(page.addScriptTag({ content: "document.title = 'Breached'" })).rejects.toThrow(/Content Security/);
  expect(await page.title()).toBe("Hexumpire");
});
