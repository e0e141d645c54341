import createEngine, { type EngineExports } from "#engine";

/** An instance with a memory of its own. It opens no store, and starts nothing. */
export function instantiate(module: WebAssembly.Module): Promise<EngineExports> {
  return new Promise((resolve, reject) => {
    createEngine({
      instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done).catch(reject),
    }).then(resolve, reject);
  });
}
