/** In the engine's worker: its way to the lab's workers and to the blank report, both of which are the page's. */
import type { Engine, WorkerPool } from "#engine";

export type FromLab =
  { kind: "start" | "end"; worker: number } | { kind: "reply"; worker: number; text: string } | { kind: "wantsReport" };

export type ToLab =
  | { kind: "request"; worker: number; text: string }
  | { kind: "lost"; worker: number; cause: string }
  /** Without bytes, it could not be fetched. */
  | { kind: "report"; bytes?: Uint8Array };

export interface LabStart {
  port: MessagePort;
  cores: number;
}

export class LabLink implements WorkerPool {
  readonly size: number;
  private readonly port: MessagePort;
  private hasReport = false;
  private readonly waitingForReport: ((hasIt: boolean) => void)[] = [];

  constructor(
    { port, cores }: LabStart,
    private readonly callEngine: (work: (engine: Engine) => void) => void,
  ) {
    [this.port, this.size] = [port, cores];
    port.onmessage = ({ data }: MessageEvent<ToLab>) => this.hear(data);
  }

  start(worker: number): void {
    this.tell({ kind: "start", worker });
  }

  send(worker: number, text: string): void {
    this.tell({ kind: "reply", worker, text });
  }

  end(worker: number): void {
    this.tell({ kind: "end", worker });
  }

  /** The blank report is too large to be part of the engine, so a request that needs it must wait for it. */
  lacksReportFor(path: string): boolean {
    return !this.hasReport && /^\/lab\/[^/]+\/report$/.test(path);
  }

  /** Whether the engine then has it. */
  fetchReport(): Promise<boolean> {
    if (this.waitingForReport.length === 0) this.tell({ kind: "wantsReport" });
    return new Promise((resolve) => this.waitingForReport.push(resolve));
  }

  private tell(message: FromLab): void {
    this.port.postMessage(message);
  }

  private hear(message: ToLab): void {
    if (message.kind === "request") this.callEngine((engine) => engine.hearWorker(message.worker, message.text));
    else if (message.kind === "lost") this.callEngine((engine) => engine.loseWorker(message.worker, message.cause));
    else this.takeReport(message.bytes);
  }

  private takeReport(bytes: Uint8Array | undefined): void {
    if (bytes) this.callEngine((engine) => engine.setBlankReport(bytes));
    this.hasReport = bytes !== undefined;
    for (const resolve of this.waitingForReport.splice(0)) resolve(this.hasReport);
  }
}
