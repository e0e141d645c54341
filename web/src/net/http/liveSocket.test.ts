import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LiveSocket } from "./liveSocket";

/** It never reports that it has closed, as a dead one would not. */
class FakeSocket {
  static all: FakeSocket[] = [];
  readonly sent: string[] = [];
  isAnswering = true;
  onopen?: () => void;
  onmessage?: (message: { data: string }) => void;

  constructor() {
    FakeSocket.all.push(this);
  }

  send(text: string): void {
    this.sent.push(text);
    if (this.isAnswering) setTimeout(() => this.onmessage?.({ data: "{}" }), 50);
  }

  close(): void {
    this.isAnswering = false;
  }
}

function connect() {
  const onDrop = vi.fn();
  const live = new LiveSocket("ws://hall.test", "hello", { onOpen: vi.fn(), onPush: () => Promise.resolve(), onDrop });
  return { live, onDrop, socket: FakeSocket.all[0] as FakeSocket };
}

beforeEach(() => {
  FakeSocket.all = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a quiet socket that answers is kept, and one that stops answering is replaced within 15 seconds", () => {
  const { onDrop, socket } = connect();
  socket.onopen?.();
  vi.advanceTimersByTime(600_000);
  expect(new Set(socket.sent)).toEqual(new Set(["hello", '{"type":"ping"}']));
  expect(onDrop).not.toHaveBeenCalled();
  socket.isAnswering = false;
  vi.advanceTimersByTime(15_500);
  expect(onDrop).toHaveBeenCalledOnce();
  expect(FakeSocket.all).toHaveLength(2);
});

test("a socket that never opens is given up", () => {
  const { onDrop } = connect();
  vi.advanceTimersByTime(10_000);
  expect(onDrop).toHaveBeenCalledOnce();
  expect(FakeSocket.all).toHaveLength(2);
});

test("on waking, a live socket is kept and a dead one is replaced within 3 seconds", () => {
  const { live, onDrop, socket } = connect();
  socket.onopen?.();
  live.check();
  vi.advanceTimersByTime(3000);
  expect(onDrop).not.toHaveBeenCalled();
  socket.isAnswering = false;
  live.check();
  vi.advanceTimersByTime(3000);
  expect(FakeSocket.all).toHaveLength(2);
});

test("a socket that was closed on purpose stays closed", () => {
  const { live, onDrop } = connect();
  live.close();
  vi.advanceTimersByTime(600_000);
  expect(onDrop).not.toHaveBeenCalled();
  expect(FakeSocket.all).toHaveLength(1);
});
