// What the web game costs a cheap phone: bytes, time to start, and memory.

import { setTimeout as sleep } from "node:timers/promises";
import {
  FIRST_LOAD_BUDGET,
  MEMORY_BUDGETS,
  countFirstLoad,
  wasmMemory,
} from "../support/weight.js";
import { phone, pooled, quantile } from "./probe.js";

/** @typedef {import("playwright-core").Browser} Browser */

/** A round is a first visit. @type {import("./figures.js").Bench<{ seconds: number, kilobytes: number }>} */
export const load = {
  rounds: 7,
  share: 2,
  async measure(browser, address) {
    const { me, devtools, probe, close } = await phone(browser, 6, { locale: "pt-BR" });
    const firstLoad = await countFirstLoad(me, devtools);
    const link = { latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
    await devtools.send("Network.emulateNetworkConditions", { offline: false, ...link });
    await me.page.goto(address);
    // Looking for the board any sooner would take the slowed thread's time from the game.
    await sleep(4000);
    await me.waitFor("south-1");
    const sample = { seconds: (await probe()).playableAt / 1000, kilobytes: await firstLoad() };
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
        budget: FIRST_LOAD_BUDGET,
      },
      { what: playable, value: of("seconds", 0.5), unit: "s", budget: 2.2 },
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
  const { me, close } = await phone(browser, 1, { means: "script" });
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
    megabytes.push(await wasmMemory(me));
  }
  const saves = await me.page.context().storageState();
  await close();
  return { megabytes, saves };
}

/** A round is 100 games in one tab. @type {import("./figures.js").Bench<number[]>} */
export const memory = {
  rounds: 2,
  share: 2,
  measure: async (browser, address) => (await rushThroughGames(browser, address, 100)).megabytes,
  figures(tabs) {
    const last = tabs.map((megabytes) => megabytes[99]);
    const growths = tabs.map((megabytes) => megabytes[99] - megabytes[49]);
    const growth = "Its growth over the last 50, once the history is full";
    return [
      {
        what: "Wasm memory after 100 games between friends",
        value: quantile(last, 1),
        unit: "MB",
        budget: MEMORY_BUDGETS.friend,
      },
      { what: growth, value: quantile(growths, 1), unit: "MB", budget: 0 },
    ];
  },
};

const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);

/**
 * A round is a few turns and a hint against each level. Perfect and the review have theirs in
 * `thinking.js`.
 * @type {import("./figures.js").Bench<Record<string, number>>}
 */
export const memoryByLevel = {
  rounds: 1,
  share: 1,
  async measure(browser, address) {
    /** @type {Record<string, number>} */
    const megabytes = {};
    for (const level of LEVELS) {
      const { me, close } = await phone(browser, 1, { means: "script" });
      await me.visit(`${address}?play=${level}`);
      await me.playOut(3);
      megabytes[level] = await wasmMemory(me);
      await me.followHint();
      megabytes[`${level} with a hint`] = await wasmMemory(me);
      await close();
    }
    return megabytes;
  },
  figures: (rounds) =>
    LEVELS.flatMap((level) =>
      [level, `${level} with a hint`].map((use) => ({
        what: `Wasm memory, ${use}`,
        value: pooled(rounds)(use, 1),
        unit: "MB",
        budget: MEMORY_BUDGETS[level],
      })),
    ),
};
