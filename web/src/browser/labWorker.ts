/** A worker that plays the lab's games, in an instance of the engine of its own. */
import { instantiate } from "./instantiate";

/** Some browsers cannot end a worker while WebAssembly runs, so it pauses this often. */
const SLICE_MS = 500;

/** The first message is the module, and the rest are replies: src/lab/dispatcher.hpp. */
const nextMessage = <Data>() =>
  new Promise<Data>((resolve) => (onmessage = ({ data }: MessageEvent<Data>) => resolve(data)));

async function work(): Promise<never> {
  const { LabWorker } = await instantiate(await nextMessage<WebAssembly.Module>());
  const worker = new LabWorker();
  for (let request = LabWorker.firstRequest(); ;) {
    postMessage(request);
    worker.accept(await nextMessage<string>());
    while (!(request = worker.play(SLICE_MS))) await new Promise((resolve) => setTimeout(resolve));
  }
}

// The page hears of an error, but not of a rejection.
work().catch((thrown: unknown) =>
  setTimeout(() => {
    throw thrown;
  }),
);
