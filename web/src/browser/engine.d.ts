/** The module that Emscripten makes of src/browser. src/browser/engine.hpp says what each function does. */
declare module "#engine" {
  /** The arrays are views of the module's memory, good only during the call. */
  export interface VirtualFile {
    readonly size: number;
    read(offset: number, into: Uint8Array): void;
    write(offset: number, bytes: Uint8Array): void;
    truncate(size: number): void;
    isWritable(): boolean;
  }

  export interface Client {
    reply(id: number, status: number, body: string, retryAfter: string): void;
    push(id: number, message: string): void;
    close(id: number): void;
    report(fault: string): void;
  }

  /** src/lab/pool_executor.hpp */
  export interface WorkerPool {
    readonly size: number;
    start(worker: number): void;
    send(worker: number, reply: string): void;
    end(worker: number): void;
  }

  /** src/browser/lab_bindings.cpp */
  export interface LabWorker {
    accept(reply: string): void;
    play(milliseconds: number): string;
  }

  export interface Engine {
    request(id: number, method: string, path: string, token: string, body: string | Uint8Array): void;
    subscribe(id: number, path: string, token: string): void;
    cancel(id: number): void;
    step(): number;
    hearWorker(worker: number, request: string): void;
    loseWorker(worker: number, cause: string): void;
    setBlankReport(html: Uint8Array): void;
  }

  export interface EngineExports {
    openEngine(file: VirtualFile, client: Client, pool: WorkerPool, pageUrl: string): Engine;
    LabWorker: { new (): LabWorker; firstRequest(): string };
  }

  export default function createEngine(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<EngineExports>;
}
