/** Serves one version of the browser edition, from a cache that is whole and checked before this worker is ever used. */
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { TAKE_OVER, type Version } from "./version";

/** TypeScript cannot load its library for workers beside the one for pages. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: MessageEvent & { waitUntil(work: unknown): void }) => void): void;
};
/** The build puts it on the first line. */
declare const VERSION: Version;

const { scope } = self.registration;
const integrities = new Map(VERSION.files.map(({ url, integrity }) => [new URL(url, scope).href, integrity]));

/** Any other page below the scope may be another copy's, or the site's own. */
const isOurPage = (url: string) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/s, ""));

async function integrityOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

// What the page has just fetched is taken from the HTTP cache, however stale the host calls it. Only if that is not the
// right file is the host asked, and then a wrong one fails the installation.
addPlugins([
  {
    requestWillFetch: ({ request }) => Promise.resolve(new Request(request.url, { cache: "force-cache" })),
    async fetchDidSucceed({ request: { url }, response }) {
      const integrity = integrities.get(url);
      return (await integrityOf(response)) === integrity ? response : fetch(url, { cache: "reload", integrity });
    },
  },
]);
precacheAndRoute(VERSION.files);
registerRoute(
  ({ request }) => request.mode === "navigate" && isOurPage(request.url),
  () => Promise.resolve(new Response(VERSION.page, { headers: { "Content-Type": "text/html; charset=utf-8" } })),
);

// So that the first visit's page can go offline too.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** Another tab may have a game open, and would be left running a version whose files are gone. */
async function takeOverIfAlone(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isOurPage(url)).length > 1) return false;
  void self.skipWaiting();
  return true;
}

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER)
    event.waitUntil(takeOverIfAlone().then((isDone) => event.ports[0]?.postMessage(isDone)));
});
