/** Runs the browser edition's engine under Node, on a database in memory. */
import { webcrypto } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// Where libsodium looks for randomness.
globalThis.self ??= globalThis;
globalThis.crypto ??= webcrypto;

class MemoryFile {
  size = 0;
  bytes = new Uint8Array();

  read(offset, into) {
    into.fill(0).set(this.bytes.subarray(offset, offset + into.length));
  }
  write(offset, bytes) {
    this.size = Math.max(this.size, offset + bytes.length);
    if (this.size > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * this.size);
    this.bytes.set(bytes, offset);
  }
  truncate(size) {
    this.bytes.fill(0, size);
    this.size = size;
  }
  isWritable() {
    return true;
  }
}

/** `folder` holds engine.js and engine.wasm. Bots, timers and studies run only while one of the functions waits. */
export async function openEngine(folder) {
  // As text, since Node would take a .js file there for CommonJS.
  const script = `${await readFile(join(folder, "engine.js"), "utf8")}\n//# sourceURL=engine.js`;
  const { default: createEngine } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
  const module = await WebAssembly.compile(await readFile(join(folder, "engine.wasm")));
  const exports = await createEngine({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(module, imports)),
  });
  const replies = new Map();
  const client = { reply: (id, status, text) => replies.set(id, { status, text }), report: console.error };
  const engine = exports.openEngine(new MemoryFile(), client, { size: 0 }, "http://localhost");
  let lastId = 0;

  /** Until `isDone()`, or for `mostMs`. */
  async function work(isDone, mostMs = Infinity) {
    for (const end = performance.now() + mostMs; !isDone() && performance.now() < end;) {
      const waitMs = engine.step();
      if (waitMs > 0) await sleep(Math.min(waitMs, 10));
    }
  }

  /** As the client's Transport takes and gives them (web/src/net/transport.ts). */
  async function request({ path, token = "", body, asText }) {
    const id = ++lastId;
    const bytes = body instanceof Uint8Array ? body : (JSON.stringify(body) ?? "");
    engine.request(id, body ? "POST" : "GET", path, token, bytes);
    await work(() => replies.has(id));
    const { status, text } = replies.get(id);
    replies.delete(id);
    return { status, body: asText && status < 300 ? text : JSON.parse(text) };
  }

  /** The reply's body. A refusal is thrown. */
  async function ask(path, token, body) {
    const reply = await request({ path, token, body });
    if (reply.status >= 300) throw new Error(`${path}: ${reply.body.error.message}`);
    return reply.body;
  }

  /** Lets the engine work until a GET's reply is as wanted, and gives that. */
  async function until(path, token, isWanted) {
    for (;;) {
      const reply = await ask(path, token);
      if (isWanted(reply)) return reply;
      await work(() => false, 50);
    }
  }

  /** The findings of a study that is asked for as in POST /lab. */
  async function study(wanted) {
    const { id, token } = await ask("/lab", "", wanted);
    await until(`/lab/${id}/summary`, token, ({ state }) => state !== "running");
    return (await ask(`/lab/${id}`, token)).findings;
  }

  return { request, ask, until, study };
}
