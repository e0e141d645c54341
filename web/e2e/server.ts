/** The binary that HEXUMPIRE names, serving on loopback with a database of its own. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The address in its links. A test's browser sends this name to the server's own port, whichever that is. */
export const ORIGIN = "http://hall.test";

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

export class TestServer {
  private constructor(
    private readonly folder: string,
    private running: Awaited<ReturnType<typeof serve>>,
  ) {}

  /** With a new database, or a copy of that one. */
  static async open(database?: Buffer): Promise<TestServer> {
    const folder = mkdtempSync(join(tmpdir(), "hexumpire-"));
    if (database) writeFileSync(join(folder, "games.db"), database);
    return new TestServer(folder, await serve(folder, "0"));
  }

  /** On loopback, which a browser takes for a secure context. */
  get address(): string {
    return this.running.address;
  }

  /** Creating a game needs it. */
  get key(): string {
    return this.running.key;
  }

  /** The link makes one browser the organiser's. */
  get organiser(): { key: string; link: string } {
    return JSON.parse(readFileSync(join(this.folder, "games.db-organiser"), "utf8")) as TestServer["organiser"];
  }

  /** A GET, or a POST if there is a body. */
  fetch(path: string, token: string, body?: object): Promise<Response> {
    return fetch(`${this.address}/api/v1${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const { server } = this.running;
    if (server.exitCode === null && server.signalCode === null && server.kill(signal)) await once(server, "exit");
  }

  /** Again, on the same port and database. */
  async start(): Promise<void> {
    this.running = await serve(this.folder, new URL(this.address).port);
  }

  async close(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
