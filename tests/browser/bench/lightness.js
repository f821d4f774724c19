// What the web game costs a cheap phone: bytes, time to start, and memory.

import { setTimeout as sleep } from "node:timers/promises";
import { phone, pooled, quantile } from "./probe.js";

/** @typedef {import("playwright-core").Browser} Browser */

/** A round is a first visit. @type {import("./compare.js").Bench<{ seconds: number, kilobytes: number }>} */
export const load = {
  rounds: 7,
  share: 2,
  async measure(browser, address) {
    const { me, devtools, probe, close } = await phone(browser, 6);
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    await devtools.send("Network.enable");
    const link = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
    await devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
    await me.page.goto(address);
    // Looking for the board any sooner would take the slowed thread's time from the game.
    await sleep(4000);
    await me.waitFor("south-1");
    const sample = { seconds: (await probe()).playableAt / 1000, kilobytes: bytes / 1000 };
    await close();
    return sample;
  },
  figures(visits) {
    const of = pooled(visits);
    const playable = "Playable at 1.6 Mbit/s, 150 ms, CPU / 6, median";
    return [
      {
        what: "First load, brotli, with headers",
        value: of("kilobytes", 1),
        unit: "KB",
        budget: 350,
      },
      { what: playable, value: of("seconds", 0.5), unit: "s", budget: 3 },
    ];
  },
};

/**
 * Plays games between friends as fast as keys can be sent.
 * @param {Browser} browser
 * @param {string} address
 * @param {number} games
 */
export async function rushThroughGames(browser, address, games) {
  const { me, probe, close } = await phone(browser, 1, { means: "script" });
  await me.visit(`${address}?play=friend`);
  const megabytes = [];
  for (let game = 0; game < games; game++) {
    while (!(await me.has("result"))) {
      await me.page.evaluate(() => {
        const key = () => String(1 + Math.floor(Math.random() * 6));
        for (let press = 0; press < 40; press++)
          dispatchEvent(new KeyboardEvent("keydown", { key: key() }));
      });
      await me.settle();
    }
    await me.press("rematch");
    megabytes.push((await probe()).memory / 1e6);
  }
  const saves = await me.page.context().storageState();
  await close();
  return { megabytes, saves };
}

/** A round is 100 games in one tab. @type {import("./compare.js").Bench<number[]>} */
export const memory = {
  rounds: 2,
  share: 2,
  measure: async (browser, address) => (await rushThroughGames(browser, address, 100)).megabytes,
  figures(tabs) {
    const last = tabs.map((megabytes) => megabytes[99]);
    const growths = tabs.map((megabytes) => megabytes[99] - megabytes[49]);
    const growth = "Its growth over the last 50, once the history is full";
    return [
      { what: "Wasm memory after 100 games", value: quantile(last, 1), unit: "MB", budget: 48 },
      { what: growth, value: quantile(growths, 1), unit: "MB", budget: 0 },
    ];
  },
};
