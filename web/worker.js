// Runs the searcher, whose wasm half is `src/worker.rs`, off the page's thread.

/**
 * What `web/js/searcher.js` sends: the addresses of the wasm first, and then one of the others.
 * @typedef {{ addresses?: string[], request?: Uint8Array, isWanted?: boolean, ping?: true }} Order
 * @typedef {object} Solver
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} mancala_request
 * @property {() => number} mancala_think
 */

/** @type {Solver | undefined} */
let solver;
/** What came before the wasm did. @type {Order[]} */
const early = [];
/** @type {Uint8Array} */
let request;
let isWanted = false;
let isThinking = false;

/**
 * @param {number} address
 * @param {number} length
 */
function memoryAt(address, length) {
  return new Uint8Array(/** @type {Solver} */ (solver).memory.buffer, address, length);
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const IMPORTS = {
  clock: () => performance.now(),
  copy_request: (address) => memoryAt(address, request.length).set(request),
  answer: (address, length) => postMessage(memoryAt(address, length).slice()),
};

// The page's orders get their turn between two thoughts. Unlike a timer, a message to ourselves is
// not delayed by 4 ms.
const thoughts = new MessageChannel();
thoughts.port1.onmessage = () => {
  isThinking = false;
  if (isWanted && solver?.mancala_think()) think();
};

function think() {
  if (!isThinking) thoughts.port2.postMessage(0);
  isThinking = true;
}

/** @param {string} address */
async function instantiate(address) {
  const code = await (await fetch(address)).arrayBuffer();
  return (await WebAssembly.instantiate(code, { worker: IMPORTS })).instance;
}

/**
 * A browser that has been upgraded may be offline with only the spare one stored.
 * @param {string[]} addresses
 */
async function load([best, spare = best]) {
  const instance = await instantiate(best).catch(() => instantiate(spare));
  solver = /** @type {Solver} */ (instance.exports);
  postMessage("alive");
  early.splice(0).forEach(obey);
}

/** @param {Order} order */
function obey(order) {
  if (order.addresses) return load(order.addresses).catch(() => postMessage("failed"));
  if (!solver) return early.push(order);
  if (order.ping) return postMessage("alive");
  isWanted = order.isWanted ?? isWanted;
  if (order.request) {
    request = order.request;
    if (!solver.mancala_request(request.length)) postMessage("failed");
  }
  think();
}

onmessage = ({ data }) => obey(data);
