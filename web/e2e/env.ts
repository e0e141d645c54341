/** A server and a browser for the tests. The browser knows the server as hall.test, which is not a secure context. */
import type { Browser, Page } from "playwright-core";
import { test } from "vitest";
import type { CreatedGame, Hint, Picture } from "../src/wire";
import { launchChromium } from "./browsers";
import { ORIGIN, TestServer } from "./server";

/** Set by `./test --long browser`. */
export const IS_LONG = process.env.HEXUMPIRE_LONG === "1";

/** A test that is too slow for every change. It is left out and not skipped, since CI may skip nothing. */
export function longTest(name: string, run: () => Promise<void>, timeout?: number): void {
  if (IS_LONG) test(name, run, timeout);
}

export class TestEnv {
  private constructor(
    readonly server: TestServer,
    readonly browser: Browser,
  ) {}

  /** With a new database, or a copy of that one. */
  static async open(database?: Buffer, launch = launchChromium): Promise<TestEnv> {
    const server = await TestServer.open(database);
    try {
      return new TestEnv(server, await launch(new URL(server.address)));
    } catch (error) {
      await server.close();
      throw error;
    }
  }

  /** With the key that creating a game needs. */
  get frontPage(): string {
    return `${ORIGIN}/#key=${this.server.key}`;
  }

  async ask<Reply>(path: string, token: string, body?: object): Promise<Reply> {
    const response = await this.server.fetch(path, token, body);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  async posting(page: Page, gesture: () => Promise<unknown>): Promise<void> {
    await Promise.all([page.waitForResponse((response) => response.request().method() === "POST"), gesture()]);
  }

  create(request: object): Promise<CreatedGame> {
    return this.ask("/games", this.server.key, { scenario: "convoy-ambush", ...request });
  }

  /** Plays for these links, behind the pages' backs, until the game waits for none of them. */
  async followHints(id: string, tokens: string[]): Promise<void> {
    for (let idle = 0, turn = 0; idle < tokens.length;) {
      const token = tokens[turn % tokens.length] ?? "";
      const { your_turn, revision } = await this.ask<Picture>(`/games/${id}`, token);
      if (your_turn) {
        const { action } = await this.ask<Hint>(`/games/${id}/hint`, token);
        await this.ask(`/games/${id}/actions`, token, { revision, action });
        idle = 0;
      } else [idle, turn] = [idle + 1, turn + 1];
    }
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.server.close();
  }
}
