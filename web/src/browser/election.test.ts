import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Election, PATIENCE_TICKS, TICK_MS } from "./election";
import { randomName, type Call } from "./messages";
import { PendingCalls } from "./pendingCalls";

const LONG_ENOUGH_MS = (PATIENCE_TICKS + 2) * TICK_MS;

let tabs: Tab[];
beforeEach(() => {
  tabs = [];
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

/** Its engine answers each request with the tab's name. */
class Tab {
  isLeading = false;
  isHidden = false;
  /** While it hangs, the messages that wait for it. */
  backlog: (() => void)[] | undefined;
  readonly election: Election;
  readonly calls: PendingCalls;

  private readonly channel = {
    onmessage: null as ((event: MessageEvent) => void) | null,
    postMessage: (data: unknown) => {
      for (const other of this.backlog ? [] : tabs) if (other !== this) setTimeout(() => other.hear(data));
    },
  };

  constructor(readonly name: string) {
    tabs.push(this);
    this.election = new Election(this.channel, {
      version: "1",
      needsEngine: () => !this.isHidden || this.calls.isWaiting,
      startEngine: (onAnswer) => {
        this.isLeading = true;
        const send = ({ type, tab, id }: Call) => {
          if (type === "request") onAnswer({ type: "reply", tab, id, status: 200, text: JSON.stringify(name) });
        };
        const close = () => (this.isLeading = false);
        return { state: { run: randomName(), stage: "serving", trouble: null }, send, close };
      },
      onLeader: (leader) => (leader ? this.calls.connect(leader.run) : this.calls.disconnect()),
      onAnswer: (answer) => this.calls.hear(answer),
    });
    this.calls = new PendingCalls(this.election.tab, (call) => this.election.send(call));
  }

  static async open(name: string): Promise<Tab> {
    const tab = new Tab(name);
    await vi.advanceTimersByTimeAsync(LONG_ENOUGH_MS);
    return tab;
  }

  async whoAnswers(): Promise<unknown> {
    const reply = this.calls.request({ path: "/" });
    await vi.advanceTimersByTimeAsync(LONG_ENOUGH_MS);
    return (await reply).body;
  }

  wake(): void {
    const { backlog = [] } = this;
    this.backlog = undefined;
    for (const hear of backlog) hear();
  }

  private hear(data: unknown): void {
    const hear = () => this.channel.onmessage?.({ data } as MessageEvent);
    if (this.backlog) this.backlog.push(hear);
    else hear();
  }
}

const leaders = () => tabs.filter(({ isLeading }) => isLeading).map(({ name }) => name);

test("a second tab uses the first one's engine", async () => {
  const [, second] = [await Tab.open("first"), await Tab.open("second")];
  expect([await second.whoAnswers(), leaders()]).toEqual(["first", ["first"]]);
});

test("of tabs that open at once, one leads", async () => {
  const answers = await Promise.all(["a", "b", "c"].map(async (name) => (await Tab.open(name)).whoAnswers()));
  expect(leaders()).toHaveLength(1);
  expect(new Set(answers)).toEqual(new Set(leaders()));
});

test("a leader that hangs is replaced, and stands down when it wakes", async () => {
  const [first, second] = [await Tab.open("first"), await Tab.open("second")];
  first.backlog = [];
  expect(await second.whoAnswers()).toBe("second");
  first.wake();
  expect([await first.whoAnswers(), leaders()]).toEqual(["second", ["second"]]);
});

test("a leader that is only slow to answer a newcomer keeps its engine", async () => {
  const first = await Tab.open("first");
  first.backlog = [];
  const second = new Tab("second");
  await vi.advanceTimersByTimeAsync(TICK_MS);
  expect(leaders()).toEqual(["first", "second"]);
  first.wake();
  await vi.advanceTimersByTimeAsync(1);
  expect([await second.whoAnswers(), leaders()]).toEqual(["first", ["first"]]);
});

test("a hidden tab takes over only once it needs to", async () => {
  const [first, second] = [await Tab.open("first"), await Tab.open("second")];
  first.isHidden = second.isHidden = true;
  first.election.leave();
  await vi.advanceTimersByTimeAsync(LONG_ENOUGH_MS);
  expect(leaders()).toEqual([]);
  expect(await second.whoAnswers()).toBe("second");
});

test("with no engine to use, a post that may have been done is not said to be refused", async () => {
  const calls = new PendingCalls("tab", () => undefined);
  calls.connect("run");
  const sent = calls.request({ path: "/", body: {} });
  calls.disconnect("Another version is open.");
  await expect(sent).rejects.toThrow();
  expect(await calls.request({ path: "/", body: {} })).toMatchObject({
    status: 503,
    body: { error: { message: "Another version is open." } },
  });
});
