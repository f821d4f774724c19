// Installing the game. On iOS the installed app has storage of its own, so the player's progress
// goes to it in its start address. That is in a fragment, which is sent to no server.

import { isFramed } from "./frame.js";
import { tell } from "./game.js";
import { byId } from "./page.js";

const PROGRESS = "#progress=";
/** False in the browser of iOS, and true in its installed app. A Mac has it too, but no touch screen. */
const standalone =
  "standalone" in navigator && navigator.maxTouchPoints > 0 ? navigator.standalone : undefined;
const manifestLink = /** @type {HTMLLinkElement} */ (byId("manifest"));

// WebKit keeps the first manifest that a page links to, so on iOS that waits for the progress.
if (standalone !== false && !isFramed) manifestLink.rel = "manifest";

/** @param {string} progress */
export function linkManifestWith(progress) {
  const scope = new URL(".", location.href).href;
  const start_url = scope + PROGRESS + encodeURIComponent(progress);
  const manifest = JSON.stringify({ name: "Mancala", display: "standalone", scope, start_url });
  manifestLink.href = URL.createObjectURL(new Blob([manifest]));
  manifestLink.rel = "manifest";
}

/**
 * Parts the progress from the link that opened the page. Nobody's link can open the installed app,
 * so only there is it trusted.
 * @param {string} address
 */
export function splitProgress(address) {
  const [link, encoded = ""] = address.split(PROGRESS);
  const progress = new URLSearchParams(`p=${encoded}`).get("p");
  return {
    link,
    isIosApp: standalone === true,
    isIosBrowser: standalone === false && !isFramed,
    progress,
  };
}

/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installPrompt;

// The game makes the offer itself, once, so the browser's own banner is held back.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  reportInstall();
});

/** Tells the game whether, and how, it can be installed. */
export function reportInstall() {
  if (!isFramed && (installPrompt || standalone === false))
    tell({ kind: "installable", flag: Boolean(installPrompt) });
}

export function promptToInstall() {
  installPrompt?.prompt?.().catch(() => {});
  installPrompt = undefined;
}
