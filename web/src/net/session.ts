/** One link's live connection to one game: its picture, its whole log, and what it posts. */
import { batch, computed, signal, type Signal } from "@preact/signals";
import type { ArmyUpload } from "../drafts/wire";
import type { Advice, ApiError, ScenarioInfo, LogEntry, Picture, TeamEdit } from "../wire";
import { asRefusal, call, gamePath, Refusal } from "./api";
import type { SeatLink } from "./links";
import { LiveSocket } from "./liveSocket";
import { whilePending } from "./pending";

const MOST_REPOSTS = 4;
const NO_ROOM = "too_many_sockets";
const LOBBY = "lobby";
const TOO_LATE = "The game moved on before that arrived, so it was not done.";

export class Session<View = unknown, Entry extends LogEntry = LogEntry> {
  readonly picture: Signal<Picture<View, Entry>>;
  readonly log = signal<Entry[]>([]);
  readonly online = signal(true);
  readonly busy = signal(false);
  readonly refusal = signal<Refusal | null>(null);
  /** Set once the link no longer opens the game. */
  readonly accessError = signal<Refusal | null>(null);
  private readonly advised = signal<(Advice & { asked: Picture<View, Entry> }) | null>(null);
  /** What the computer would do, until this seat acts. In a campaign it outlasts what the others do meanwhile. */
  readonly advice = computed(() => {
    const [advised, now] = [this.advised.value, this.picture.value];
    if (!advised || !now.your_turn) return null;
    const holds = ({ action }: { action: string }) => this.stillMeant(action, advised.asked, now);
    return advised.revision === now.revision || advised.steps.every(holds) ? advised.steps : null;
  });
  /** When the picture's clocks were read, by `performance.now()`. */
  clockReadAt = performance.now();
  hasJumped = false;
  /** Whether an action that was chosen on one picture means the same on a later one, and may be posted again. */
  stillMeant: (action: string, then: Picture<unknown, LogEntry>, now: Picture<unknown, LogEntry>) => boolean = () =>
    false;

