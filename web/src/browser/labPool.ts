/** The page's part in the lab. It starts the lab's workers, since older Safaris let no worker start another. */
import { fetchBlankReport } from "../net/http/blankReport";
import type { FromLab, LabStart, ToLab } from "./labLink";

export interface LabPool {
  /** For the engine's worker. */
  start: LabStart;
  /** When that worker ends. */
  close(): void;
}

export function openLabPool(module: WebAssembly.Module): LabPool {
  const { port1: engine, port2: port } = new MessageChannel();
  const workers = new Map<number, Worker>();
  const tell = (message: ToLab) => engine.postMessage(message);

  function start(id: number): void {
    try {
      const worker = new Worker(new URL("./labWorker.ts", import.meta.url), { type: "module", name: "lab" });
      workers.set(id, worker);
      worker.onmessage = ({ data }: MessageEvent<string>) => tell({ kind: "request", worker: id, text: data });
      worker.onerror = (event) => {
        event.preventDefault();
        tell({ kind: "lost", worker: id, cause: event.message || "its script could not be loaded" });
      };
      worker.postMessage(module);
    } catch (thrown) {
      tell({ kind: "lost", worker: id, cause: String(thrown) });
    }
  }

  function end(id: number): void {
    workers.get(id)?.terminate();
    workers.delete(id);
  }

  engine.onmessage = ({ data }: MessageEvent<FromLab>) => {
    if (data.kind === "start") start(data.worker);
    else if (data.kind === "reply") workers.get(data.worker)?.postMessage(data.text);
    else if (data.kind === "end") end(data.worker);
    else
      fetchBlankReport().then(
        (bytes) => tell({ kind: "report", bytes }),
        () => tell({ kind: "report" }),
      );
  };

  return {
    start: { port, cores: navigator.hardwareConcurrency || 1 },
    close() {
      engine.close();
      [...workers.keys()].forEach(end);
    },
  };
}
