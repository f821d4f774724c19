// Measures the site in dist/web against its budgets. tools/scripts/bench.sh runs it.
// Usage: main.js [--minutes N] [load|pixels|flat|frames|tasks|memory|perfect|coach]...

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { launchChromium } from "../support/player.js";
import { startServer } from "../support/programs.js";
import { measureRounds, missesBudget, printFigure } from "./figures.js";
import { flatFrames, frames, idle, tasks } from "./frames.js";
import { load, memory, memoryByLevel } from "./lightness.js";
import { pixels } from "./pixels.js";
import { siteSize } from "./site.js";
import { coach, perfect } from "./thinking.js";

/** @type {Record<string, import("./figures.js").Bench<any>[]>} */
const PARTS = {
  load: [siteSize, load],
  memory: [memoryByLevel, memory],
  coach: [coach(0), coach(6), coach(6, "avalanche4")],
  pixels: [pixels],
  flat: [flatFrames],
  tasks: [tasks],
  perfect: [perfect(1, 16), perfect(4, 12), perfect(1, 8, "avalanche4")],
  // Last, because its short rounds can end the run on time.
  frames: [idle, frames],
};

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "7" } },
  allowPositionals: true,
});
const minutes = Number(values.minutes);
if (!(minutes >= 0)) throw new Error(`--minutes takes a number, not "${values.minutes}"`);
const names = positionals.length ? positionals : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No benchmark is called ${unknown}: try ${Object.keys(PARTS)}`);

const [browser, server] = await Promise.all([launchChromium(), startServer()]);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
try {
  const queue = names.flatMap((name) => PARTS[name].map((bench) => ({ name, bench })));
  const end = Date.now() + minutes * 60_000;
  const missed = [];
  for (const [index, { name, bench }] of queue.entries()) {
    // What one part leaves of its time goes to those after it.
    const shares = queue.slice(index).reduce((sum, { bench }) => sum + bench.share, 0);
    const began = Date.now();
    const deadline = began + ((end - began) * bench.share) / shares;
    const samples = await measureRounds(bench, browser, server.address, deadline);
    const seconds = Math.round((Date.now() - began) / 1000);
    console.log(`\n${name}: ${samples.length} of ${bench.rounds} rounds in ${seconds} s`);
    const figures = bench.figures(samples);
    figures.forEach(printFigure);
    missed.push(...figures.filter(missesBudget));
  }
  console.log(`\nBudgets missed: ${missed.length}`);
  missed.forEach(printFigure);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
