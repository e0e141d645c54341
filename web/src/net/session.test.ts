import { afterEach, expect, test, vi } from "vitest";
import { httpTransport } from "./http/transport";
import { Session } from "./session";
import { setTransport, type ApiReply, type Subscriber } from "./transport";

const entries = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => ({ n: first + index, type: "note", text: "" }));
const picture = (revision: number, first: number, last: number) => ({ revision, log: entries(first, last) });

class Failure {
  constructor(readonly reply: ApiReply) {}
}

const subscribers = new Set<Subscriber>();

/** A transport in memory. It answers each request with the next reply, and lists what was asked. */
function referee(...replies: object[]): string[] {
  const asked: string[] = [];
  setTransport({
    request(request) {
      // As a message to a worker would be.
      asked.push(structuredClone(request).path.replace("/games/g", ""));
      const reply = replies.shift();
      if (!reply) return Promise.reject(new TypeError("offline"));
      return Promise.resolve(reply instanceof Failure ? reply.reply : { status: 200, body: structuredClone(reply) });
    },
    subscribe(path, token, subscriber) {
      asked.push(`${path.replace("/games/g", "")} as ${token}`);
      subscribers.add(subscriber);
      return { check: () => undefined, close: () => subscribers.delete(subscriber) };
    },
  });
  return asked;
}

const open = () => Session.open({ id: "g", token: "t" });
const refusal = (status: number, error: object) => new Failure({ status, body: { error } });

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a gap in the log is fetched, and nothing comes twice", async () => {
  const asked = referee(picture(1, 1, 3), picture(9, 71, 120), { log: entries(4, 125) });
  const session = await open();
  await session.refresh();
  expect(asked).toEqual(["?battle=0", "?battle=0", "/log?after=3&battle=0"]);
  expect(session.log.value).toEqual(entries(1, 120));
});

test("a reply that was overtaken is dropped", async () => {
  referee(picture(3, 1, 3), picture(5, 1, 5), picture(4, 1, 4));
  const session = await open();
  await Promise.all([session.refresh(), session.refresh()]);
  expect(session.picture.value.revision).toBe(5);
});

test("a game that has gone back to a backup is opened afresh", async () => {
  const reload = vi.fn();
  vi.stubGlobal("location", { reload });
  referee(picture(5, 1, 5), picture(5, 1, 5), picture(4, 1, 4));
  const session = await open();
  await session.refresh();
  expect(reload).not.toHaveBeenCalled();
  await session.refresh();
  expect(reload).toHaveBeenCalledOnce();
});

test("a double click posts once", async () => {
  const asked = referee(picture(1, 1, 1), picture(2, 1, 2));
  const session = await open();
  expect(await Promise.all([session.act("done"), session.act("done")])).toEqual([true, false]);
  expect(asked).toEqual(["?battle=0", "/actions?battle=0"]);
});

test("a refusal keeps its message and rule", async () => {
  referee(picture(1, 1, 1), refusal(422, { code: "too_far", message: "Too far.", rule: "K7" }));
  const session = await open();
  expect(await session.act("move b1 2020")).toBe(false);
  expect(session.refusal.value).toMatchObject({ message: "Too far.", rule: "K7" });
});

test("a withdrawn link shuts the player out, but a dropped connection does not", async () => {
  referee(picture(1, 1, 1));
  const session = await open();
  await session.refresh();
  expect(session.accessError.value).toBeNull();
  referee(refusal(401, { code: "bad_token", message: "Replaced." }));
  await session.refresh();
  expect(session.accessError.value?.message).toBe("Replaced.");
});

const stale = () => refusal(409, { code: "stale", message: "Look again." });

test("a stale post is made again only if the game says that it means the same", async () => {
  const asked = referee(picture(1, 1, 1), stale(), picture(2, 1, 1), picture(3, 1, 1));
  const session = await open();
  session.stillMeant = (action) => action.startsWith("fate");
  expect(await session.act("fate 1 d2 destroyed")).toBe(true);
  expect(asked.filter((path) => path.startsWith("/actions"))).toHaveLength(2);

  const later = referee(stale(), picture(4, 1, 1), picture(4, 1, 1));
  expect(await session.act("confirm 1")).toBe(false);
  expect(later.filter((path) => path.startsWith("/actions"))).toHaveLength(1);
  expect(session.refusal.value?.message).toContain("it was not done");
});

test("a tick that the other side made first is no error", async () => {
  referee(picture(1, 1, 1), stale(), picture(2, 1, 1), refusal(422, { code: "no_change", message: "It is so." }));
  const session = await open();
  session.stillMeant = () => true;
  expect(await session.act("fate 1 d2 destroyed")).toBe(true);
  expect(session.refusal.value).toBeNull();
});

