// Keeps one entry in the browser's history for each step that the game can go back.
// Each entry holds its depth. The game is told where Back and Forward lead, and has the last word.

import { isFramed } from "./frame.js";
import { tell } from "./game.js";

/** Browsers limit how often a page may change its history, Safari by throwing. */
const RETRY_DELAY = 1000;

let hasJoined = false;
let gameDepth = 0;
/** The depth of the entry that the browser was last seen on. */
let browserDepth = 0;
/** Where our own `history.go` will arrive, while it is under way. @type {number | undefined} */
let destination;
let followTimer = 0;

/** The link that opened the page, until the game has taken it. */
let openingLink = location.search + location.hash;

export function takeOpeningLink() {
  const link = openingLink;
  openingLink = "";
  return link;
}

/** A link's fragment is a secret, which must leave the address even if the game never starts. */
export function hideSecret() {
  if (location.hash.includes("=")) history.replaceState(history.state, "", location.pathname);
}

/** Tries again, with the link if the game has not taken it. */
export function reloadPage() {
  if (openingLink) history.replaceState(history.state, "", openingLink);
  location.reload();
}

/** @returns {number | undefined} Nothing for an entry that the game has not marked. */
function entryDepth() {
  return history.state?.mancalaDepth;
}

/** A link acts once and leaves the address, so that a reload resumes the game. */
function markEntry() {
  const hasLink = (location.search + location.hash).includes("=");
  const address = hasLink ? location.pathname : location.href;
  history.replaceState({ mancalaDepth: browserDepth }, "", address);
}

/** @param {number} delay */
function followGameAfter(delay) {
  clearTimeout(followTimer);
  followTimer = setTimeout(followGame, delay);
}

function followGame() {
  if (destination !== undefined) return;
  try {
    if (entryDepth() === undefined) markEntry();
    if (gameDepth < browserDepth) {
      history.go(gameDepth - browserDepth);
      destination = gameDepth;
    }
    for (; browserDepth < gameDepth; browserDepth++) {
      history.pushState({ mancalaDepth: browserDepth + 1 }, "");
    }
  } catch {
    followGameAfter(RETRY_DELAY);
  }
}

function onArrival() {
  const depth = entryDepth();
  const isOurOwnMove = depth === destination;
  destination = undefined;
  // An anchor typed into the address makes an unmarked entry on top, which is then stepped off.
  browserDepth = depth ?? browserDepth + 1;
  if (depth === undefined) {
    if (location.hash.includes("=")) tell({ kind: "link", text: location.hash });
    followGame();
  } else if (isOurOwnMove) followGame();
  else tell({ kind: "history", depth });
}

/**
 * Takes charge of the current entry, each time that the game starts.
 * @returns {"new visit" | "return"} A return is a reload, Back or Forward, or a restart in place.
 */
export function joinHistory() {
  // A game starts at the top unless it says otherwise in this task.
  setHistoryDepth(0);
  if (hasJoined) return "return";
  hasJoined = true;
  const depth = entryDepth();
  browserDepth = depth ?? 0;
  addEventListener("popstate", onArrival);
  if (depth !== undefined) return "return";
  followGame();
  return "new visit";
}

/**
 * The browser follows in a later task, so that several changes in this one make a single move.
 * @param {number} depth
 */
export function setHistoryDepth(depth) {
  // A frame shares its host's history, and must leave that alone.
  gameDepth = isFramed ? 0 : depth;
  followGameAfter(0);
}
