/**
 * The service worker. It keeps the files of one release and nothing else, so the API is never cached. The page comes
 * from the network whenever that answers, so that nobody who is online sees an old release.
 */
import { cacheNames, clientsClaim, type WorkboxPlugin } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { progressChannel, TAKE_OVER } from "./messages";

declare function skipWaiting(): Promise<void>;
/** `durak static` sets it, at the top of this file. */
const { STATIC_SITE } = globalThis as { STATIC_SITE?: true };
type WorkerEvent = Parameters<PrecacheController["install"]>[0];
type InstallEvent = Event & { addRoutes?: (rules: object[]) => Promise<void> };

const NETWORK_PATIENCE_MS = 2_500;
/** Workbox fetches one file after another, and there are hundreds. So this many lists are fetched side by side. */
const DOWNLOADS_AT_ONCE = 6;

const files = FILES;
const root = new URL(".", location.href).href;
const sizes = new Map(files.map(({ url, size }) => [root + url, size]));
const total = files.reduce((sum, { size }) => sum + size, 0);
const channel = progressChannel(root);
const stored = new PrecacheController();
let received = 0;

function count(bytes: number): void {
  const percentBefore = Math.floor((100 * received) / total);
  received += bytes;
  if (Math.floor((100 * received) / total) > percentBefore) channel.postMessage(Math.min(received / total, 1));
}

async function page(request: Request): Promise<Response> {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, null));
  const response = await Promise.race([fetched.catch(() => null), late]);
  // A proxy answers with 502 for a server that is down.
  return response && response.status < 500 ? response : ((await stored.matchPrecache("index.html")) ?? fetched);
}

/** During an upgrade, the page can come from another release than this worker. The browser tries again later. */
async function checkRelease(page: Response): Promise<void> {
  const [script] = /assets\/[\w-]+\.js/.exec(await page.text()) ?? [];
  if (!sizes.has(root + script)) throw new Error("The page is of another release");
}

const plugins: WorkboxPlugin[] = [
  {
    // What an earlier release or a broken download left need not be fetched again.
    async cachedResponseWillBeUsed({ event, request, cachedResponse }) {
      if (event.type === "install" && cachedResponse) count(sizes.get(request.url) ?? 0);
      return cachedResponse;
    },
    async fetchDidSucceed({ event, request, response }) {
      if (event.type !== "install" || !response.ok) return response;
      if (request.url === `${root}index.html`) await checkRelease(response.clone());
      const counting = new TransformStream<Uint8Array>({
        transform(chunk, controller) {
          count(chunk.length);
          controller.enqueue(chunk);
        },
      });
      return new Response(response.body?.pipeThrough(counting), response);
    },
  },
];

stored.addToCacheList(files);
addEventListener("activate", (event) => void stored.activate(event as WorkerEvent));
addEventListener("install", (event) => {
  for (let share = 0; share < DOWNLOADS_AT_ONCE; share++) {
    const downloader = new PrecacheController({ plugins });
    downloader.addToCacheList(files.filter((_, index) => index % DOWNLOADS_AT_ONCE === share));
    void downloader.install(event as WorkerEvent).catch(() => {}); // the event fails with it
  }
});

/** A server gives the game's page at every path. A static site has that one page, among whatever else its host has. */
function isOurPage(request: Request, url: URL): boolean {
  const address = url.origin + url.pathname;
  if (address === root) return true;
  if (request.mode !== "navigate") return false;
  return STATIC_SITE ? address === `${root}index.html` : !url.pathname.startsWith("/api/");
}

registerRoute(
  ({ request, url }) => isOurPage(request, url),
  ({ request }) => page(request),
);
registerRoute(new PrecacheRoute(stored));
// The next release's files, which are stored while its worker waits for the games in other tabs to end.
registerRoute(
  ({ url }) => url.href.startsWith(`${root}assets/`),
  async ({ request }) => (await caches.match(request, { cacheName: cacheNames.precache })) ?? fetch(request),
);

// A page with no connection keeps asking for these. They go around the worker, which gives way only when it is idle.
const DIRECT = ["/api/*", "/healthz"].map((urlPattern) => ({ condition: { urlPattern }, source: "network" }));
addEventListener("install", (event: InstallEvent) => void event.addRoutes?.(DIRECT));

clientsClaim();
addEventListener("message", ({ data }) => data === TAKE_OVER && skipWaiting());
