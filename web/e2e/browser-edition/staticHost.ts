/** The plainest of web hosts, on loopback. It compresses nothing, says nothing of caching, and knows few types. */
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { ORIGIN } from "../server";

/** What `./package web` has made. */
export const FOLDER =
  process.env.HEXUMPIRE_WEB ?? fileURLToPath(new URL("../../../build/package/web", import.meta.url));
export const PATH = "/club/war%20games/";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".txt": "text/plain",
  ".svg": "image/svg+xml",
};

/** Files by their names in the folder. */
export type Site = Map<string, Buffer>;

export function packagedSite(): Site {
  const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
  const files = names.filter((name) => statSync(join(FOLDER, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(FOLDER, name))]));
}

export class StaticHost {
  /** By their paths, each of which ends in a slash. */
  readonly sites = new Map([[PATH, packagedSite()]]);
  /** Each file that has been asked for. One that is missing has no body. */
  readonly sent: { name: string; body: Buffer | undefined }[] = [];
  /** Sends a file's body. A test may put a worse way in its place. */
  send = (_name: string, body: Buffer, response: ServerResponse): unknown => response.end(body);

  private port = 0;
  private readonly server = createServer(({ url = "" }, response) => {
    const [path = ""] = url.split("?");
    const folder = [...this.sites.keys()].sort().findLast((each) => path.startsWith(each)) ?? "";
    const name = path.slice(folder.length) || "index.html";
    const body = this.sites.get(folder)?.get(name);
    this.sent.push({ name, body });
    response.statusCode = body ? 200 : 404;
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (body) this.send(name, body, response);
    else response.end();
  });

  /** On loopback, which a browser takes for https. */
  get url(): string {
    return `http://127.0.0.1:${this.port}${PATH}`;
  }

  /** Not a secure context. */
  readonly plainUrl = ORIGIN + PATH;

  /** Again on the same port, if it has been stopped. */
  async start(): Promise<void> {
    if (this.server.listening) return;
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = (this.server.address() as AddressInfo).port;
  }

  async stop(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }
}
