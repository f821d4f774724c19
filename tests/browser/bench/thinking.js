// How long the engine keeps a player waiting in the browser: Perfect, a hint and a review.

import { setTimeout as sleep } from "node:timers/promises";
import { after, cli, until } from "../support/programs.js";
import { phone, quantile, report, trace } from "./probe.js";

/**
 * A fair player's move.
 * @param {{ counts: number[], side: string }} position
 * @param {number} seed
 * @returns {number}
 */
function fairMove({ counts, side }, seed) {
  const level = seed % 4 < 2 ? "medium" : "hard";
  return cli("best", "--level", level, "--millis", "0", "--seed", String(seed), `${counts} ${side}`)
    .move;
}

/** @type {import("./lightness.js").Bench} */
export async function perfect(browser, address) {
  for (const [rate, games] of [
    [1, 16],
    [4, 12],
  ]) {
    const [seconds, replies, tasks, memory] = /** @type {number[][]} */ ([[], [], [], []]);
    for (let game = 0; game < games; game++) {
      // A new tab for each game: its tables are empty, and it has no earlier page to collect.
      const { me, probe, close } = await phone(browser, rate);
      await me.visit(`${address}?play=perfect&first=${game % 2 ? "me" : "computer"}`);
      await me.centre("undo").then(probe);
      const mine = new Set();
      const traced = await trace(browser, me.page, async () => {
        for (let board = await me.turn(); !board.over; board = await me.turn()) {
          mine.add((await probe()).savedAt.length);
          await me.sow(`south-${fairMove({ counts: board.counts, side: "S" }, game)}`);
        }
      });
      const { savedAt, memory: bytes } = await probe();
      for (let ply = 1; ply < savedAt.length; ply++) {
        if (mine.has(ply)) continue;
        const wait = (savedAt[ply] - savedAt[ply - 1]) / 1000;
        seconds.push(wait);
        // Within a chain the game waits half a second on purpose, which hides the thinking.
        if (ply === 1 || mine.has(ply - 1)) replies.push(wait);
      }
      tasks.push(quantile(traced.tasks, 1));
      memory.push(bytes / 1e6);
      await close();
    }
    const what = `Perfect, CPU / ${rate}`;
    const median = `${what}, median of ${replies.length} moves that begin a turn`;
    report(median, quantile(replies, 0.5), "s", rate > 1 ? {} : { most: 0.3 });
    report(`${what}, median of all ${seconds.length} moves`, quantile(seconds, 0.5), "s");
    report(`${what}, p99 of all`, quantile(seconds, 0.99), "s", { most: rate > 1 ? 6 : 2 });
    report(`${what}, longest task`, quantile(tasks, 1), "ms", { most: 50 });
    report(`${what}, wasm memory`, quantile(memory, 1), "MB", { most: 48 });
  }
}

/** @type {import("./lightness.js").Bench} */
export async function coach(browser, address) {
  const [reviews, exact, hints] = /** @type {number[][]} */ ([[], [], []]);
  for (let game = 0; game < 11; game++) {
    let moves = "";
    while (after(moves).side !== "-") moves += fairMove(after(moves), 100 * moves.length + game);
    const { me, probe, close } = await phone(browser, 1);
    await me.visit(`${address}?game=kalah4.S.${moves}`);
    await until(
      "the review to end",
      async () => (await probe()).thoughtAt === (await sleep(1000).then(probe)).thoughtAt,
    );
    const { playableAt, thoughtAt } = await probe();
    reviews.push((thoughtAt - playableAt) / 1000);
    const [known, all] =
      (await me.element("chart").getAttribute("aria-label"))?.match(/\d+/g) ?? [];
    // The last position is a value but no move.
    exact.push((100 * (Number(known) - 1)) / (Number(all) - 1));

    const { counts, side } = after(moves.slice(0, 2 * game));
    await me.visit(`${address}?play=friend&position=${counts}+${side}`);
    const asked = Date.now();
    await me.press("hint");
    await until("the hint", () => me.page.locator('[data-seeds][aria-label*="Best move"]').count());
    hints.push((Date.now() - asked) / 1000);
    await close();
  }
  report("Review, median of 11 games", quantile(reviews, 0.5), "s", { most: 10 });
  report("Review, slowest", quantile(reviews, 1), "s");
  report("Review, exact values, median", quantile(exact, 0.5), "%", { least: 80 });
  report("Review, exact values, fewest", quantile(exact, 0), "%");
  report("Hint, median of 11 positions", quantile(hints, 0.5), "s");
  report("Hint, slowest", quantile(hints, 1), "s", { most: 1.2 });
}
