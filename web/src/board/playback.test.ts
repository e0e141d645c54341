import { batch, signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { LogEntry } from "../wire";
import { Playback } from "./playback";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A game whose view is a string, to which each entry adds its text. */
function stage() {
  const source = { picture: signal({ view: "" }), log: signal<LogEntry[]>([]) };
  const playback = new Playback(source, { after: (view, entry) => view + entry.text, dwell: () => 100 });
  playback.start();
  const arrive = (texts: string[], view: string) =>
    batch(() => {
      source.log.value = [
        ...source.log.value,
        ...texts.map((text, index) => ({ n: source.log.value.length + index + 1, type: "", text })),
      ];
      source.picture.value = { view };
    });
  return { playback, arrive };
}

test("entries play out in order, those that come meanwhile too, and end in the true view", () => {
  const { playback, arrive } = stage();
  const seen: string[] = [];
  playback.view.subscribe((view) => seen.push(view));
  arrive(["a", "b"], "AB");
  arrive(["c", "d"], "ABCD");
  vi.runAllTimers();
  expect(seen).toEqual(["", "a", "ab", "abc", "ABCD"]);
  expect([playback.playing.value, playback.shown.value]).toEqual([false, 4]);
});

test("a single entry holds nothing up", () => {
  const { playback, arrive } = stage();
  arrive(["a"], "A");
  expect([playback.view.value, playback.playing.value]).toEqual(["A", false]);
});

test("skipping goes straight to the end", () => {
  const { playback, arrive } = stage();
  arrive(["a", "b", "c"], "ABC");
  expect(playback.playing.value).toBe(true);
  playback.skip();
  expect([playback.view.value, playback.playing.value, vi.getTimerCount()]).toEqual(["ABC", false, 0]);
});
