/** A server and a browser for the tests. The browser knows the server as hall.test, which is not a secure context. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { test } from "vitest";
import type { CreatedGame, LogEntry, Picture } from "../src/wire";
import { launchChromium } from "./browsers";

/** The browser sends this name to the server's own port on loopback, whichever that is. */
export const ORIGIN = "http://hall.test";

/** Set by `./test --long browser`. */
export const IS_LONG = process.env.HEXUMPIRE_LONG === "1";

/** A test that is too slow for every change. It is left out and not skipped, since CI may skip nothing. */
export function longTest(name: string, run: () => Promise<void>, timeout?: number): void {
  if (IS_LONG) test(name, run, timeout);
}

async function serve(folder: string, port: string) {
  const binary = process.env.HEXUMPIRE;
  if (!binary) throw new Error("Set HEXUMPIRE to the path of the hexumpire binary.");
  const server = spawn(binary, ["serve", "--port", port, "--db", join(folder, "games.db"), "--public-url", ORIGIN]);
  let output = "";
  return new Promise<{ server: ChildProcess; address: string; key: string }>((resolve, reject) => {
    const read = (words: Buffer) => {
      output += words.toString();
      const [address, key] = [/(http:\/\/127\.0\.0\.1:\d+)\s/.exec(output)?.[1], /#key=([\w-]+)\s/.exec(output)?.[1]];
      if (address && key) resolve({ server, address, key });
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("error", reject);
    server.on("exit", () => reject(new Error(`The server stopped: ${output}`)));
  });
}

export class TestEnv {
  private constructor(
    private readonly folder: string,
    private running: Awaited<ReturnType<typeof serve>>,
    readonly browser: Browser,
  ) {}

  /** With a new database, or a copy of that one. */
  static async open(database?: Buffer, launch = launchChromium): Promise<TestEnv> {
    const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
    if (database) writeFileSync(join(folder, "games.db"), database);
    const running = await serve(folder, "0");
    try {
      return new TestEnv(folder, running, await launch(new URL(running.address)));
    } catch (error) {
      running.server.kill();
      throw error;
    }
  }

  /** The front page, with the key that creating a game needs. */
  get frontPage(): string {
    return `${ORIGIN}/#key=${this.running.key}`;
  }

  /** The server's own address, which is a secure context. */
  get loopback(): string {
    return this.running.address;
  }

  async ask<Reply>(path: string, token: string, body?: object): Promise<Reply> {
    const response = await fetch(`${this.running.address}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Reply;
  }

  create(request: object): Promise<CreatedGame> {
    return this.ask("/games", this.running.key, { scenario: "convoy-ambush", ...request });
  }

  /** Plays for these links, behind the pages' backs, until the game waits for none of them. */
  async followHints(id: string, tokens: string[]): Promise<void> {
    for (let idle = 0, turn = 0; idle < tokens.length;) {
      const token = tokens[turn % tokens.length] ?? "";
      const { your_turn, revision } = await this.ask<Picture<unknown, LogEntry>>(`/games/${id}`, token);
      if (your_turn) {
        const { action } = await this.ask<{ action: string }>(`/games/${id}/hint`, token);
        await this.ask(`/games/${id}/actions`, token, { revision, action });
        idle = 0;
      } else [idle, turn] = [idle + 1, turn + 1];
    }
  }

  async stopServer(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const { server } = this.running;
    if (server.exitCode === null && server.signalCode === null && server.kill(signal)) await once(server, "exit");
  }

  async startServer(): Promise<void> {
    this.running = await serve(this.folder, new URL(this.running.address).port);
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.stopServer();
    rmSync(this.folder, { recursive: true });
  }
}
