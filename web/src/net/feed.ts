/** Follows one game or battle through one link: its latest picture, its whole log and its scenario. */
import { batch, signal, type Signal } from "@preact/signals";
import type { LogEntry, LogPage, Picture, Push, ScenarioInfo } from "../wire";
import { asRefusal, call, gamePath, Refusal } from "./api";
import type { SeatLink } from "./links";
import { transport, type Subscription } from "./transport";

const NO_ROOM = "too_many_sockets";
const LOBBY = "lobby";

export class GameFeed<View, Entry extends LogEntry> {
  readonly picture: Signal<Picture<View, Entry>>;
  readonly log = signal<Entry[]>([]);
  readonly online = signal(true);
  readonly refusal = signal<Refusal | null>(null);
  /** Set once the link no longer opens the game. */
  readonly accessError = signal<Refusal | null>(null);
  /** When the picture's clocks were read, by `performance.now()`. */
  clockReadAt = performance.now();
  /** In a replay: the latest picture does not follow from the one before. */
  hasJumped = false;

  private scenario: ScenarioInfo | undefined;
  private subscription: Subscription | undefined;
  private closed = false;
  private queue: Promise<unknown> = Promise.resolve();

  protected constructor(
    readonly link: SeatLink,
    first: Picture<View, Entry>,
    /** It shows a game that was played before, and makes no requests. */
    readonly isReplay = false,
  ) {
    this.picture = signal(first);
  }

  /** For a replay. After a jump, what lay between is not played out. */
  show(picture: Picture<View, Entry>, log: Entry[], isJump: boolean): void {
    this.hasJumped = isJump;
    batch(() => {
      this.log.value = log;
      this.picture.value = picture;
    });
  }

  /** A GET below this game, or a POST if there is a body. */
  request<Reply>(route: string, body?: object): Promise<Reply> {
    if (this.isReplay)
      return Promise.reject(new Refusal(422, { message: "This is a replay, so nothing can be changed." }));
    return call<Reply>(gamePath(this.link, route), this.link.token, body);
  }

  /** The object that it gives later gains the armies that were brought, before any picture that shows them. */
  loadScenario(): Promise<ScenarioInfo> {
    return this.inOrder(async () => (this.scenario ??= await this.request<ScenarioInfo>("/scenario")));
  }

  /** Catches up without waiting for a push. */
  async refresh(): Promise<void> {
    try {
      const held = this.picture.peek().revision;
      const picture = await this.request<Picture<View, Entry>>("");
      // Older than what was held before asking: a backup has been put back, so nothing on this page is true.
      if (picture.revision < held) location.reload();
      else await this.receive(picture);
    } catch (error) {
      const refused = asRefusal(error);
      if (![401, 403, 404].includes(refused.status) || this.closed) return;
      this.accessError.value = refused;
      this.close();
    }
  }

  connect(): void {
    const setOnline = (isOnline: boolean) => {
      this.online.value = isOnline;
      void this.refresh();
    };
    this.close();
    this.closed = false;
    this.subscription = transport.subscribe(gamePath(this.link, "/live"), this.link.token, {
      onOpen: () => setOnline(true),
      onPush: (push) => this.onPush(push as Push<View, Entry>),
      onDrop: () => setOnline(false),
    });
  }

  /** A phone that has slept, or changed its network, may hold a dead socket. */
  checkConnection(): void {
    if (!this.subscription) return;
    this.subscription.check();
    void this.refresh();
  }

  close(): void {
    this.closed = true;
    this.subscription?.close();
    this.subscription = undefined;
  }

  /** It rejects if the log cannot be fetched, so that reconnecting tries again. */
  private async onPush({ picture, error }: Push<View, Entry>): Promise<void> {
    if (error?.code === NO_ROOM) this.refusal.value = new Refusal(429, error);
    if (!picture) return;
    const refusal = this.refusal.peek();
    if (refusal?.code === NO_ROOM || refusal?.status === 0) this.refusal.value = null;
    await this.receive(picture);
  }

  /** Replies and pushes race, so they are queued and an older one is dropped. */
  protected receive(picture: Picture<View, Entry>): Promise<void> {
    const arrived = performance.now();
    return this.inOrder(async () => {
      if (picture.revision < this.picture.peek().revision) return;
      const log = await this.logUpTo(picture.log);
      if (this.scenario && this.picture.peek().phase === LOBBY && picture.phase !== LOBBY)
        Object.assign(this.scenario, await this.request<ScenarioInfo>("/scenario"));
      this.clockReadAt = arrived;
      batch(() => {
        this.log.value = log;
        this.picture.value = picture;
      });
    });
  }

  private inOrder<Result>(task: () => Promise<Result>): Promise<Result> {
    const taken = this.queue.then(task);
    this.queue = taken.catch(() => undefined);
    return taken;
  }

  /** A picture carries only the latest entries; any gap before them is fetched. */
  private async logUpTo(latest: Entry[]): Promise<Entry[]> {
    let log = this.log.peek();
    const first = latest[0]?.n ?? 1;
    while (log.length + 1 < first) {
      const missed = (await this.request<LogPage<Entry>>(`/log?after=${log.length}`)).log;
      if (missed.length === 0) break;
      log = [...log, ...missed.filter((entry) => entry.n < first)];
    }
    const fresh = latest.filter((entry) => entry.n > log.length);
    return fresh.length > 0 ? [...log, ...fresh] : log;
  }
}
