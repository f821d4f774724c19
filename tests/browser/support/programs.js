// The project's programs, as the tests run them. Everything started here ends with the process.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "dist/web");
export const PROGRAMS = process.env.MANCALA_PROGRAMS ?? join(ROOT, "target/debug");
/** Generous, because only a failure waits this long and the machine may be busy. */
export const PATIENCE = Number(process.env.MANCALA_PATIENCE ?? 90) * 1000;

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
const scratchRoot = mkdtempSync(join(tmpdir(), "mancala-test-"));
process.on("exit", () => {
  running.forEach((child) => child.kill());
  rmSync(scratchRoot, { recursive: true, force: true, maxRetries: 3 });
});

export function scratch() {
  return mkdtempSync(join(scratchRoot, "folder-"));
}

/**
 * @param {string} program
 * @param {string[]} flags
 * @param {import("node:child_process").SpawnOptionsWithoutStdio} options
 */
export function start(program, flags, options = {}) {
  const child = spawn(program, flags, options);
  running.add(child);
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const ended = once(child, "close").finally(() => running.delete(child));
  const lines = createInterface(child.stdout);
  const line = new Promise((resolve) => lines.once("line", resolve));
  return {
    pid: child.pid,
    log: () => log,
    /** @returns {Promise<string>} */
    firstLine: () =>
      Promise.race([line, ended.then(() => Promise.reject(new Error(`${program}: ${log}`)))]),
    /** @param {NodeJS.Signals} signal */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await ended;
    },
  };
}

/** @param {string[]} flags */
export async function startServer(flags = ["--web", SITE], folder = PROGRAMS) {
  const common = flags.includes("--listen") ? [] : ["--listen", "127.0.0.1:0"];
  if (!flags.includes("--database")) common.push("--database", `sqlite:${scratch()}/rooms.db`);
  const server = start(join(folder, "mancala-server"), [...common, ...flags], { cwd: scratch() });
  return { ...server, address: `${await server.firstLine()}/` };
}

/** @param {string[]} words */
export function cli(...words) {
  const program = join(PROGRAMS, "mancala-cli");
  return JSON.parse(execFileSync(program, [...words, "--json"], { encoding: "utf8" }));
}

export const START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0 S";

/**
 * The 14 counts after some moves, according to the rules' own tool.
 * @param {Iterable<string | number>} moves
 * @returns {{ counts: number[], side: string }}
 */
export function after(moves, position = START, rules = "kalah4") {
  if (position === START) position = START.replaceAll("4", rules.match(/\d/)?.[0] ?? "4");
  const pits = [...moves].map(String);
  const end = pits.length ? cli("play", "--rules", rules, position, ...pits).position : position;
  const [counts, side] = end.split(" ");
  return { counts: counts.split(",").map(Number), side };
}

/**
 * The mover's pit that is nearest the store and has seeds, from 1 to 6.
 * @param {{ counts: number[], side: string }} position
 */
export function nearestPit({ counts, side }) {
  return (side === "S" ? counts.slice(0, 6) : counts.slice(7, 13)).findLastIndex(Boolean) + 1;
}

/**
 * The moves of a saved offline game, as digits.
 * @param {string} save
 * @returns {string}
 */
export function savedMoves(save) {
  return JSON.parse(save.slice(save.indexOf("\n"))).record.split(".")[2];
}

/**
 * Waits for `probe` to give something true, and returns that.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} probe
 */
export async function until(what, probe) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(25)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}
