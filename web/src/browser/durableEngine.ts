/** Runs the engine in its worker, and lets nothing out of it until all that it may show is stored. */
import type { Client, Engine, EngineExports } from "#engine";
import type { GameDatabase, StoredGames } from "./gameDatabase";
import { LabLink } from "./labLink";
import { keyOf, refusalOf } from "./messages";
import type { Answer, Call, Reply, RequestCall, Sender, Start, StorageFault, WorkerMessage } from "./messages";
import { Receipts } from "./receipts";
import { SparseFile } from "./sparseFile";
import { StepLoop } from "./stepLoop";
import { TROUBLES } from "./troubles";

const PROBE_EVERY_MS = 3000;

/** A request whose reply has not left yet. */
interface OpenRequest {
  call: RequestCall;
  reply?: Reply;
  hasWritten?: boolean;
}

const isRemoval = ({ call }: OpenRequest) => /\/remove(\?|$)/.test(call.path);

export class DurableEngine {
  private readonly file: SparseFile;
  private readonly receipts: Receipts;
  private readonly engine: Engine;
  private readonly lab: LabLink;
  private readonly loop: StepLoop;
  private readonly requests = new Map<string, OpenRequest>();
  /** By the number that the engine knows them by. */
  private readonly senders = new Map<number, Sender>();
  private lastNumber = 0;
  private readonly outbox: Answer[] = [];
  private writesTaken: number;
  private flushing: Promise<void> | undefined;
  private fault: StorageFault | undefined;
  /** While storage fails, only what a player posts is tried. Bots and clocks wait. */
  private isTrying = false;
  private readonly isLoaded: boolean;
  private hasStored = false;
  private hasStopped = false;

  /** `stored` is undefined if it could not be read. Throws if the engine cannot open it. */
  constructor(
    exports: Pick<EngineExports, "openEngine">,
    private readonly database: GameDatabase,
    stored: StoredGames | undefined,
    start: Start,
    private readonly post: (message: WorkerMessage) => void,
  ) {
    this.isLoaded = stored !== undefined;
    const isWritable = () => !this.fault || (this.isTrying && this.isLoaded);
    this.file = new SparseFile(stored?.size ?? 0, stored?.blocks ?? new Map<number, Uint8Array>(), isWritable);
    this.receipts = new Receipts(stored?.receipts ?? new Map<string, never>());
    this.lab = new LabLink(start.lab, (work) => {
      this.run(() => work(this.engine));
      this.loop.wake();
    });
    this.engine = exports.openEngine(this.file, this.client(), this.lab, start.pageUrl);
    // What opening has written can wait for the first real change.
    this.writesTaken = this.file.writes;
    this.loop = new StepLoop(() => this.run(() => this.step()), start.restMs ?? 0);
    this.setFault(stored ? start.fault : "unavailable");
  }

  take(call: Call): void {
    this.run(() => {
      if (call.type === "request") this.request(call);
      else this.cancel(call);
      if (call.type === "subscribe") this.engine.subscribe(this.numberFor(call), call.path, call.token);
    });
    this.loop.wake();
  }

  private cancel(subscription: Sender): void {
    for (const [number, sender] of this.senders) {
      if (keyOf(sender) !== keyOf(subscription)) continue;
      this.engine.cancel(number);
      this.senders.delete(number);
    }
  }

  private request(call: RequestCall): void {
    if (this.requests.has(keyOf(call))) return;
    const earlier = this.receipts.find(call);
    if (earlier) return void this.outbox.push(earlier);
    // Games that cannot be read just now must not be taken for none.
    if (!this.isLoaded && call.path.startsWith("/games"))
      return void this.outbox.push(refusalOf(call, "store_failed", TROUBLES.unavailable));
    if (this.lab.lacksReportFor(call.path)) return void this.requestWithReport(call);
    const request = { call };
    this.requests.set(keyOf(call), request);
    const { path, token, body } = call;
    const number = this.numberFor(call);
    const isPost = (this.isTrying = body !== undefined);
    this.onBehalfOf(isPost ? [request] : [], () =>
      this.engine.request(number, isPost ? "POST" : "GET", path, token, body ?? ""),
    );
    this.isTrying = false;
  }

  private step(): number {
    const posts = [...this.requests.values()].filter(({ call, reply }) => call.body !== undefined && !reply);
    return this.onBehalfOf(posts, () => this.engine.step());
  }

  /** If the work writes, these posts get receipts. */
  private onBehalfOf<Result>(posts: OpenRequest[], work: () => Result): Result {
    const writesBefore = this.file.writes;
    const result = work();
    for (const post of posts) {
      post.hasWritten ||= this.file.writes > writesBefore;
      if (post.hasWritten && post.reply) this.receipts.add(post.reply);
    }
    return result;
  }

  private async requestWithReport(call: RequestCall): Promise<void> {
    if (await this.lab.fetchReport()) this.take(call);
    else this.post(refusalOf(call, "not_fetched", TROUBLES.noReport));
  }

