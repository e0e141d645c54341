import "fake-indexeddb/auto";
import type { EngineExports } from "#engine";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DurableEngine } from "./durableEngine";
import { GameDatabase } from "./gameDatabase";
import { randomName, type Handover, type Reply, type Start, type WorkerMessage } from "./messages";
import { BLOCK_BYTES, SparseFile } from "./sparseFile";
import { TROUBLES } from "./troubles";

/** Keeps one number. A POST adds 1, and every reply is the number. `/slow` adds in one step and replies in a later one. */
const counter: Pick<EngineExports, "openEngine"> = {
  openEngine(file, client) {
    const steps: (() => void)[] = [];
    const count = () => {
      const byte = new Uint8Array(1);
      file.read(0, byte);
      return byte[0] ?? 0;
    };
    const add = () => file.write(0, Uint8Array.of(count() + 1));
    return {
      request(id, method, path) {
        const reply = () => client.reply(id, path === "/missing" ? 404 : 200, String(count()), "");
        if (path === "/trap") throw new WebAssembly.RuntimeError("unreachable");
        if (path === "/slow") return void steps.push(add, () => undefined, reply);
        if (method === "POST" && !file.isWritable()) {
          client.reply(id, 503, '"store_failed"', "");
          return;
        }
        if (method === "POST") add();
        reply();
      },
      subscribe: (id) => client.push(id, String(count())),
      cancel: vi.fn(),
      hearWorker: vi.fn(),
      loseWorker: vi.fn(),
      setBlankReport: vi.fn(),
      step: () => (steps.shift()?.(), steps.length > 0 ? 0 : 60_000),
    };
  },
};

let name: string;
beforeEach(() => {
  name = randomName();
  for (const level of ["warn", "error"] as const) vi.spyOn(console, level).mockReturnValue();
});
afterEach(() => vi.restoreAllMocks());

const until = <Result>(found: () => Result) => vi.waitUntil(found, { timeout: 60_000, interval: 1 });
vi.setConfig({ testTimeout: 120_000 });

async function startWorker(handover: Handover = {}, isReadable = true) {
  const [database, heard] = [new GameDatabase(name), [] as WorkerMessage[]];
  const stored = isReadable ? await database.load() : undefined;
  const start = { ...handover, lab: { port: {}, cores: 0 } } as Start;
  const engine = new DurableEngine(counter, database, stored, start, (message) => heard.push(message));
  const replyTo = (id: number) => heard.find((each): each is Reply => each.type === "reply" && each.id === id);
  const send = (id: number, path: string, body?: string, waitingSince = 0) =>
    engine.take({ type: "request", tab: "tab", id, path, token: "", body, waitingSince });
  const ask = async (...call: Parameters<typeof send>) => {
    send(...call);
    return (await until(() => replyTo(call[0]))).text;
  };
  const stopped = () => until(() => heard.find(({ type }) => type === "stopped"));
  return { database, engine, heard, replyTo, send, ask, stopped };
}

const storedCount = async () => (await startWorker()).ask(999, "/");

test("no reply or push leaves before what it shows is stored", async () => {
  const { database, engine, heard, send, replyTo } = await startWorker();
  const commit = database.commit.bind(database);
  let heardMeanwhile: string[] = [];
  database.commit = async (changes) => {
    await database.isCurrent();
    send(2, "/");
    engine.take({ type: "subscribe", tab: "tab", id: 3, path: "/", token: "" });
    // Behind the write, so that whatever only reads has had its chance.
    const [isStored] = [await commit(changes), await database.isCurrent()];
    heardMeanwhile = heard.map(({ type }) => type);
    return isStored;
  };
  send(1, "/", "{}");
  await until(() => heard.some(({ type }) => type === "push"));
  expect(heardMeanwhile).toEqual(["serving"]);
  expect([replyTo(1)?.text, replyTo(2)?.text, await storedCount()]).toEqual(["1", "1", "1"]);
});