  private scenario: ScenarioInfo | undefined;
  private socket: LiveSocket | undefined;
  private closed = false;
  private arrivals: Promise<unknown> = Promise.resolve();
  private posting: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly link: SeatLink,
    first: Picture<View, Entry>,
    /** It shows a game that was played before, and has no referee behind it. */
    readonly isReplay = false,
  ) {
    this.picture = signal(first);
  }

  static async open(link: SeatLink): Promise<Session> {
    const first = await call<Picture<unknown, LogEntry>>(gamePath(link), link.token);
    const session = new Session(link, first);
    await session.receive(first);
    return session;
  }

  static replaying(link: SeatLink, first: Picture<unknown, LogEntry>): Session {
    return new Session(link, first, true);
  }

  /** For a replay. After a leap, what lay between is not played out. */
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

  /** The game's scenario. This very object gains the armies that were brought, before any picture that shows them. */
  loadScenario(): Promise<ScenarioInfo> {
    return this.inOrder(async () => (this.scenario ??= await this.request<ScenarioInfo>("/scenario")));
  }

  /** In the lobby, in place of a ready army. */
  bringArmy(army: ArmyUpload): Promise<boolean> {
    return this.post(() => this.send("/army", { revision: this.picture.peek().revision, ...army }));
  }

  /** Posts them in order, and stops at a refusal. */
  act(...actions: string[]): Promise<boolean> {
    return this.post(async () => {
      for (const action of actions) await this.submit(action, this.picture.peek());
    });
  }

  /** For ticking a form: where `act` would drop a tap that comes during a post, this waits its turn. */
  async queueAction(action: string): Promise<boolean> {
    const then = this.picture.peek();
    while (this.busy.peek()) await this.posting;
    return this.post(() => this.submit(action, then));
  }

  /** For what cannot be taken back: it is done only if it still means what it did in the picture that was `seen`. */
  async confirm(action: string, seen: Picture<View, Entry> = this.picture.peek()): Promise<boolean> {
    while (this.busy.peek()) await this.posting;
    return this.post(() => this.submit(action, seen, { exact: true }));
  }

  delegate(): Promise<boolean> {
    return this.post(() => this.send("/delegate", { revision: this.picture.peek().revision }));
  }

  /** The action that `delegate` would begin with, or none if that is refused. */
  async hint(): Promise<string[]> {
    try {
      return [(await whilePending(this.request<{ action: string }>("/hint"))).action];
    } catch (error) {
      this.refusal.value = asRefusal(error);
      return [];
    }
  }

  async askAdvice(): Promise<void> {
    this.refusal.value = null;
    try {
      const [asked, latestPost] = [this.picture.peek(), this.posting];
      const advice = await this.request<Advice>("/advice");
      if (this.posting === latestPost) this.advised.value = { ...advice, asked };
    } catch (error) {
      this.refusal.value = asRefusal(error);
    }
  }

  /** The player has picked something else. With nothing picked, word of a post that never arrived stays up. */
  dismissRefusal(hasPicked: boolean): void {
    if (hasPicked || this.refusal.peek()?.status === 422) this.refusal.value = null;
  }

  dismissAdvice(): void {
    this.advised.value = null;
  }

  setAutomatic(automatic: boolean): Promise<boolean> {
    return this.post(() => this.send("/preferences", { automatic }));
  }

  /** It holds up no action, and throws its refusal. */
  editTeam(change: TeamEdit): Promise<void> {
    return this.send("/team", change);
  }

  /** Catches up without waiting for a push. */
  async refresh(): Promise<void> {
    try {
      await this.receive(await this.request(""));
    } catch (error) {
      const refused = asRefusal(error);
      if (![401, 403, 404].includes(refused.status) || this.closed) return;
      this.accessError.value = refused;
      this.close();
    }
  }

  connect(): void {
    const url = `${location.origin.replace(/^http/, "ws")}/api/v1${gamePath(this.link, "/live")}`;
    this.close();
    this.closed = false;
    this.socket = new LiveSocket(url, JSON.stringify({ token: this.link.token }), {
      onOpen: () => {
        this.online.value = true;
        void this.refresh();
      },
      onMessage: (text) => this.onPush(text),
      onDrop: () => {
        this.online.value = false;
        void this.refresh();
      },
    });
  }

  /** A phone that has slept, or changed its network, may hold a dead socket. */
  checkConnection(): void {
    if (!this.socket) return;
    this.socket.check();
    void this.refresh();
  }

  close(): void {
    this.closed = true;
    this.socket?.close();
    this.socket = undefined;
  }

  private onPush(text: string): void {
    const push = JSON.parse(text) as { picture?: Picture<View, Entry>; error?: ApiError };
    if (push.error?.code === NO_ROOM) this.refusal.value = new Refusal(429, push.error);
    if (!push.picture) return;
    this.socket?.forgetFailures();
    const refusal = this.refusal.peek();
    if (refusal?.code === NO_ROOM || refusal?.status === 0) this.refusal.value = null;
    // If the log cannot be fetched, reconnecting tries again.
    this.receive(push.picture).catch(() => this.socket?.drop());
  }

  private async send(route: string, body: object): Promise<void> {
    await this.receive(await this.request(route, body));
  }

  /** A post that a team-mate or the other side has made stale is made again, if it still means the same. */
  private async submit(action: string, then: Picture<View, Entry>, terms: { exact?: true } = {}): Promise<void> {
    const latest = () => (this.stillMeant(action, then, this.picture.peek()) ? this.picture.peek() : then);
    for (let reposts = 0; ; reposts++) {
      const { revision } = latest();
      try {
        await this.send("/actions", { revision, action, ...terms });
        return;
      } catch (error) {
        const { code } = asRefusal(error);
        // Somebody else has done the very same.
        if (code === "no_change" && revision !== then.revision) return;
        if (code !== "stale" || reposts === MOST_REPOSTS) throw error;
        await this.refresh();
        if (latest().revision <= revision) throw error;
      }
    }
  }

  /** One at a time, so that a double click cannot also answer the next question. */
  private post(task: () => Promise<void>): Promise<boolean> {
    if (this.busy.peek()) return Promise.resolve(false);
    this.busy.value = true;
    this.refusal.value = null;
    this.dismissAdvice();
    const posted = whilePending(task())
      .then(
        () => true,
        (error: unknown) => {
          const refused = asRefusal(error);
          this.refusal.value =
            refused.code === "stale" ? new Refusal(409, { code: "stale", message: TOO_LATE }) : refused;
          if (refused.status !== 422) void this.refresh();
          return false;
        },
      )
      .finally(() => (this.busy.value = false));
    this.posting = posted;
    return posted;
  }

  /** Replies and pushes race, so they are taken in turn and an older one is dropped. */
  private receive(picture: Picture<View, Entry>): Promise<void> {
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
    const taken = this.arrivals.then(task);
    this.arrivals = taken.catch(() => undefined);
    return taken;
  }

  /** A picture carries only the latest entries; any gap before them is fetched. */
  private async logUpTo(latest: Entry[]): Promise<Entry[]> {
    let log = this.log.peek();
    const first = latest[0]?.n ?? 1;
    while (log.length + 1 < first) {
      const missed = (await this.request<{ log: Entry[] }>(`/log?after=${log.length}`)).log;
      if (missed.length === 0) break;
      log = [...log, ...missed.filter((entry) => entry.n < first)];
    }
    const fresh = latest.filter((entry) => entry.n > log.length);
    return fresh.length > 0 ? [...log, ...fresh] : log;
  }
}
