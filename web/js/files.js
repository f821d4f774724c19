// Opens and saves a game, or the player's progress, as a file.

import { tell } from "./game.js";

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
