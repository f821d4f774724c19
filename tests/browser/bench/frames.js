// What playing costs a cheap phone: the time of a frame, the longest task, and work while idle.

import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, newPlayer } from "../support/player.js";
import { LAST_MOVE } from "../support/suite.js";
import { rushThroughGames } from "./lightness.js";
import { phone, pooled, quantile, trace, wearLook } from "./probe.js";

/** @typedef {import("playwright-core").Browser} Browser */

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

/** @type {Awaited<ReturnType<typeof phone>> | undefined} */
let gameInProgress;

/**
 * A round is the next two turns of an animated game against Hard.
 * @type {import("./figures.js").Bench<{ times: number[], drawCalls: number[] }>}
 */
export const frames = {
  rounds: 16,
  share: 5,
  async measure(browser, address) {
    gameInProgress ??= await openGame(browser, `${address}?play=hard`, ANIMATED);
    const { me, slowDown, probe, close } = gameInProgress;
    await slowDown(6);
    const before = (await probe()).drawCalls.length;
    const { frames: times } = await trace(browser, me.page, () => me.playOut(2));
    const drawCalls = (await probe()).drawCalls.slice(before);
    // The throttle keeps a core busy, even in a tab that is only waiting.
    await slowDown(1);
    if ((await me.board()).over) {
      gameInProgress = undefined;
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
        budget: 6,
      },
      { what: "Draw calls a frame, most", value: of("drawCalls", 1), unit: "" },
    ];
  },
};

/**
 * A round is a game's last move, and then a rest.
 * @type {import("./figures.js").Bench<{ frames: number, wakeUps: number }>}
 */
export const idle = {
  rounds: 1,
  share: 1,
  async measure(browser, address) {
    const link = `${address}?play=hard&${LAST_MOVE}`;
    const { me, close } = await openGame(browser, link, ANIMATED);
    await me.playOut();
    await sleep(4000);
    const { frames, wakeUps } = await trace(browser, me.page, () => sleep(5000));
    await close();
    return { frames: frames.length, wakeUps };
  },
  figures(rests) {
    const of = pooled(rests);
    const wakeUps = "Wake-ups in them: timers, messages and frames";
    return [
      { what: "Frames in 5 idle seconds", value: of("frames", 1), unit: "", budget: 0 },
      { what: wakeUps, value: of("wakeUps", 1), unit: "", budget: 0 },
    ];
  },
};

/** @type {Awaited<ReturnType<typeof rushThroughGames>>["saves"] | undefined} */
let savesWithFullHistory;

/**
 * A round is a game, of which there are twelve kinds: three rivals, with and without animation,
 * with an empty and a full history. Even the first few rounds vary all three.
 * @type {import("./figures.js").Bench<{ task: number, wait: number }>}
 */
export const tasks = {
  rounds: 12,
  share: 8,
  async measure(browser, address, round) {
    const rival = ["friend", "hard", "perfect"][round % 3];
    const reducedMotion = round % 2 ? "no-preference" : "reduce";
    const hasHistory = round % 4 >= 2;
    if (hasHistory) savesWithFullHistory ??= (await rushThroughGames(browser, address, 50)).saves;
    const storageState = hasHistory ? savesWithFullHistory : undefined;
    const link = `${address}?play=${rival}`;
    const { me, close } = await openGame(browser, link, { storageState, reducedMotion });
    const traced = await trace(browser, me.page, () => me.playOut());
    await close();
    return { task: quantile(traced.tasks, 1), wait: quantile(traced.waits, 1) };
  },
  figures(games) {
    const of = pooled(games);
    const waiting = "With its wait for the software renderer, median";
    return [
      { what: "Longest task of a game, CPU / 6, median", value: of("task", 0.5), unit: "ms" },
      { what: waiting, value: of("wait", 0.5), unit: "ms" },
      {
        what: "Longest task of a game, CPU / 6, worst",
        value: of("task", 1),
        unit: "ms",
        budget: 50,
      },
    ];
  },
};

/**
 * A round is four moves between friends in a browser with no WebGL, at 360×640 and two pixels to each.
 * @type {import("./figures.js").Bench<{ rates: number[] }>}
 */
export const flatFrames = {
  rounds: 4,
  share: 3,
  async measure(_, address, round) {
    const browser = await launchChromium(["--disable-3d-apis", "--disable-gpu"]);
    const screen = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
    const me = await newPlayer(browser, { ...screen, ...ANIMATED, means: "script" });
    await wearLook(me);
    await me.visit(`${address}?play=friend`).then(() => sleep(2000));
    const devtools = await me.page.context().newCDPSession(me.page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const rates = [];
    for (let move = 0; move < 4; move++) {
      const { playable } = await me.turn();
      // The game asks for a frame for as long as seeds move.
      const rate = me.page.evaluate(
        async (id) => {
          const [request, times] = [requestAnimationFrame, [performance.now()]];
          window.requestAnimationFrame = (draw) =>
            request((time) => (draw(time), times.push(performance.now())));
          /** @type {HTMLElement} */ (document.querySelector(`[data-id="${id}"]`)).click();
          while (performance.now() - times[times.length - 1] < 600)
            await new Promise((done) => setTimeout(done, 200));
          window.requestAnimationFrame = request;
          return ((times.length - 1) * 1000) / (times[times.length - 1] - times[0]);
        },
        playable[(round + move) % playable.length],
      );
      rates.push(await rate);
    }
    await browser.close();
    return { rates };
  },
  figures: (rounds) => [
    {
      what: "With no GPU, frames a second of a move, CPU / 4, median",
      value: pooled(rounds)("rates", 0.5),
      unit: "",
    },
    { what: "  of the slowest move", value: pooled(rounds)("rates", 0), unit: "" },
  ],
};
