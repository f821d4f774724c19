// Downloads the parts of the game that the first move does not need.

import { addressOf } from "./addresses.js";
import { runningGame, tell } from "./game.js";
import { likelyLanguage } from "./page.js";

/** @typedef {import("./game.js").Exports} Exports */

/** After this long the player is offered a retry, though the download goes on. */
const STALLED_MILLIS = 15000;

/** Each of these calls the ones before it, and the first may say anything of the language. */
const CODE_PARTS = ["online", "extras", "organiser"];
export const PAGE_LANGUAGE = likelyLanguage();

/** Kept for a new instance of the game, after a lost context. @type {Map<string, Uint8Array>} */
const downloadedParts = new Map();
/** @type {Map<string, Promise<unknown>>} */
const fetches = new Map();
/** They may have been wrong files, which the browser has since cached. @type {Set<string>} */
const failedParts = new Set();
/** What the newest instance has taken, or is taking. @type {Map<string, Promise<boolean>>} */
const installs = new Map();

/**
 * A part, after all that it needs.
 * @param {string} name
 */
export function partsFor(name) {
  const code = CODE_PARTS.slice(0, CODE_PARTS.indexOf(name) + 1);
  return code.length ? [PAGE_LANGUAGE, ...code] : [name];
}

/**
 * Never fails: a part that cannot be had is then missing.
 * @param {string} name
 */
export function fetchPart(name) {
  const cache = failedParts.has(name) ? "reload" : "default";
  const fetching =
    fetches.get(name) ??
    fetch(addressOf(name), { cache })
      .then(async (response) => {
        if (response.ok) downloadedParts.set(name, new Uint8Array(await response.arrayBuffer()));
      })
      .catch(() => {});
  fetches.set(name, fetching);
  return fetching;
}

/**
 * Fetches a part, and tells whether it came. If not, the next call tries again.
 * @param {string} name
 */
export async function hasPart(name) {
  await fetchPart(name);
  if (!downloadedParts.has(name)) fetches.delete(name);
  return downloadedParts.has(name);
}

/**
 * `tools/site/split` describes how the modules fit together.
 * @param {Uint8Array} content
 * @param {Exports} to
 */
async function joinCode(content, { memory, table, stack }) {
  const module = await WebAssembly.compile(new Uint8Array(content)).catch(() => {});
  const slots = new Proxy({}, { get: (_, slot) => table.get(Number(slot)) });
  if (module) await WebAssembly.instantiate(module, { game: { memory, table, stack }, slots });
  return Boolean(module);
}

/**
 * Hands the game a downloaded part, and tells whether it took it. Code is joined only once, since
 * a second instance would set its data back to the first values.
 * @param {string} name
 * @param {Exports} to
 */
async function install(name, to) {
  const [content, isCode] = [downloadedParts.get(name), [...CODE_PARTS, "flat"].includes(name)];
  const hand = async () => {
    if (!content || (isCode && !(await joinCode(content, to)))) return false;
    // Only the page needs to know that the painter is there.
    if (name === "flat") return true;
    const bytes = js_object(isCode ? new Uint8Array() : content);
    return Boolean(to.mancala_install(js_object(name), bytes));
  };
  if (!installs.has(name)) installs.set(name, hand());
  if (await installs.get(name)) return true;
  for (const kept of [installs, fetches, downloadedParts]) kept.delete(name);
  failedParts.add(name);
  return false;
}

/**
 * Gives a new instance all that has been downloaded, and gives the names of what it took.
 * @param {Exports} to
 */
export async function installAll(to) {
  installs.clear();
  const names = [...downloadedParts.keys()].filter((name) => !CODE_PARTS.includes(name));
  for (const name of [...names, ...CODE_PARTS.filter((name) => downloadedParts.has(name))])
    // A short pack that is named after some code has all that it says.
    if (
      partsFor(name).every((it) => it === name || installs.has(it) || installs.has(`${it}-${name}`))
    )
      await install(name, to);
  return [...installs.keys()];
}

/**
 * Gives the game a part, or tells it that it cannot be had.
 * @param {string} name
 */
export async function downloadPart(name) {
  const report = (id = name, flag = false) => tell({ kind: "downloaded", id, flag });
  const stalled = setTimeout(report, STALLED_MILLIS);
  const parts = partsFor(name);
  parts.forEach(fetchPart);
  let isWhole = true;
  for (const part of parts) {
    await fetches.get(part);
    // What failed along with an earlier part must be asked for again too.
    if (!downloadedParts.has(part)) fetches.delete(part);
    const to = runningGame();
    isWhole = isWhole && to !== undefined && (await install(part, to));
    if (isWhole || part !== PAGE_LANGUAGE || part === name) report(part, isWhole);
  }
  clearTimeout(stalled);
}
