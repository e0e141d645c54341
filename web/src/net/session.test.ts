import { afterEach, expect, test, vi } from "vitest";
import { Session } from "./session";

const entries = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => ({ n: first + index, type: "note", text: "" }));
const picture = (revision: number, first: number, last: number) => ({ revision, log: entries(first, last) });

/** Answers each request with the next reply, and lists what was asked. */
function referee(...replies: (object | Response)[]): string[] {
  const asked: string[] = [];
  vi.stubGlobal("fetch", (url: string) => {
    asked.push(url.replace("/api/v1/games/g", ""));
    const reply = replies.shift();
    if (!reply) return Promise.reject(new TypeError("offline"));
    return Promise.resolve(reply instanceof Response ? reply : Response.json(reply));
  });
  return asked;
}

const open = () => Session.open({ id: "g", token: "t" });
const refusal = (status: number, error: object) => Response.json({ error }, { status });

afterEach(() => vi.unstubAllGlobals());

test("a gap in the log is fetched, and nothing comes twice", async () => {
  const asked = referee(picture(1, 1, 3), picture(9, 71, 120), { log: entries(4, 125) });
  const session = await open();
  await session.refresh();
  expect(asked).toEqual(["?battle=0", "?battle=0", "/log?after=3&battle=0"]);
  expect(session.log.value).toEqual(entries(1, 120));
});

test("a reply that was overtaken is dropped", async () => {
  referee(picture(5, 1, 5), picture(4, 1, 4));
  const session = await open();
  await session.refresh();
  expect(session.picture.value.revision).toBe(5);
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
  expect(session.shutOut.value).toBeNull();
  referee(refusal(401, { code: "bad_token", message: "Replaced." }));
  await session.refresh();
  expect(session.shutOut.value?.message).toBe("Replaced.");
});
