// What the game weighs: the bytes of a first visit, and the memory of the page and its worker.

/** The budgets, in KB and MB. */
export const FIRST_LOAD_BUDGET = 250;
export const FLAT_LOAD_BUDGET = 270;
export const INVITE_BUDGET = 320;
export const MEMORY_BUDGETS = {
  friend: 12,
  easy: 12,
  medium: 12,
  hard: 24,
  perfect: 48,
  review: 48,
};

/**
 * Starts to count what a page fetches, with headers, and gives a function that tells how many KB
 * it asked for before its board could be played. The tab's icon always counts.
 * @param {import("./player.js").Player} me
 * @param {import("playwright-core").CDPSession} devtools
 */
export async function countFirstLoad({ page }, devtools) {
  /** @type {Map<string, { url: string, at: number, bytes?: number }>} */
  const requests = new Map();
  devtools.on("Network.requestWillBeSent", ({ requestId, request, wallTime }) => {
    requests.set(requestId, { url: request.url, at: wallTime * 1000 });
  });
  devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => {
    Object.assign(requests.get(requestId) ?? {}, { bytes: encodedDataLength });
  });
  await devtools.send("Network.enable");
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('[data-id="south-1"]')) return;
      Object.assign(window, { boardAt: Date.now() });
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  return async () => {
    const boardAt = Number(await page.evaluate("boardAt"));
    const early = [...requests.values()].filter(({ url, at }) => at < boardAt || /icon/.test(url));
    return early.reduce((sum, { bytes = 0 }) => sum + bytes, 0) / 1000;
  };
}

/**
 * Lets `wasmMemory` see the game's memory in the pages that are opened from now on.
 * @param {import("./player.js").Player} me
 */
export function watchMemory({ page }) {
  return page.addInitScript(() => {
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      async apply(...call) {
        const instance = await Reflect.apply(...call);
        if (instance.exports.memory) Object.assign(window, { gameMemory: instance.exports.memory });
        return instance;
      },
    });
  });
}

/**
 * The MB of WebAssembly memory that the page and its workers hold together.
 * @param {import("./player.js").Player} me
 */
export async function wasmMemory({ page }) {
  const sizes = await Promise.all([
    page.evaluate("gameMemory.buffer.byteLength"),
    ...page.workers().map((worker) => worker.evaluate("solver?.memory.buffer.byteLength ?? 0")),
  ]);
  return sizes.map(Number).reduce((sum, bytes) => sum + bytes) / 1e6;
}
