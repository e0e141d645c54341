/** The browser edition's entry. It is small, so that it can show the progress of all the rest on browser.html's screen. */
import { ENGINE, fetchPacked } from "../net/http/packed";

const STALL_MS = 20_000;
/** A script's download cannot be followed, so the screens fill their part of the bar at once. */
const SCREENS_SHARE = 0.1;

const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);

function setText(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

async function download(screen: HTMLElement) {
  let [received, screensShare, stall, isOver] = [0, 0, 0, false];
  const show = () => {
    if (isOver) return;
    const share = screensShare + ((1 - SCREENS_SHARE) * received) / ENGINE.size;
    screen.querySelector("progress")?.setAttribute("value", String(share));
    setText("loaded", `Fetching the referee: ${megabytes(received)} of ${megabytes(ENGINE.size)} MB`);
    screen.dataset.state = "fetching";
    clearTimeout(stall);
    stall = window.setTimeout(() => (screen.dataset.state = "stalled"), STALL_MS);
  };
  show();
  try {
    return await Promise.all([
      fetchPacked(ENGINE, (bytes) => {
        received = bytes;
        show();
      }),
      import("./start").finally(() => {
        screensShare = SCREENS_SHARE;
        show();
      }),
    ]);
  } catch {
    return undefined;
  } finally {
    isOver = true;
    clearTimeout(stall);
  }
}

async function load(screen: HTMLElement): Promise<void> {
  const downloaded = await download(screen);
  if (!downloaded) {
    screen.dataset.state = "failed";
    return;
  }
  const [engine, { start }] = downloaded;
  setText("loaded", "Starting the referee…");
  try {
    await start(await WebAssembly.compile(engine));
    screen.remove();
  } catch (error) {
    setText("cause", error instanceof Error ? error.message : String(error));
    screen.dataset.state = "broken";
  }
}

const screen = document.getElementById("loading");
if (screen?.dataset.state === "fetching") void load(screen);
