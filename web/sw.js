// Keeps one whole version of the game for playing offline. A new version is downloaded beside it,
// and takes over only when the player agrees or every tab is closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const VERSION = "{{version}}";
/** The smallest module that has a vector instruction. */
const VECTOR_TEST = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26,
  11,
];
const FILES = [
  "{{too-old.js}}",
  "{{game.js}}",
  "{{mancala.wasm}}",
  "{{style.css}}",
  "{{icon-48.png}}",
  WebAssembly.validate(new Uint8Array(VECTOR_TEST)) ? "{{solver.wasm}}" : "{{plain-solver.wasm}}",
  ..."{{parts}}".split(" "),
];

// Copies of the game in other folders of this host have caches of their own.
const HOME = worker.registration.scope;
const PREFIX = `mancala ${HOME} `;
const CACHE = PREFIX + VERSION;
/** An empty cache of this name says that the browser has needed the painter for no WebGL. */
const NEEDS_FLAT = `mancala-flat ${HOME}`;
const SETTINGS = `${HOME}mancala.json`;
const SETTINGS_PATIENCE_MILLIS = 2000;

async function download() {
  // By its name, since some arcades refuse a folder's address.
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!page.ok || !text.includes(VERSION)) {
    throw new Error("The site is between two versions. The next visit will try again.");
  }
  const cache = await caches.open(CACHE);
  const unhashed = ["manifest.webmanifest", SETTINGS].map(
    (name) => new Request(name, { cache: "no-cache" }),
  );
  await cache.addAll([...FILES, ...unhashed]);
  if (await caches.has(NEEDS_FLAT)) await keepFlat();
  // A copy, since a browser will not open a kept answer that came by a redirect.
  await cache.put(HOME, new Response(text, page));
}

async function keepFlat() {
  const [cache] = await Promise.all([caches.open(CACHE), caches.open(NEEDS_FLAT)]);
  if (!(await cache.match("{{flat.wasm}}"))) await cache.add("{{flat.wasm}}");
}

/** The owner may change the settings with no new version, so the network comes first if it is quick. */
async function findSettings() {
  const cache = await caches.open(CACHE);
  const fresh = fetch(SETTINGS, { cache: "no-cache" }).then(async (response) => {
    if (!response.ok) return;
    await cache.put(SETTINGS, response.clone());
    return response;
  });
  /** @type {Promise<undefined>} */
  const patience = new Promise((done) => setTimeout(done, SETTINGS_PATIENCE_MILLIS));
  return (await Promise.race([fresh.catch(() => undefined), patience])) ?? cache.match(SETTINGS);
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
  if (event.data === "keep flat") event.waitUntil(keepFlat());
  else event.waitUntil(event.data === "tidy up" ? tidyUp() : worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || address.endsWith(".apk")) return;
  const found = address === SETTINGS ? findSettings() : findKept(address);
  event.respondWith(found.then((response) => response ?? fetch(event.request)));
});

/* eslint-disable tscompat/tscompat -- A browser with no push has none of these events. */

// Safari ends the subscription of a worker that shows nothing, so it is the server that holds back
// the notices of a game that is on the screen.
worker.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json() ?? {})));

/** @param {Record<"code" | "text", string>} notice */
async function showNotice({ code, text }) {
  // A game's notice takes the place of its last, which Safari does not do by the tag alone.
  for (const last of await worker.registration.getNotifications({ tag: code })) last.close();
  const options = { body: text, tag: code, renotify: true, icon: "{{icon-192.png}}" };
  await worker.registration.showNotification("Mancala", options);
}

/** @param {string} address */
async function openGame(address) {
  const tab = (await worker.clients.matchAll({ type: "window" }))[0];
  if (!tab) return worker.clients.openWindow(address);
  await Promise.all([tab.focus().catch(() => {}), tab.navigate(address)]);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(`${HOME}?join=${event.notification.tag}`));
});
