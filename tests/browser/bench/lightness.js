// What the web game costs a cheap phone: bytes, time to start, time a frame, and memory.

import { setTimeout as sleep } from "node:timers/promises";
import { LAST_MOVE } from "../support/suite.js";
import { phone, pooled, quantile, trace } from "./probe.js";

/** @typedef {import("playwright-core").Browser} Browser */

/** A round is a first visit. @type {import("./compare.js").Bench<{ seconds: number, kilobytes: number }>} */
export const load = {
  rounds: 7,
  share: 2,
  async measure(browser, address) {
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
 * Opens a game on a phone that is slowed six times, and waits for the player's turn.
 * @param {Browser} browser
 * @param {string} link
 * @param {Parameters<typeof phone>[2]} options
 */
async function openGame(browser, link, options) {
  const tab = await phone(browser, 6, options);
  await tab.me.visit(link);
  // The driver's scripts enter the page at their first use, which must not count as the game's.
  await tab.me.aim((await tab.me.turn()).playable[0]);
  return tab;
}

const ANIMATED = /** @type {const} */ ({ reducedMotion: "no-preference" });

/** The game in progress at each address. @type {Map<string, Awaited<ReturnType<typeof phone>>>} */
const gamesInProgress = new Map();

/**
 * A round is the next two turns of an animated game against Hard. A whole game a round would leave
 * time for too few to tell the noise.
 * @type {import("./compare.js").Bench<{ times: number[], drawCalls: number[] }>}
 */
export const frames = {
  rounds: 16,
  share: 5,
  async measure(browser, address) {
    const tab =
      gamesInProgress.get(address) ?? (await openGame(browser, `${address}?play=hard`, ANIMATED));
    gamesInProgress.set(address, tab);
    const { me, slowDown, probe, close } = tab;
    await slowDown(6);
    const before = (await probe()).drawCalls.length;
    const { frames: times } = await trace(browser, me.page, () => me.playOut(2));
    const drawCalls = (await probe()).drawCalls.slice(before);
    // The throttle keeps a core busy, even in a tab that is only waiting.
    await slowDown(1);
    if ((await me.board()).over) {
      gamesInProgress.delete(address);
      await close();
    }
    return { times, drawCalls };
  },
  figures(turns) {
    const of = pooled(turns);
    return [
      { what: "Script time a frame, CPU / 6, median", value: of("times", 0.5), unit: "ms" },
      {
        what: "Script time a frame, CPU / 6, p95",
        value: of("times", 0.95),
        unit: "ms",
        budget: 8,
      },
      { what: "Draw calls a frame, most", value: of("drawCalls", 1), unit: "" },
    ];
  },
};

/** A round is a game's last move, and then a rest. @type {import("./compare.js").Bench<number>} */
export const idle = {
  rounds: 1,
  share: 1,
  async measure(browser, address) {
    const link = `${address}?play=hard&${LAST_MOVE}`;
    const { me, probe, close } = await openGame(browser, link, ANIMATED);
    await me.playOut();
    const before = await sleep(4000).then(probe);
    const after = await sleep(5000).then(probe);
    await close();
    return after.drawCalls.length - before.drawCalls.length;
  },
  figures: (counts) => [
    { what: "Frames in 5 idle seconds", value: quantile(counts, 1), unit: "", budget: 0 },
  ],
};

/**
 * Plays games between friends as fast as keys can be sent.
 * @param {Browser} browser
 * @param {string} address
 * @param {number} games
 */
async function rushThroughGames(browser, address, games) {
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

/**
 * The saves of a player with a full history, as the site at each address wrote them.
 * @type {Record<string, Awaited<ReturnType<typeof rushThroughGames>>["saves"]>}
 */
const fullHistories = {};

/**
 * A round is a game, of which there are twelve kinds: three rivals, with and without animation,
 * with an empty and a full history. Even the first few rounds vary all three.
 * @type {import("./compare.js").Bench<number>}
 */
export const tasks = {
  rounds: 12,
  share: 8,
  async measure(browser, address, round) {
    const rival = ["friend", "hard", "perfect"][round % 3];
    const reducedMotion = round % 2 ? "no-preference" : "reduce";
    const hasHistory = round % 4 >= 2;
    if (hasHistory) fullHistories[address] ??= (await rushThroughGames(browser, address, 50)).saves;
    const storageState = hasHistory ? fullHistories[address] : undefined;
    const link = `${address}?play=${rival}`;
    const { me, close } = await openGame(browser, link, { storageState, reducedMotion });
    const traced = await trace(browser, me.page, () => me.playOut());
    await close();
    return quantile(traced.tasks, 1);
  },
  figures: (longest) => [
    { what: "Longest task of a game, CPU / 6, median", value: quantile(longest, 0.5), unit: "ms" },
    {
      what: "Longest task of a game, CPU / 6, worst",
      value: quantile(longest, 1),
      unit: "ms",
      budget: 50,
      isExtreme: true,
    },
  ],
};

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
