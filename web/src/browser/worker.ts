/** The entry of the engine's worker. */
import { DurableEngine } from "./durableEngine";
import { GameDatabase } from "./gameDatabase";
import { instantiate } from "./instantiate";
import type { Call, Start, WorkerMessage } from "./messages";
import { cannotStart, TROUBLES } from "./troubles";

const post = (message: WorkerMessage) => postMessage(message);
const isNewerFormat = (error: unknown) => (error as Error | null)?.name === "VersionError";

async function open(start: Start): Promise<DurableEngine | undefined> {
  const database = new GameDatabase(start.databaseName);
  const loading = database.load().catch((error: unknown) => {
    if (isNewerFormat(error)) throw error;
    return undefined;
  });
  try {
    const [exports, stored] = await Promise.all([instantiate(start.module), loading]);
    return new DurableEngine(exports, database, stored, start, post);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    post({ type: "failed", trouble: isNewerFormat(error) ? TROUBLES.newerFormat : cannotStart(cause) });
    return undefined;
  }
}

onmessage = ({ data: start }: MessageEvent<Start>) => {
  const opening = open(start);
  onmessage = ({ data: call }: MessageEvent<Call>) => void opening.then((engine) => engine?.take(call));
};