test("quick ticks of a form are all posted", async () => {
  referee(picture(1, 1, 1), picture(2, 1, 1), picture(3, 1, 1), picture(4, 1, 1));
  const session = await open();
  session.stillMeant = () => true;
  const ticks = ["d1", "d2", "d3"].map((id) => session.queueAction(`fate 1 ${id} destroyed`));
  expect(await Promise.all(ticks)).toEqual([true, true, true]);
  expect(session.picture.value.revision).toBe(4);
});

const wait = (status: number) =>
  new Failure({ status, body: { error: { code: "busy", message: "Full." } }, retryAfter: 0 });

test("a post that is told to wait is made again, and then says why it is not taken", async () => {
  referee(picture(1, 1, 1), wait(429), wait(503), picture(2, 1, 2));
  const session = await open();
  expect(await session.act("done")).toBe(true);

  referee(wait(429), wait(429), wait(429));
  expect(await session.act("done")).toBe(false);
  expect(session.refusal.value).toMatchObject({ message: "Full.", isTransient: true });
  referee(new Failure({ status: 429, body: undefined }));
  expect(await session.act("done")).toBe(false);
  expect(session.refusal.value?.message).toMatch(/^The referee is busy/);
  expect(session.accessError.value).toBeNull();
});

test("a socket for which there is no room says so, and is tried less and less often until there is", async () => {
  referee(picture(1, 1, 1));
  const session = await open();
  const sockets: { onmessage?: (message: { data: string }) => void; onclose?: () => void }[] = [];
  vi.useFakeTimers();
  setTransport({
    request: () => Promise.reject(new TypeError("offline")),
    subscribe: (...all) => httpTransport.subscribe(...all),
  });
  vi.stubGlobal("location", { origin: "http://hall.test" });
  vi.stubGlobal("WebSocket", function (this: object) {
    Object.assign(this, { close: () => undefined });
    sockets.push(this);
  });
  const push = (message: object) => sockets.at(-1)?.onmessage?.({ data: JSON.stringify(message) });
  session.connect();
  for (const [tries, pause] of [300, 600, 1200].entries()) {
    push({ error: { code: "too_many_sockets", message: "Close one." } });
    sockets.at(-1)?.onclose?.();
    await vi.advanceTimersByTimeAsync(pause - 1);
    expect(sockets).toHaveLength(tries + 1);
    await vi.advanceTimersByTimeAsync(1);
  }
  expect(session.refusal.value?.message).toBe("Close one.");
  push({ picture: picture(2, 1, 1) });
  expect(session.refusal.value).toBeNull();
});

test("pushes come through the transport, which hears of one that could not be taken in", async () => {
  const asked = referee(picture(1, 1, 1));
  const session = await open();
  session.connect();
  const [subscriber] = subscribers;
  await subscriber?.onPush({ type: "picture", picture: picture(2, 1, 2) });
  expect([session.picture.value.revision, session.log.value]).toEqual([2, entries(1, 2)]);
  await expect(subscriber?.onPush({ type: "picture", picture: picture(9, 71, 120) })).rejects.toThrow("be reached");
  expect(asked).toEqual(["?battle=0", "/live?battle=0 as t", "/log?after=2&battle=0"]);
  subscriber?.onDrop();
  expect(session.online.value).toBe(false);
  session.close();
  expect(subscribers.size).toBe(0);
});

const inPhase = (revision: number, phase: string) => ({ ...picture(revision, 1, 1), phase });

test("when the lobby closes, the scenario has the armies that were brought before the picture is shown", async () => {
  const [before, after] = [{ armies: ["ready"] }, { armies: ["ready", "brought"] }];
  const asked = referee(inPhase(1, "lobby"), before, inPhase(2, "lobby"), inPhase(3, "roles"), after);
  const session = await open();
  const scenario = await session.loadScenario();
  const shown: object[] = [];
  session.picture.subscribe(() => shown.push({ ...scenario }));
  expect(await session.bringArmy({ list: "name,count" })).toBe(true);
  await session.refresh();
  expect(shown).toEqual([before, before, after]);
  expect(asked[2]).toBe("/army?battle=0");
});

test("the lobby stays on screen until that scenario can be had", async () => {
  referee(inPhase(1, "lobby"), { armies: [] }, inPhase(2, "roles"));
  const session = await open();
  const scenario = await session.loadScenario();
  await session.refresh();
  expect(session.picture.value.phase).toBe("lobby");
  referee(inPhase(2, "roles"), { armies: ["brought"] });
  await session.refresh();
  expect([session.picture.value.phase, scenario]).toEqual(["roles", { armies: ["brought"] }]);
});
