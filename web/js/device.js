// What only some browsers offer: vibrating, a badge, keeping our storage, and installing the game.

import { tell } from "./game.js";

export const canVibrate = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

export function vibrate() {
  // Before the first touch, Chrome refuses with an error in the console.
  // eslint-disable-next-line tscompat/tscompat -- The game asks only if `canVibrate`.
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(25);
}

/** @param {string} count With "0" the badge goes. */
export function setBadge(count) {
  // eslint-disable-next-line tscompat/tscompat -- It is called only where it is there.
  navigator.setAppBadge?.(Number(count)).catch(() => {});
}

export function keepStorage() {
  // eslint-disable-next-line tscompat/tscompat -- It is called only where it is there.
  navigator.storage?.persist?.().catch(() => {});
}

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installPrompt;

// The game makes the offer itself, once, so the browser's own banner is held back.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  reportInstall();
});

/** Tells the game whether, and how, it can be installed. Only iOS has `standalone`. */
export function reportInstall() {
  const isInSafari = "standalone" in navigator && navigator.standalone === false;
  if (installPrompt || isInSafari) tell({ kind: "installable", flag: Boolean(installPrompt) });
}

export function promptToInstall() {
  installPrompt?.prompt?.().catch(() => {});
  installPrompt = undefined;
}
