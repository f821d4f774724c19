// The desktop game on a virtual display, played through xdotool and watched through its saves.

import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { PATIENCE, PROGRAMS, savedMoves, scratch, start } from "./programs.js";

export async function startDisplay() {
  const flags = ["-displayfd", "1", "-screen", "0", "1000x640x24", "-nolisten", "tcp", "-noreset"];
  const server = start("Xvfb", flags);
  return { ...server, name: `:${await server.firstLine()}` };
}

/**
 * @param {{ name: string }} display
 * @param {{ link?: string, data?: string, programs?: string, env?: NodeJS.ProcessEnv }} options
 */
export async function startDesktop(
  display,
  { link, data = scratch(), programs = PROGRAMS, env = {} } = {},
) {
  env = { ...process.env, DISPLAY: display.name, MANCALA_DATA: data, LANGUAGE: "en", ...env };
  const game = start(join(programs, "mancala"), link ? [link] : [], { env, cwd: scratch() });
  /** @param {(string | number)[]} words */
  const xdotool = async (...words) =>
    (
      await promisify(execFile)("xdotool", words.map(String), { env, timeout: PATIENCE })
    ).stdout.trim();
  const window = await xdotool("search", "--sync", "--onlyvisible", "--name", "^Mancala$");
  // With no window manager, the keyboard goes to whatever is under the pointer.
  await xdotool("mousemove", "--window", window, 2, 2);
  const save = join(data, "game.txt");
  return {
    ...game,
    data,
    /** @param {string[]} keys */
    keys: (...keys) => xdotool("key", ...keys),
    /** @param {readonly [number, number]} point */
    click: ([x, y]) =>
      xdotool("mousemove", "--window", window, Math.round(x), Math.round(y), "click", 1),
    moves: () => (existsSync(save) ? savedMoves(readFileSync(save, "utf8")) : undefined),
  };
}

/** A data folder whose settings, made by the web game, switch the animation off.
 * @param {import("./player.js").Player} player
 */
export async function stillSettings(player) {
  await player.press("menu", "speed-off", "close");
  const data = scratch();
  writeFileSync(join(data, "settings.txt"), await player.saved("settings"));
  return data;
}
