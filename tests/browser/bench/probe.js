// Instruments for the benchmarks: counters inside the page, and Chromium's own trace.

import { setTimeout as sleep } from "node:timers/promises";
import { newPlayer } from "../support/player.js";
import { watchMemory } from "../support/weight.js";
import { SETTINGS, giveSaves } from "../support/veteran.js";

/**
 * @typedef {object} Probe
 * @property {number} playableAt
 * @property {number[]} drawCalls One count for each animation frame.
 * @property {number[]} savedAt When the offline game was written.
 * @property {number} thoughtAt When the engine last asked for a slice, or the worker last spoke.
 * @property {number} tappedAt When a finger was last lifted.
 * @property {number} changedAt When the elements last changed, which they do after each frame.
 */

/** Runs in the page before the game does. */
function installProbe() {
  /** @type {Probe} */
  const probe = {
    playableAt: 0,
    drawCalls: [],
    savedAt: [],
    thoughtAt: 0,
    tappedAt: 0,
    changedAt: 0,
  };
  Object.assign(window, { probe });

  /**
   * @param {object} owner
   * @param {string} name
   * @param {(result: any, first: unknown) => unknown} note
   */
  function spy(owner, name, note) {
    /** @type {ProxyHandler<Function>} */
    const handler = {
      apply(target, self, values) {
        const result = Reflect.apply(target, self, values);
        note(result, values[0]);
        return result;
      },
    };
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), handler));
  }

  let calls = 0;
  spy(
    Storage.prototype,
    "setItem",
    (_, key) => key === "mancala.game" && probe.savedAt.push(performance.now()),
  );
  const noteThought = () => (probe.thoughtAt = performance.now());
  spy(MessagePort.prototype, "postMessage", noteThought);
  window.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", noteThought);
    }
  };
  addEventListener("pointerup", ({ timeStamp }) => (probe.tappedAt = timeStamp), true);
  // Watching for this costs time in every frame, so only the benchmark that needs it turns it on.
  const watchChanges = () =>
    new MutationObserver(() => (probe.changedAt = performance.now())).observe(document, {
      childList: true,
      attributes: true,
      characterData: true,
      subtree: true,
    });
  Object.assign(window, { watchChanges });
  spy(WebGLRenderingContext.prototype, "getExtension", (extension, name) => {
    // Every call gives the same object, which must be watched only once.
    if (name !== "ANGLE_instanced_arrays" || Object.keys(extension).length) return;
    spy(extension, "drawElementsInstancedANGLE", () => {
      if (calls++ === 0) queueMicrotask(() => (probe.drawCalls.push(calls), (calls = 0)));
    });
  });
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-id="south-1"]')) return;
    probe.playableAt = performance.now();
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Runs in a worker. Chromium's throttle slows only the page's thread, so this makes each of the
 * worker's thoughts last so many times as long.
 * @param {number} rate
 */
function slowWorkerDown(rate) {
  const { postMessage } = MessagePort.prototype;
  let restedAt = 0;
  MessagePort.prototype.postMessage = function (/** @type {unknown} */ message) {
    // The worker posts to itself after each thought. A long gap was a rest, not a thought.
    const thought = Math.min(performance.now() - restedAt, 50);
    for (const end = performance.now() + thought * (rate - 1); performance.now() < end;);
    restedAt = performance.now();
    Reflect.apply(postMessage, this, [message]);
  };
}

/**
 * A phone with its CPU slowed so many times.
 * @param {import("playwright-core").Browser} browser
 * @param {number} rate
 * @param {Parameters<typeof newPlayer>[1]} options
 */
export async function phone(browser, rate, options = {}) {
  const me = await newPlayer(browser, { means: "touch", ...options });
  await wearLook(me);
  await me.page.addInitScript(installProbe);
  await watchMemory(me);
  const devtools = await me.page.context().newCDPSession(me.page);
  /** @param {number} rate */
  const slowDown = (rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await slowDown(rate);
  // A worker that is stopped at once cannot be reached, and needs no slowing.
  if (rate > 1) me.page.on("worker", (it) => it.evaluate(slowWorkerDown, rate).catch(() => {}));
  // The driver's own tap takes no time, which joins a finger's two events in one task.
  me.tap = async (x, y) => {
    await devtools.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x, y }],
    });
    await sleep(80);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  /** @returns {Promise<Probe>} */
  const probe = () => me.page.evaluate("({ ...probe })");
  return { me, devtools, slowDown, probe, close: () => me.page.context().close() };
}

/**
 * What the page did during `action`, from Chromium's trace.
 *
 * `tasks` and `frames` are the milliseconds of CPU that each task and each frame's script took on
 * the page's thread. A frame's script includes the timers that follow it, in which the elements are
 * updated. `waits` are the tasks again by the clock, so with any wait for the software renderer.
 * `wakeUps` counts the calls into script on any of the page's threads: timers, messages and frames.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} action
 */
export async function trace(browser, page, action) {
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  // The trace covers every tab. The marks tell this page's thread, and when the action ran.
  const mark = () => page.evaluate("console.timeStamp()");
  await mark();
  await action();
  await mark();
  /** @type {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const [start, end] = events.sort((a, b) => a.ts - b.ts).filter((it) => it.name === "TimeStamp");
  const own = events.filter(({ pid, ts }) => pid === start.pid && ts > start.ts && ts < end.ts);
  const [tasks, waits, frames] = /** @type {number[][]} */ ([[], [], []]);
  for (const { name, dur = 0, tdur = 0 } of own.filter(({ tid }) => tid === start.tid)) {
    if (name === "RunTask") tasks.push(tdur / 1000);
    if (name === "RunTask") waits.push(dur / 1000);
    if (name === "FireAnimationFrame") frames.push(tdur / 1000);
    if (name === "TimerFire" && frames.length) frames[frames.length - 1] += tdur / 1000;
  }
  const wakeUps = own.filter(({ name }) => name === "FunctionCall").length;
  return { tasks, waits, frames, wakeUps };
}

/**
 * @param {number[]} values
 * @param {number} share From 0 for the least to 1 for the greatest.
 */
export function quantile(values, share) {
  if (!values.length) throw new Error("Nothing was measured");
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

/**
 * Gives a function that takes a quantile of one measurement over all the rounds.
 * @template {string} Name
 * @param {Record<Name, number | number[]>[]} samples
 * @returns {(name: Name, share: number) => number}
 */
export function pooled(samples) {
  return (name, share) =>
    quantile(
      samples.flatMap((sample) => sample[name]),
      share,
    );
}

/**
 * Chooses the board and the seeds that `MANCALA_LOOK` names, such as `tiles,tento`.
 * @param {import("../support/player.js").Player} me
 */
export async function wearLook(me, names = process.env.MANCALA_LOOK) {
  const [board, seeds] = names?.split(",") ?? [];
  const look = { board: `board-${board}`, seeds: `seeds-${seeds}`, tutorial_offered: false };
  if (board) await giveSaves(me, { settings: { ...SETTINGS, ...look } });
}