  private numberFor({ tab, id }: Sender): number {
    this.senders.set(++this.lastNumber, { tab, id });
    return this.lastNumber;
  }

  private client(): Client {
    const to = (number: number, answer: (sender: Sender) => Answer) => {
      const sender = this.senders.get(number);
      if (sender) this.outbox.push(answer(sender));
    };
    return {
      reply: (number, status, text, wait) => {
        const retryAfter = wait ? Number(wait) : undefined;
        to(number, (sender) => this.answered({ type: "reply", ...sender, status, text, retryAfter }));
        this.senders.delete(number);
      },
      push: (number, text) => to(number, (sender) => ({ type: "push", ...sender, text })),
      close: (number) => to(number, (sender) => ({ type: "closed", ...sender })),
      report: (fault) => console.warn(fault),
    };
  }

  private answered(reply: Reply): Reply {
    const request = this.requests.get(keyOf(reply));
    if (request) request.reply = reply;
    const isHidden = reply.status === 404 && !this.isLoaded;
    const isRefused = reply.status === 503 && reply.text.includes('"store_failed"');
    return this.fault && (isHidden || isRefused) ? refusalOf(reply, "store_failed", TROUBLES[this.fault]) : reply;
  }

  /** Every call into the engine. Only a trap, or running out of memory, throws. */
  private run<Result>(work: () => Result): Result | undefined {
    if (this.hasStopped) return undefined;
    try {
      const result = work();
      this.flush();
      return result;
    } catch (error) {
      console.error(error);
      void this.crash();
      return undefined;
    }
  }

  private flush(): void {
    const hasChanged = this.file.writes > this.writesTaken;
    // A long post may have written and not yet replied. Its change must not be stored without its receipt.
    const isMidPost = [...this.requests.values()].some(({ hasWritten, reply }) => hasWritten && !reply);
    const isDue = !isMidPost && (hasChanged || this.outbox.length > 0);
    if (!isDue || this.flushing || this.hasStopped) return;
    const answers = this.outbox.splice(0);
    this.writesTaken = this.file.writes;
    this.flushing = (hasChanged ? this.store(answers) : this.isCurrent())
      .then((isStored) => (isStored ? this.release(answers) : this.stop(false)))
      .finally(() => {
        this.flushing = undefined;
        this.flush();
      });
  }

  private async isCurrent(): Promise<boolean> {
    return !this.isLoaded || this.database.isCurrent().catch(() => true);
  }

  private async store(answers: Answer[]): Promise<boolean> {
    const writers = answers
      .flatMap((answer) => this.requests.get(keyOf(answer)) ?? [])
      .filter((each) => each.hasWritten);
    const [changes, mayUseReserve] = [this.file.takeChanges(), writers.some(isRemoval)];
    try {
      const isStored = await this.database.commit({ ...changes, receipts: this.receipts.takeChanges(), mayUseReserve });
      this.hasStored ||= isStored;
      if (isStored && !mayUseReserve && this.fault) this.setFault(undefined);
      return isStored;
    } catch (error) {
      console.warn(error);
      const cause = (error as Error | null)?.name === "QuotaExceededError" ? "full" : "unavailable";
      this.fault = cause;
      const { hasReserve } = this.database;
      if (cause === "full") await this.database.makeRoom().catch(() => undefined);
      // All that is not refused here is sent again, to the next worker.
      const hasMadeRoom = cause === "full" && (this.hasStored || (hasReserve && !this.database.hasReserve));
      const refused = writers.filter((writer) => !(hasMadeRoom && isRemoval(writer)));
      this.release(refused.map(({ call }) => refusalOf(call, "store_failed", TROUBLES[cause])));
      return false;
    }
  }

  private release(answers: Answer[]): void {
    for (const answer of answers) {
      this.requests.delete(keyOf(answer));
      this.post(answer);
    }
  }

  private setFault(fault: StorageFault | undefined): void {
    this.fault = fault;
    this.post({ type: "serving", trouble: fault ? TROUBLES[fault] : null });
    if (fault) void this.waitForStorage();
  }

  private async waitForStorage(): Promise<void> {
    const isOver = () => !this.fault || this.hasStopped;
    for (let works = false; !works;) {
      await new Promise((resolve) => setTimeout(resolve, PROBE_EVERY_MS));
      if (isOver()) return;
      works = await (this.isLoaded ? this.database.tryWriting() : this.database.load()).then(
        () => true,
        () => false,
      );
    }
    if (isOver()) return;
    if (this.isLoaded) {
      this.setFault(undefined);
      this.loop.wake();
    } else {
      this.fault = undefined;
      this.stop(false);
    }
  }

  private async crash(): Promise<void> {
    this.hasStopped = true;
    await this.flushing;
    this.release([...this.requests.values()].map(({ call }) => refusalOf(call, "internal_fault", TROUBLES.crashed)));
    this.stop(true);
  }

  private stop(hasCrashed: boolean): void {
    this.hasStopped = true;
    this.post({ type: "stopped", hasCrashed, fault: this.fault });
  }
}
