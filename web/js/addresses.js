// Where the parts of the game are.

import { byId } from "./page.js";

/** Each is `NAME.HASH.EXT`. */
const PART_FILES = (byId("parts").getAttribute("content") ?? "").split(" ");

/** Unlike those, these are never fetched ahead of their use. */
const RARE_FILES = (byId("rare-parts").getAttribute("content") ?? "").split(" ");

/** @param {string} name */
export function addressOf(name) {
  return [...PART_FILES, ...RARE_FILES].find((file) => file.startsWith(`${name}.`)) ?? "";
}

/** With no service worker to store them, this puts the parts in the browser's cache. */
export function prefetchParts() {
  for (const file of PART_FILES)
    fetch(file).then(
      (response) => response.arrayBuffer(),
      () => {},
    );
}
