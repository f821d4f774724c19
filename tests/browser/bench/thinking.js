// How long the engine keeps a player waiting in the browser: Perfect, a hint and a review.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAMS, START, after, cli, until } from "../support/programs.js";
import { MEMORY_BUDGETS, wasmMemory } from "../support/weight.js";
import { phone, pooled, trace } from "./probe.js";

/**
 * A fair player's move.
 * @param {{ counts: number[], side: string }} position
 * @param {number} seed
 * @returns {number}
 */
function fairMove({ counts, side }, seed, rules = "kalah4") {
  const level = seed % 4 < 2 ? "medium" : "hard";
  const options = ["--rules", rules, "--level", level, "--millis", "0", "--seed", String(seed)];
  return cli("best", ...options, `${counts} ${side}`).move;
}

/**
 * Any legal move.
 * @param {{ counts: number[], side: string }} position
 * @param {number} seed
 */
function randomMove({ counts, side }, seed) {
  const pits = [1, 2, 3, 4, 5, 6].filter((pit) => counts[pit + (side === "S" ? -1 : 6)]);
  return pits[createHash("sha256").update(String(seed)).digest()[0] % pits.length];
}

/**
 * @param {string} rules
 * @param {number} number
 */
function fairStart(rules, number) {
  const program = join(PROGRAMS, "mancala-cli");
  return execFileSync(program, ["starts", "--rules", rules], { encoding: "utf8" }).split("\n")[
    number
  ];
}

/**
 * A round is a game against Perfect. `seconds` are its waits for all moves, and `replies` for those
 * that begin a turn.
 * @param {number} rate How many times the CPU is slowed.
 * @param {number} rounds
 * @returns {import("./figures.js").Bench<Record<"seconds" | "replies" | "tasks" | "memory", number[]>>}
 */
export const perfect = (rate, rounds, rules = "kalah4") => ({
  rounds,
  share: 5,
  async measure(browser, address, game) {
    // A new tab for each game: its tables are empty, and it has no earlier page to collect.
    const { me, probe, close } = await phone(browser, rate);
    await me.visit(`${address}?play=perfect&rules=${rules}&first=${game % 2 ? "me" : "computer"}`);
    await me.aim("undo").then(probe);
    const mine = new Set();
    const { tasks } = await trace(browser, me.page, async () => {
      for (let board = await me.turn(); !board.over; board = await me.turn()) {
        mine.add((await probe()).savedAt.length);
        await me.sow(`south-${fairMove({ counts: board.counts, side: "S" }, game, rules)}`);
      }
    });
    const [{ savedAt }, memory] = [await probe(), await wasmMemory(me)];
    const [seconds, replies] = /** @type {number[][]} */ ([[], []]);
    for (let ply = 1; ply < savedAt.length; ply++) {
      if (mine.has(ply)) continue;
      const wait = (savedAt[ply] - savedAt[ply - 1]) / 1000;
      seconds.push(wait);
      // Within a chain the game waits half a second on purpose, which hides the thinking.
      if (ply === 1 || mine.has(ply - 1)) replies.push(wait);
    }
    await close();
    return { seconds, replies, tasks, memory: [memory] };
  },
  figures(games) {
    const of = pooled(games);
    const isSlowed = rate > 1;
    return [
      {
        what: "median move that begins a turn",
        value: of("replies", 0.5),
        unit: "s",
        budget: isSlowed ? undefined : 0.3,
      },
      { what: "median of all moves", value: of("seconds", 0.5), unit: "s" },
      {
        what: "p99 of all moves",
        value: of("seconds", 0.99),
        unit: "s",
        budget: isSlowed ? 6 : 2,
      },
      { what: "longest task", value: of("tasks", 1), unit: "ms", budget: 50 },
      { what: "wasm memory", value: of("memory", 1), unit: "MB", budget: MEMORY_BUDGETS.perfect },
    ].map((figure) => ({ ...figure, what: `Perfect, ${rules}, CPU / ${rate}, ${figure.what}` }));
  },
});

/**
 * A round is the review of a game between friends, so with nothing learned during it, and a hint in
 * one of its first positions.
 * @param {number} randomMoves How many moves are played at random first. The table of openings
 *   favours those that the levels play, and a person may play any.
 * @returns {import("./figures.js").Bench<Record<"review" | "exact" | "memory" | "hint", number>>}
 */
export const coach = (randomMoves, rules = "kalah4") => ({
  rounds: 11,
  share: 3,
  async measure(browser, address, game) {
    const start = rules === "kalah4" ? START : fairStart(rules, game);
    let moves = "";
    for (let at = after(moves, start, rules); at.side !== "-"; at = after(moves, start, rules)) {
      const seed = 100 * moves.length + game;
      moves += moves.length < randomMoves ? randomMove(at, seed) : fairMove(at, seed, rules);
    }
    const { me, probe, close } = await phone(browser, 1);
    const link = `${address}?play=friend&rules=${rules}`;
    await me.visit(start === START ? link : `${link}&position=${start.replace(" ", "+")}`);
    for (const pit of moves) {
      const { playable } = await me.turn();
      await me.page.keyboard.press(pit);
      await me.settle();
      if (!playable.some((id) => id.endsWith(pit))) throw new Error(`${moves} went astray`);
    }
    await me.page.evaluate("watchChanges()");
    await me.press("review");
    // A worker that is thinking speaks at least once a second.
    await until(
      "the review to end",
      async () => (await probe()).thoughtAt === (await sleep(1500).then(probe)).thoughtAt,
    );
    const [{ tappedAt, changedAt }, memory] = [await probe(), await wasmMemory(me)];
    const [known, all] =
      (await me.element("chart").getAttribute("aria-label"))?.match(/\d+/g) ?? [];
    // The last position is a value but no move.
    const exact = (100 * (Number(known) - 1)) / (Number(all) - 1);

    const { counts, side } = after(
      moves.slice(0, Math.min(2 * (game % 11), moves.length - 1)),
      start,
      rules,
    );
    await me.visit(`${link}&position=${counts}+${side}`);
    const place = await me.aim("hint");
    const asked = Date.now();
    await me.tap(...place);
    await until("the hint", () => me.page.locator('[data-seeds][aria-label*="Best move"]').count());
    const hint = (Date.now() - asked) / 1000;
    await close();
    return { review: (changedAt - tappedAt) / 1000, exact, memory, hint };
  },
  figures(games) {
    const of = pooled(games);
    return [
      { what: "Review, median", value: of("review", 0.5), unit: "s", budget: 3 },
      { what: "Review, slowest", value: of("review", 1), unit: "s" },
      {
        what: "Review, exact values, median",
        value: of("exact", 0.5),
        unit: "%",
        budget: 80,
        isMoreBetter: true,
      },
      {
        what: "Review, exact values, fewest",
        value: of("exact", 0),
        unit: "%",
        isMoreBetter: true,
      },
      {
        what: "Review, wasm memory",
        value: of("memory", 1),
        unit: "MB",
        budget: MEMORY_BUDGETS.review,
      },
      { what: "Hint, median", value: of("hint", 0.5), unit: "s" },
      { what: "Hint, slowest", value: of("hint", 1), unit: "s", budget: 1.2 },
    ].map((figure) => ({
      ...figure,
      what: `${figure.what}, ${rules}${randomMoves ? ", random opening" : ""}`,
    }));
  },
});
