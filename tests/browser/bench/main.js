// Measures the latest release's site and today's in turn. scripts/bench.sh runs it.
// Usage: main.js [--minutes N] [load|pixels|frames|tasks|memory|perfect|coach]...

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { launchChromium } from "../support/player.js";
import { startServer } from "../support/programs.js";
import { RELEASE, TODAY } from "../support/release.js";
import { compare, measureInTurn, printComparison } from "./compare.js";
import { frames, idle, tasks } from "./frames.js";
import { load, memory, memoryByLevel } from "./lightness.js";
import { pixels } from "./pixels.js";
import { siteSize } from "./site.js";
import { coach, perfect } from "./thinking.js";

/** The folder that is served at each address. @type {Map<string, string>} */
const folders = new Map();

/** @type {Record<string, import("./compare.js").Bench<any>[]>} */
const PARTS = {
  load: [siteSize(folders), load],
  memory: [memoryByLevel, memory],
  coach: [coach(0), coach(6)],
  pixels: [pixels],
  tasks: [tasks],
  perfect: [perfect(1, 16), perfect(4, 12)],
  // Last, because its short rounds can end the run on time.
  frames: [idle, frames],
};

const { values, positionals } = parseArgs({
  options: { minutes: { type: "string", default: "14" } },
  allowPositionals: true,
});
const minutes = Number(values.minutes);
if (!(minutes >= 0)) throw new Error(`--minutes takes a number, not "${values.minutes}"`);
const names = positionals.length ? positionals : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`No benchmark is called ${unknown}: try ${Object.keys(PARTS)}`);

const [browser, ...servers] = await Promise.all([
  launchChromium(),
  ...[RELEASE, TODAY].map(({ site }) => startServer(["--web", site])),
]);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
try {
  const addresses = servers.map(({ address }) => address);
  [RELEASE, TODAY].forEach(({ site }, index) => folders.set(addresses[index], site));
  const queue = names.flatMap((name) => PARTS[name].map((bench) => ({ name, bench })));
  const end = Date.now() + minutes * 60_000;
  const worse = [];
  for (const [index, { name, bench }] of queue.entries()) {
    // What one part leaves of its time goes to those after it.
    const shares = queue.slice(index).reduce((sum, { bench }) => sum + bench.share, 0);
    const began = Date.now();
    const deadline = began + ((end - began) * bench.share) / shares;
    const [then, now] = await measureInTurn(bench, browser, addresses, deadline);
    const seconds = Math.round((Date.now() - began) / 1000);
    const rows = compare(bench, then, now);
    const title = `${name}: ${now.length} of ${bench.rounds} rounds in ${seconds} s`;
    printComparison(title, [RELEASE.name, TODAY.name], rows);
    worse.push(...rows.filter(({ verdict }) => verdict.startsWith("WORSE")));
  }
  console.log(`\nFigures worse than ${RELEASE.name}'s, beyond the noise: ${worse.length}`);
  for (const { now, verdict } of worse) console.log(`  ${verdict} ${now.what}`);
} finally {
  await Promise.all([browser.close(), ...servers.map((server) => server.stop())]);
}
