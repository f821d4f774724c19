// Keeps one whole version of the game for playing offline. A new version is downloaded beside it,
// and takes over only when the player agrees or every tab is closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "{{version}}";
const FILES = [
  "{{too-old.js}}",
  "{{game.js}}",
  "{{mancala.wasm}}",
  "{{style.css}}",
  "{{icon-48.png}}",
];

// Copies of the game in other folders of this host have caches of their own.
const HOME = worker.registration.scope;
const PREFIX = `mancala ${HOME} `;
const CACHE = PREFIX + VERSION;

async function download() {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(VERSION)) {
    throw new Error("The site is between two versions. The next visit will try again.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, new Request("manifest.webmanifest", { cache: "no-cache" })]);
  await cache.put(HOME, page);
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || address.endsWith(".apk")) return;
  const kept = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