test.each(["/", "/slow"])("a post to %s that is sent again, to the next engine too, is done once", async (path) => {
  const first = await startWorker();
  const commits = vi.spyOn(first.database, "commit");
  first.send(1, path, "{}");
  expect(await first.ask(1, path, "{}")).toBe("1");
  expect(commits.mock.calls.map(([{ receipts }]) => receipts.size)).toEqual([1]);

  const next = await startWorker();
  expect(await next.ask(1, path, "{}")).toBe("1");
  expect(await next.ask(2, path, "{}", 2)).toBe("2");
  expect([...(await next.database.load()).receipts.keys()]).toEqual(["tab/2"]);
});

test.each([["{}"], [undefined]])("an engine that was overtaken stores and shows nothing (body %s)", async (body) => {
  const [old, next] = [await startWorker(), await startWorker()];
  await next.ask(1, "/", "{}");
  await next.ask(2, "/", "{}");
  old.send(3, "/", body);
  expect(await old.stopped()).toMatchObject({ hasCrashed: false });
  expect([old.replyTo(3), await storedCount()]).toEqual([undefined, "2"]);
});

test("a write that fails half way stores nothing, and its post is refused in plain words", async () => {
  const worker = await startWorker();
  await worker.ask(1, "/", "{}");
  const put = Reflect.get(IDBObjectStore.prototype, "put");
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, value, key) {
    if (this.name === "head") throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  });
  expect(await worker.ask(2, "/", "{}")).toContain(TROUBLES.full);
  expect(await worker.stopped()).toMatchObject({ fault: "full" });
  expect(await storedCount()).toBe("1");
});

test("games that could not be read are neither said to be gone nor written over", async () => {
  await (await startWorker()).ask(1, "/", "{}");
  const blind = await startWorker({}, false);
  expect(await blind.ask(2, "/missing")).toContain(TROUBLES.unavailable);
  expect(await blind.ask(3, "/games")).toContain(TROUBLES.unavailable);
  expect(await blind.ask(4, "/", "{}")).toContain(TROUBLES.unavailable);
  // They can be read again, so it makes way for a worker that has them.
  expect(await blind.stopped()).toMatchObject({ fault: undefined });
  expect(await storedCount()).toBe("1");
});

test("a damaged receipt costs no game", async () => {
  await (await startWorker()).ask(1, "/", "{}");
  await (await openDB(name)).put("receipts", "damaged", "tab/1");
  expect(await storedCount()).toBe("1");
});

test("once a move would fit, the engine says that all is well again", async () => {
  const { heard } = await startWorker({ fault: "full" });
  await until(() => heard.length === 2);
  expect(heard).toMatchObject([{ trouble: TROUBLES.full }, { trouble: null }]);
});

test("after a trap, what was being stored is answered, and the rest is refused and not done", async () => {
  const worker = await startWorker();
  worker.send(1, "/", "{}");
  worker.send(2, "/", "{}");
  worker.send(3, "/trap");
  expect(await worker.stopped()).toMatchObject({ hasCrashed: true });
  expect([1, 2, 3].map((id) => worker.replyTo(id)?.status)).toEqual([200, 503, 503]);
  expect(await storedCount()).toBe("1");
});

test("a file is read and written across blocks, and keeps none that is all zeros", () => {
  const file = new SparseFile(0, new Map(), () => true);
  file.write(BLOCK_BYTES - 1, Uint8Array.of(7, 8));
  const [first, read] = [file.takeChanges(), Uint8Array.of(9, 9, 9, 9)];
  file.read(BLOCK_BYTES - 2, read);
  expect([first.size, [...first.blocks.keys()], [...read]]).toEqual([BLOCK_BYTES + 1, [0, 1], [0, 7, 8, 0]]);

  file.truncate(BLOCK_BYTES);
  expect(file.takeChanges()).toEqual({ size: BLOCK_BYTES, blocks: new Map([[1, undefined]]) });
  expect(first.blocks.get(1)?.[0]).toBe(8);
});
