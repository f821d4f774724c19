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
  ..."{{parts}}".split(" "),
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

/** Deletes the other versions, unless another tab may still be running one and need its parts. */
async function tidyUp() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.filter(({ url }) => url.startsWith(HOME)).length > 1) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} address */
async function findKept(address) {
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  // A name with a hash means the same file in every version.
  const isHashed = /\.[0-9a-f]{12}\.\w+$/.test(address);
  return own ?? (isHashed ? caches.match(address, { ignoreVary: true }) : undefined);
}

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "tidy up" ? tidyUp() : worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || address.endsWith(".apk")) return;
  event.respondWith(findKept(address).then((response) => response ?? fetch(event.request)));
});
