// Opens and saves files, and prints a tournament's results.

import { tell } from "./game.js";
import { byId } from "./page.js";

/** Enough for the game to see that a file is past its limit, even in UTF-16. */
const MOST_BYTES = 900000;

const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.onchange = () => {
  const file = picker.files?.[0];
  // Unlike `file.text()`, this obeys a byte-order mark.
  const reader = new FileReader();
  reader.onloadend = () => tell({ kind: "file", text: String(reader.result ?? "") });
  if (file) reader.readAsText(file.slice(0, MOST_BYTES));
  // Otherwise the same file could not be chosen twice.
  picker.value = "";
};

export function pickFile() {
  picker.click();
}

/**
 * @param {string} download
 * @param {string} text
 */
export function saveFile(download, text) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  Object.assign(document.createElement("a"), { href, download }).click();
}

/**
 * The style sheet puts it on paper in the place of the game. The game has escaped all typed text.
 * @param {string} html
 */
export function printPage(html) {
  const printout = byId("printout");
  printout.innerHTML = html;
  // A phone reports `afterprint` before it has read the page.
  addEventListener("pointerdown", () => (printout.textContent = ""), { once: true });
  // The dialog blocks, and the game is in the middle of a call.
  setTimeout(print);
}
