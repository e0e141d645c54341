/** The packaged browser edition on a static host, and a browser. Any kind of Player can be opened with it. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { vi } from "vitest";
import type { ApiReply, Transport } from "../../src/net/transport";
import { launchChromium, launchFirefox } from "../browsers";
import type { PlayerEnv } from "../player";
import { StaticHost } from "./staticHost";

export const BROWSERS = ["chromium", "firefox"] as const;
export type BrowserName = (typeof BROWSERS)[number];

/** The page's `window`. */
export interface EditionWindow {
  hexumpire: Transport;
  answeredPosts?: number;
}

/** Through the page's own transport, once it has one. A POST if there is a body. */
export async function request(page: Page, path: string, token?: string, body?: object): Promise<ApiReply> {
  await page.waitForFunction(() => "hexumpire" in window);
  // As text, since Playwright is slow to copy a large object.
  const reply = await page.evaluate(
    async (asked) => JSON.stringify(await (window as unknown as EditionWindow).hexumpire.request(asked)),
    { path, token, body },
  );
  return JSON.parse(reply) as ApiReply;
}

/** The same, but a refusal is thrown. */
export async function ask<Reply>(page: Page, path: string, token?: string, body?: object): Promise<Reply> {
  const reply = await request(page, path, token, body);
  if (reply.status >= 300) throw new Error(`${path}: ${JSON.stringify(reply.body)}`);
  return reply.body as Reply;
}

/** Runs in the page, and counts from its first call. */
function countAnsweredPosts(): number {
  const own = window as unknown as EditionWindow;
  if (own.answeredPosts !== undefined) return own.answeredPosts;
  const send = own.hexumpire.request.bind(own.hexumpire);
  own.hexumpire.request = (asked) =>
    send(asked).finally(() => (own.answeredPosts = (own.answeredPosts ?? 0) + (asked.body ? 1 : 0)));
  return (own.answeredPosts = 0);
}

export class EditionEnv implements PlayerEnv {
  private constructor(
    readonly host: StaticHost,
    readonly browser: Browser,
    /** Where Firefox saves files. */
    private readonly downloads: string,
  ) {}

  static async open(name: BrowserName = "chromium"): Promise<EditionEnv> {
    const host = new StaticHost();
    await host.start();
    const [address, downloads] = [new URL(host.url), mkdtempSync(join(tmpdir(), "hexumpire-"))];
    try {
      const browser = await (name === "firefox" ? launchFirefox(address, downloads) : launchChromium(address));
      return new EditionEnv(host, browser, downloads);
    } catch (error) {
      await host.stop();
      throw error;
    }
  }

  ask<Reply>(path: string, token: string, body: object | undefined, page: Page): Promise<Reply> {
    return ask(page, path, token, body);
  }

  async posting(page: Page, gesture: () => Promise<unknown>): Promise<void> {
    const before = await page.evaluate(countAnsweredPosts);
    await gesture();
    await page.waitForFunction((least) => ((window as unknown as EditionWindow).answeredPosts ?? 0) > least, before);
  }

  /** The file that the gesture has the page save. */
  async download(page: Page, gesture: () => Promise<unknown>): Promise<Buffer> {
    if (this.browser.browserType().name() === "chromium") {
      const [download] = await Promise.all([page.waitForEvent("download"), gesture()]);
      return readFileSync(await download.path());
    }
    // Firefox does not tell Playwright of a file that the page has made. It writes a .part, and renames that.
    const old = readdirSync(this.downloads);
    await gesture();
    const saved = () => {
      const [name = ".part", ...others] = readdirSync(this.downloads).filter((each) => !old.includes(each));
      return !name.endsWith(".part") && others.length === 0 && readFileSync(join(this.downloads, name));
    };
    return vi.waitUntil(
      () => {
        const file = saved();
        return file && file.length > 0 && file;
      },
      { timeout: 120_000 },
    );
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.host.stop();
    rmSync(this.downloads, { recursive: true });
  }
}
