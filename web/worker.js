// The service worker. It holds one whole release, and serves nothing but that release.
import "./worker-notices.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const home = new URL(worker.registration.scope);
// Sites under other paths share this origin's caches.
const prefix = `katakut ${home.pathname} `;
const cacheName = prefix + RELEASE.id;

/** Fetches every file and checks that it is this release's. Any failure stores nothing. */
async function download() {
  const requests = Object.entries(RELEASE.files).map(([path, integrity]) => {
    // A name that holds its content's hash is safe to take from the browser's cache.
    const cache = path.startsWith("app-") ? "default" : "no-cache";
    return new Request(path, { cache, integrity });
  });
  // Some hosts add to a page, so it is known by its release and its last tag instead of a hash.
  const page = await fetch(home, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(RELEASE.id) || !html.includes("</html>")) {
    throw new Error("The page is not from this release");
  }
  const cache = await caches.open(cacheName);
  await cache.addAll(requests);
  await cache.put(home, new Response(html, { headers: page.headers }));
}

/** The browser, or the player, can empty the cache and leave this worker in place. */
async function refill() {
  const paths = ["", ...Object.keys(RELEASE.files)];
  const held = await Promise.all(paths.map((path) => fromCache(path)));
  if (!held.every(Boolean)) await download();
}

/** @param {string} path */
const fromCache = (path) => caches.match(home + path, { cacheName, ignoreVary: true });

async function dropOtherReleases() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
}

worker.addEventListener("install", (event) => event.waitUntil(download()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  // If it fails, the page asks again when it is next shown or the network is back.
  if (event.data === "refill") event.waitUntil(refill().catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== home.origin || !pathname.startsWith(home.pathname)) return;
  const path = pathname.slice(home.pathname.length).replace(/^index\.html$/, "");
  if (event.request.method === "GET" && (path === "" || path in RELEASE.files)) {
    event.respondWith(fromCache(path).then((response) => response ?? fetch(event.request)));
  }
});
