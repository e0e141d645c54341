import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { asRefusal, call } from "../api";
import { setTransport } from "../transport";
import { httpTransport } from "./transport";

/** Sends the first byte after so many seconds, and then one byte every so many. It obeys the request's signal. */
function slowReferee(text: string, first: number, each: number) {
  const bytes = [...new TextEncoder().encode(text)];
  vi.stubGlobal("fetch", async (_: string, { signal }: { signal: AbortSignal }) => {
    const after = (seconds: number) =>
      new Promise((resolve, reject) => {
        setTimeout(resolve, seconds * 1000);
        signal.onabort = () => reject(new Error("aborted"));
      });
    await after(first);
    return new Response(
      new ReadableStream({
        async pull(stream) {
          await after(each);
          stream.enqueue(new Uint8Array(bytes.splice(0, 1)));
          if (bytes.length === 0) stream.close();
        },
      }),
    );
  });
}

async function outcomeOf(path: string) {
  const outcome = call(path).catch((error: unknown) => `refused ${asRefusal(error).status}`);
  await vi.advanceTimersByTimeAsync(3_600_000);
  return outcome;
}

beforeEach(() => {
  setTransport(httpTransport);
  vi.useFakeTimers();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a download that keeps coming is never given up", async () => {
  slowReferee('{"title": "Mòrag"}', 1, 15);
  expect(await outcomeOf("/games/g")).toEqual({ title: "Mòrag" });
});

test("a download that has stalled counts as a lost connection", async () => {
  slowReferee("{}", 1, 25);
  expect(await outcomeOf("/games/g/record")).toBe("refused 0");
});

test("a replay may wait its turn, and a picture may not", async () => {
  slowReferee("{}", 60, 1);
  expect(await outcomeOf("/games/g/replay?battle=0")).toEqual({});
  expect(await outcomeOf("/games/g")).toBe("refused 0");
});

test("a reply keeps its status and Retry-After, even if it is not JSON", async () => {
  const fetch = vi.fn(() =>
    Promise.resolve(new Response("<h1>Slow</h1>", { status: 429, headers: { "Retry-After": "3" } })),
  );
  vi.stubGlobal("fetch", fetch);
  const reply = await httpTransport.request({ path: "/games", token: "t", body: { seed: 1 } });
  expect(reply).toEqual({ status: 429, body: undefined, retryAfter: 3 });
  expect(fetch.mock.calls).toMatchObject([
    ["/api/v1/games", { method: "POST", headers: { Authorization: "Bearer t" }, body: '{"seed":1}' }],
  ]);
});
