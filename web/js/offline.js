// Installs the service worker, and switches to a new version when the player asks.

import { tell } from "./game.js";
import { prefetchParts } from "./addresses.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let updateReady = false;

/** Tells the game, which may have restarted, of a version that is waiting. */
export function offerUpdate() {
  if (updateReady) tell({ kind: "update" });
}

/** @param {ServiceWorker | null} worker */
function watch(worker) {
  const check = () => {
    // The first version installed is the one that is already running.
    if (worker?.state !== "installed" || !registration?.active) return;
    updateReady = true;
    offerUpdate();
  };
  worker?.addEventListener("statechange", check);
  check();
}

export async function keepForOffline() {
  try {
    registration = await navigator.serviceWorker.register("sw.js");
    registration.active?.postMessage("tidy up");
    watch(registration.waiting);
    watch(registration.installing);
    registration.onupdatefound = () => watch(registration?.installing ?? null);
  } catch {
    // Plain HTTP and some private modes have no service workers. The game plays all the same.
    prefetchParts();
  }
}

/** Few browsers need it, so the service worker stores it only when asked. */
export function keepFlatPainter() {
  try {
    navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("keep flat"));
  } catch {
    // With no service worker, the browser's cache has it.
  }
}

export function lookForUpdate() {
  registration?.update().catch(() => {});
}

export function applyUpdate() {
  // With none waiting, another tab has made the switch.
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  registration.waiting.postMessage("take over");
}

export function isKeptOffline() {
  return Boolean(navigator.serviceWorker?.controller);
}
