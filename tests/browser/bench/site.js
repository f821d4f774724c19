// The size of a whole site, which a visitor's service worker fetches behind the first load.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../support/programs.js";

/** The pages of rules, and the copies of the front page for previews, are no part of the game. */
const FOR_READERS = /-\w\w\.html$|^(robots|article)\./;
/** A browser takes only one of the two solvers. */
const OTHER_SOLVER = /^plain-solver\./;

/**
 * The KB of the files whose names match, each as it is sent: its brotli copy, if it has one.
 * @param {RegExp} pattern
 */
function kilobytes(pattern) {
  const names = readdirSync(SITE);
  const sent = names
    .filter((name) => pattern.test(name) && !FOR_READERS.test(name) && !OTHER_SOLVER.test(name))
    .map((name) => (names.includes(`${name}.br`) ? `${name}.br` : name));
  return sent.reduce((sum, name) => sum + statSync(join(SITE, name)).size, 0) / 1000;
}

/** @type {import("./figures.js").Bench<{ game: number, icons: number }>} */
export const siteSize = {
  rounds: 1,
  share: 0,
  async measure() {
    const game = kilobytes(/\.(wasm|js|css|html|txt|webmanifest)$/);
    return { game, icons: kilobytes(/\.png$/) };
  },
  figures: ([{ game, icons }]) => [
    { what: "Whole site, brotli", value: game + icons, unit: "KB", budget: 570 },
    { what: "  without its icons", value: game, unit: "KB" },
  ],
};
