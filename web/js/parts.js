// Downloads the parts of the game that the first move does not need.

import { install, tell } from "./game.js";
import { byId } from "./page.js";

/** After this long the player is offered a retry, though the download goes on. */
const STALLED_MILLIS = 15000;

/** Each is `NAME.HASH.EXT`. */
const PART_FILES = (byId("parts").getAttribute("content") ?? "").split(" ");

/** Unlike those, it is never fetched ahead of its use. */
const ORGANISER_FILE = byId("organiser").getAttribute("content") ?? "";

/** Kept for a new instance of the game, after a lost context. @type {Map<string, Uint8Array>} */
export const downloadedParts = new Map();

/** @param {string} name */
export function addressOf(name) {
  return [...PART_FILES, ORGANISER_FILE].find((file) => file.startsWith(`${name}.`)) ?? "";
}

/**
 * @param {string} name
 * @param {RequestCache} cache
 */
export async function fetchPart(name, cache = "default") {
  const response = await fetch(addressOf(name), { cache });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  downloadedParts.set(name, new Uint8Array(await response.arrayBuffer()));
}

/** The parts that the game has asked for before. @type {Set<string>} */
const askedFor = new Set();

/**
 * Gives the game a part, or tells it that it cannot be had.
 * @param {string} name
 */
export async function downloadPart(name) {
  const report = (/** @type {boolean} */ flag) => tell({ kind: "downloaded", id: name, flag });
  const stalled = setTimeout(() => report(false), STALLED_MILLIS);
  // What failed the first time may have been a wrong file, which the browser has since cached.
  const cache = askedFor.has(name) ? "reload" : "default";
  askedFor.add(name);
  await fetchPart(name, cache).catch(() => {});
  clearTimeout(stalled);
  report(await install(name));
}

/** With no service worker to store them, this puts the parts in the browser's cache. */
export function prefetchParts() {
  for (const file of PART_FILES)
    fetch(file).then(
      (response) => response.arrayBuffer(),
      () => {},
    );
}
