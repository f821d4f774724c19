// What only some browsers offer: vibrating, a badge, sharing, and keeping our storage or the screen on.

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

/** @param {string} text */
export function share(text) {
  // eslint-disable-next-line tscompat/tscompat -- The game asks only if `canShare`.
  navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text }).catch(({ name }) => {
    // These two are the player closing the share sheet, and a second tap while it opens.
    if (name !== "AbortError" && name !== "InvalidStateError") tell({ kind: "not-shared" });
  });
}

let wantsScreenOn = false;
/** @type {Promise<WakeLockSentinel | void>} */
let wakeLock = Promise.resolve();

/** Safari grants a page its first lock only during a gesture, so each gesture calls this too. */
export function renewWakeLock() {
  wakeLock = wakeLock
    .then(async (lock) => {
      if (!wantsScreenOn) return lock?.release();
      // eslint-disable-next-line tscompat/tscompat -- It is called only where it is there.
      return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
    })
    .catch(() => {});
}

/** @param {string} flag Empty to let it sleep. */
export function keepScreenOn(flag) {
  wantsScreenOn = Boolean(flag);
  renewWakeLock();
}
