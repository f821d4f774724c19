// What the web game costs a cheap phone: bytes, time to start, time a frame, and memory.

import { setTimeout as sleep } from "node:timers/promises";
import { phone, quantile, report, trace } from "./probe.js";

/** @typedef {(browser: import("playwright-core").Browser, address: string) => Promise<void>} Bench */

/** @type {Bench} */
export async function load(browser, address) {
  const [times, sizes] = /** @type {number[][]} */ ([[], []]);
  for (let visit = 0; visit < 5; visit++) {
    const { me, devtools, probe, close } = await phone(browser, 6, { fillsPixels: true });
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await devtools.send("Network.enable");
    const link = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
    await devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
    await me.page.goto(address);
    // Looking for the board any sooner would take the slowed thread's time from the game.
    await sleep(4000);
    await me.waitFor("south-1");
    times.push((await probe()).playableAt / 1000);
    sizes.push(bytes / 1000);
    await close();
  }
  report("First load, brotli, with headers", quantile(sizes, 1), "KB", { most: 350 });
  report("Playable at 1.6 Mbit/s, 150 ms, CPU / 6 (median of 5)", quantile(times, 0.5), "s", {
    most: 3,
  });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {import("../support/player.js").Player} me
 * @param {string} link
 */
async function traceGame(browser, me, link) {
  await me.visit(link);
  // The driver's scripts enter the page at their first use, which must not count as the game's.
  await me.centre((await me.turn()).playable[0]);
  return trace(browser, me.page, () => me.playOut());
}

/** @type {Bench} */
export async function frames(browser, address) {
  const { me, probe, close } = await phone(browser, 6, { reducedMotion: "no-preference" });
  const { frames } = await traceGame(browser, me, `${address}?play=hard`);
  report(`Script time a frame, CPU / 6, median of ${frames.length}`, quantile(frames, 0.5), "ms");
  report("Script time a frame, CPU / 6, p95", quantile(frames, 0.95), "ms", { most: 8 });
  await sleep(4000);
  const { drawCalls } = await probe();
  report("Draw calls a frame, most", quantile(drawCalls, 1), "");
  await sleep(5000);
  report("Frames in 5 idle seconds", (await probe()).drawCalls.length - drawCalls.length, "", {
    most: 0,
  });
  await close();
}

/** @param {import("../support/player.js").Player} me */
async function rushThroughGame(me) {
  while (!(await me.has("result"))) {
    await me.page.evaluate(() => {
      const key = () => String(1 + Math.floor(Math.random() * 6));
      for (let press = 0; press < 40; press++)
        dispatchEvent(new KeyboardEvent("keydown", { key: key() }));
    });
    await me.settle();
  }
  await me.press("rematch");
}

/** @type {Bench} */
export async function tasks(browser, address) {
  const regular = await phone(browser, 1);
  await regular.me.visit(`${address}?play=friend`);
  for (let game = 0; game < 50; game++) await rushThroughGame(regular.me);
  const fullHistory = await regular.me.page.context().storageState();
  await regular.close();

  const longest = [];
  for (const storageState of [undefined, fullHistory]) {
    for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
      for (const rival of ["friend", "hard", "perfect"]) {
        const { me, close } = await phone(browser, 6, { storageState, reducedMotion });
        const traced = await traceGame(browser, me, `${address}?play=${rival}`);
        longest.push(quantile(traced.tasks, 1));
        await close();
      }
    }
  }
  console.log(`Longest task of each game: ${longest.map(Math.round).join(" ")}`);
  report("Longest task of a game, CPU / 6, median of 12", quantile(longest, 0.5), "ms");
  report("Longest task of a game, CPU / 6, worst", quantile(longest, 1), "ms", { most: 50 });
}

/** @type {Bench} */
export async function memory(browser, address) {
  const { me, probe, close } = await phone(browser, 1);
  await me.visit(`${address}?play=friend`);
  const megabytes = [];
  for (let game = 0; game < 100; game++) {
    await rushThroughGame(me);
    megabytes.push((await probe()).memory / 1e6);
  }
  report("Wasm memory after 100 games", megabytes[99], "MB", { most: 48 });
  report(
    "Its growth over the last 50, once the history is full",
    megabytes[99] - megabytes[49],
    "MB",
    { most: 0 },
  );
  await close();
}
