/** The page's side of the service worker: the copy for use offline, and its updates. */
import { signal } from "@preact/signals";
import { SERVICE_WORKER, TAKE_OVER } from "./version";

/** It is `impossible` on plain http and in some private windows, and `failed` if a file did not come or did not fit. */
export const offlineCopy = signal<"making" | "ready" | "failed" | "impossible">("making");
/** A newer version that is cached whole. The browser starts it by itself once every tab of the old one has closed. */
export const waitingVersion = signal<ServiceWorker | null>(null);

function follow(registration: ServiceWorkerRegistration): void {
  const show = () => {
    const { installing, waiting, active } = registration;
    if (installing) installing.onstatechange = show;
    if (waiting) waiting.onstatechange = show;
    const isComing = [installing, waiting, active].some((each) => each && each.state !== "redundant");
    offlineCopy.value = active?.state === "activated" ? "ready" : isComing ? "making" : "failed";
    waitingVersion.value = active && waiting?.state === "installed" ? waiting : null;
    if (active) active.onstatechange = show;
  };
  registration.onupdatefound = show;
  show();
}

async function refresh(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
    follow(registration);
    // With no network, the copy stays as it is.
    if (registration.active) await registration.update().catch(() => undefined);
  } catch (error) {
    offlineCopy.value = error instanceof TypeError ? "failed" : "impossible";
  }
}

export async function keepOfflineCopy(): Promise<void> {
  // Or the page and the service worker would both be fetching them.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  if (!("serviceWorker" in navigator)) {
    offlineCopy.value = "impossible";
    return;
  }
  // A page on a home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => void (document.hidden || refresh()));
  addEventListener("online", () => void refresh());
  await refresh();
}

/** Reloads this page as that version. False if it cannot, because another tab is open. */
export function switchTo(version: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  version.addEventListener("statechange", () => {
    if (version.state === "activated") location.reload();
  });
  version.postMessage(TAKE_OVER, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data)));
}
