// Web Push: the player's leave, the subscription, and taking a notice back. `sw.js` shows them.
/* eslint-disable tscompat/tscompat -- The game asks only if `canPush`. */

import { isFramed } from "./frame.js";
import { tell } from "./game.js";

export const canPush = !isFramed && "PushManager" in window && "Notification" in window;

export async function askToNotify() {
  tell({ kind: "notices", flag: (await Notification.requestPermission()) === "granted" });
}

/** @param {string} key The server's, or none to unsubscribe. */
export async function subscribe(key) {
  if (key && Notification.permission !== "granted") return tell({ kind: "notices", flag: false });
  let text = "";
  try {
    const { pushManager } = await navigator.serviceWorker.ready;
    const end = async () => (await pushManager.getSubscription())?.unsubscribe();
    if (!key) return await end();
    const begin = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    // One that was made for another key stands in the way.
    const { endpoint, keys } = (
      await begin().catch((error) =>
        error.name === "InvalidStateError" ? end().then(begin) : Promise.reject(error),
      )
    ).toJSON();
    text = `${endpoint} ${keys?.p256dh} ${keys?.auth}`;
  } catch {
    // The game says that it did not work.
  }
  tell({ kind: "subscription", text });
}

/** @param {string} tag */
export async function clearNotice(tag) {
  const worker = await navigator.serviceWorker.ready;
  for (const notice of await worker.getNotifications({ tag })) notice.close();
}
