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

  export interface Engine {
    request(id: number, method: string, path: string, token: string, body: string | Uint8Array): void;
    subscribe(id: number, path: string, token: string): void;
    cancel(id: number): void;
    step(): number;
  }

  export interface EngineExports {
    openEngine(file: VirtualFile, client: Client, pageUrl: string): Engine;
  }

  export default function createEngine(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<EngineExports>;
}
