// Usage: node tests/browser/bench/main.js [load|frames|tasks|memory|perfect|coach]...

import { cpus } from "node:os";
import { launchChromium } from "../support/player.js";
import { startServer } from "../support/programs.js";
import { frames, load, memory, tasks } from "./lightness.js";
import { coach, perfect } from "./thinking.js";

/** @type {Record<string, import("./lightness.js").Bench>} */
const BENCHES = { load, frames, tasks, memory, perfect, coach };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const unknown = names.find((name) => !(name in BENCHES));
if (unknown) throw new Error(`No benchmark is called ${unknown}: try ${Object.keys(BENCHES)}`);

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
try {
  for (const name of names) await BENCHES[name](browser, server.address);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
