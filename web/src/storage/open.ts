/** Ties the store to this page: it is loaded before the first render, and follows what other tabs write. */
import { files } from "./files";
import { askToPersistOnce } from "./persistence";
import { scoped, unscoped } from "./scope";
import { store } from "./store";

/** A database that never answers must not keep the page blank. */
const TIMEOUT_MS = 8000;

/** Some work would be lost if the page were closed. */
function hasUnsavedWork(): boolean {
  return files.unsaved.value.size > 0 || store.unsaved.value.some((key) => store.policyOf(key).isWork);
}

/** `migrate` takes in what earlier versions kept outside localStorage. One of their pages may be open still. */
export async function openStorage(migrate: () => Promise<void>): Promise<void> {
  const load = async () => {
    await store.load();
    await migrate();
    void files.sweep();
  };
  const channel = new BroadcastChannel(scoped("hexumpire"));
  channel.addEventListener("message", ({ data }: MessageEvent<string[]>) => void store.sync(data));
  store.onWritten = (keys) => {
    channel.postMessage(keys);
    if (keys.some((key) => store.policyOf(key).isWork)) askToPersistOnce();
  };
  addEventListener("storage", ({ key }) => store.notice(unscoped(key ?? "") ?? ""));
  // A page that was frozen has missed the messages.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) void load();
  });
  addEventListener("beforeunload", (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
  await new Promise<void>((resolve) => {
    const timer = setTimeout(() => {
      store.loadLocally();
      resolve();
    }, TIMEOUT_MS);
    void load().finally(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}
