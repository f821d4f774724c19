// Starts the worker that thinks, passes on the game's requests, and notices when it has died.

import { addressOf, solvers } from "./addresses.js";

/** The seconds of silence after which a worker is given up, once it runs and while it loads. */
const PATIENCE = 3;
const PATIENCE_WHILE_LOADING = 15;

/** @type {Worker | undefined} */
let searcher;
let isThinking = false;
let watchdog = 0;
let secondsLeft = 0;

/** @type {(message: import("./game.js").Message) => void} */
let tellGame = () => {};

/** @param {typeof tellGame} listener */
export function sendAnswersTo(listener) {
  tellGame = listener;
}

export function stopSearcher() {
  // An answer that is already on its way must not reach a game that has started afresh.
  if (searcher) searcher.onmessage = searcher.onerror = null;
  searcher?.terminate();
  searcher = undefined;
  requests.length = 0;
  wantAnswer(false);
}

function searcherFailed() {
  stopSearcher();
  tellGame({ kind: "search-failed" });
}

function startSearcher() {
  secondsLeft = PATIENCE_WHILE_LOADING;
  try {
    searcher = new Worker(addressOf("worker"));
  } catch {
    return searcherFailed();
  }
  searcher.onerror = searcherFailed;
  searcher.onmessage = ({ data }) => {
    secondsLeft = PATIENCE;
    if (data === "failed") searcherFailed();
    else if (data !== "alive") tellGame({ kind: "found", bytes: data });
  };
  searcher.postMessage({ addresses: solvers() });
}

/** A worker that the browser has killed sends no event, so it is asked for a sign of life. */
function checkSearcher() {
  if (secondsLeft-- > 0) searcher?.postMessage({ ping: true });
  else searcherFailed();
}

/** What the game has asked since it last said whether it wants an answer. @type {Uint8Array[]} */
const requests = [];

/**
 * @param {number} address
 * @param {number} length
 */
export function queueRequest(address, length) {
  requests.push(new Uint8Array(wasm_memory.buffer, address, length).slice());
}

/**
 * Sends the requests, and lets the worker think or makes it rest.
 * @param {boolean} isWanted
 */
export function wantAnswer(isWanted) {
  // With no worker and no answer wanted, requests wait: the tab may be shown later.
  if (isWanted && !searcher) startSearcher();
  if (searcher) for (const request of requests.splice(0)) searcher.postMessage({ request });
  const shouldThink = isWanted && Boolean(searcher);
  if (shouldThink === isThinking) return;
  isThinking = shouldThink;
  searcher?.postMessage({ isWanted });
  clearInterval(watchdog);
  if (isThinking) watchdog = setInterval(checkSearcher, 1000);
}
