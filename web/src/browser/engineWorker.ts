/** The leading tab's worker. It is replaced whenever it stops, and its successor starts from what is stored. */
import { scoped } from "../storage/scope";
import type { EngineState, LocalEngine } from "./election";
import { openLabPool, type LabPool } from "./labPool";
import { randomName, type Answer, type Call, type Handover, type Start, type WorkerMessage } from "./messages";
import { cannotStart } from "./troubles";
import InlinedWorker from "./worker?worker&inline";

const RETRY_MS = 5000;
const LONGEST_REST_MS = 30_000;

export class EngineWorker implements LocalEngine {
  state!: EngineState;
  private worker: Worker | undefined;
  private lab: LabPool | undefined;
  private crashes = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly onAnswer: (answer: Answer) => void,
    private readonly onState: () => void,
  ) {
    this.start({}, null);
  }

  send(call: Call): void {
    this.worker?.postMessage(call);
  }

  close(): void {
    clearTimeout(this.retry);
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.lab?.close();
    this.worker = undefined;
  }

  private start(handover: Handover, trouble: string | null): void {
    this.state = { run: randomName(), stage: "starting", trouble };
    // Its code is in this script, so it starts with the web host gone, and is never another version's.
    this.worker = new InlinedWorker();
    this.worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.hear(data);
    this.worker.onerror = ({ message }) => this.fail(cannotStart(message || "its worker was refused"));
    this.lab = openLabPool(this.module);
    const start: Start = {
      ...handover,
      module: this.module,
      lab: this.lab.start,
      databaseName: scoped("hexumpire-games"),
      pageUrl: new URL(".", location.href).href.slice(0, -1),
    };
    this.worker.postMessage(start, [start.lab.port]);
  }

  private restart(handover: Handover): void {
    this.close();
    this.start(handover, this.state.trouble);
    this.onState();
  }

  private hear(message: WorkerMessage): void {
    if (message.type === "serving") this.enter("serving", message.trouble);
    else if (message.type === "failed") this.fail(message.trouble);
    else if (message.type !== "stopped") this.onAnswer(message);
    else {
      const restMs = message.hasCrashed ? Math.min(1000 * ++this.crashes, LONGEST_REST_MS) : 0;
      this.restart({ fault: message.fault, restMs });
    }
  }

  private fail(trouble: string): void {
    this.close();
    this.retry = setTimeout(() => this.restart({}), RETRY_MS);
    this.enter("refusing", trouble);
  }

  private enter(stage: EngineState["stage"], trouble: string | null): void {
    this.state = { ...this.state, stage, trouble };
    this.onState();
  }
}
