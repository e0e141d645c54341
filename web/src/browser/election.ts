/**
 * One tab, the leader, runs the engine, and the others reach it over a BroadcastChannel. There is no Web Lock on plain
 * http, and a frozen tab would keep one. Two tabs may lead for a moment: the database's stamp makes that harmless.
 */
import { randomName, type Answer, type Call } from "./messages";

export const TICK_MS = 1000;
/** A leader that has not answered for so many ticks is frozen, or has crashed. */
export const PATIENCE_TICKS = 3;
/** A tab that has just opened listens so long for a leader. */
const FIRST_WAIT_MS = 100;

export interface EngineState {
  /** Changes whenever the engine starts afresh, and has forgotten all calls. */
  run: string;
  stage: "starting" | "serving" | "refusing";
  trouble: string | null;
}

export interface LocalEngine {
  readonly state: EngineState;
  send(call: Call): void;
  close(): void;
}

export interface Leader extends EngineState {
  tab: string;
  version: string;
  /** Of two leaders, the higher stays. It is 0 for a newcomer, until one that was slow to answer has had its time. */
  rank: number;
}

/** Tabs of different versions must understand each other's first three. */
type Broadcast =
  | { type: "who leads" }
  | { type: "leader"; leader: Leader }
  | { type: "resigned"; tab: string }
  | { type: "call"; run: string; call: Call }
  | { type: "answer"; answer: Answer };

export interface Candidate {
  version: string;
  /** A tab that nobody is looking at, and that waits for nothing, does not take over. */
  needsEngine(): boolean;
  /** Neither callback may be called before it returns. */
  startEngine(onAnswer: (answer: Answer) => void, onState: () => void): LocalEngine;
  onLeader(leader: Leader | undefined): void;
  onAnswer(answer: Answer): void;
}

const outranks = (one: Leader, other: Leader) =>
  one.rank === other.rank ? one.tab > other.tab : one.rank > other.rank;

export class Election {
  readonly tab = randomName();
  private leader: Leader | undefined;
  private engine: LocalEngine | undefined;
  private rank = 0;
  private highestRank = 0;
  /** Since the leader was last heard, or since this tab began to lead. Ticks, for this tab may be frozen itself. */
  private ticks = 0;

  constructor(
    private readonly channel: Pick<BroadcastChannel, "postMessage" | "onmessage">,
    private readonly candidate: Candidate,
  ) {
    channel.onmessage = ({ data }: MessageEvent<Broadcast>) => this.hear(data);
    setInterval(() => this.tick(), TICK_MS);
    this.lookForLeader();
  }

  /** To the run that `onLeader` last named. */
  send(call: Call): void {
    if (this.engine) this.engine.send(call);
    else if (this.leader) this.broadcast({ type: "call", run: this.leader.run, call });
  }

  /** Leads, unless another tab soon says that it does. */
  lookForLeader(): void {
    if (this.leader) return;
    this.broadcast({ type: "who leads" });
    setTimeout(() => {
      if (!this.leader && this.candidate.needsEngine()) this.lead(0);
    }, FIRST_WAIT_MS);
  }

  /** As this tab closes. One that is only frozen stays, and its study with it, unless another needs the engine. */
  leave(): void {
    if (this.engine) this.broadcast({ type: "resigned", tab: this.tab });
    this.follow(undefined);
  }

  private tick(): void {
    if (this.engine) {
      if (++this.ticks >= PATIENCE_TICKS && this.rank === 0) this.announce(this.nextRank());
    } else if (!this.candidate.needsEngine()) this.ticks = 0;
    else if (!this.leader) this.lookForLeader();
    else if (this.ticks++ < PATIENCE_TICKS) this.broadcast({ type: "who leads" });
    else this.lead(this.nextRank());
  }

  private nextRank(): number {
    return Math.max(Date.now(), this.highestRank + 1);
  }

  private hear(message: Broadcast): void {
    if (message.type === "who leads") this.announce();
    else if (message.type === "leader") this.hearLeader(message.leader);
    else if (message.type === "call") {
      if (message.run === this.engine?.state.run) this.engine.send(message.call);
    } else if (message.type === "answer") {
      if (message.answer.tab === this.tab) this.candidate.onAnswer(message.answer);
    } else if (message.tab === this.leader?.tab) {
      this.follow(undefined);
      this.lookForLeader();
    }
  }

  private hearLeader(other: Leader): void {
    this.highestRank = Math.max(this.highestRank, other.rank);
    if (!this.leader || other.tab === this.leader.tab || outranks(other, this.leader)) this.follow(other);
    else this.announce();
  }

  private follow(leader: Leader | undefined): void {
    this.engine?.close();
    [this.engine, this.leader, this.ticks] = [undefined, leader, 0];
    this.candidate.onLeader(leader);
  }

  private lead(rank: number): void {
    const deliver = (answer: Answer) =>
      answer.tab === this.tab ? this.candidate.onAnswer(answer) : this.broadcast({ type: "answer", answer });
    this.engine = this.candidate.startEngine(deliver, () => this.announce());
    this.ticks = 0;
    this.announce(rank);
  }

  private announce(rank = this.rank): void {
    if (!this.engine) return;
    this.rank = rank;
    this.leader = { ...this.engine.state, tab: this.tab, version: this.candidate.version, rank };
    this.broadcast({ type: "leader", leader: this.leader });
    this.candidate.onLeader(this.leader);
  }

  private broadcast(message: Broadcast): void {
    this.channel.postMessage(message);
  }
}
