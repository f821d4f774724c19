// The desktop game on a virtual display, played through xdotool and watched through its saves.

import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { watch } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { LOOK_MILLIS } from "./player.js";
import { PATIENCE, PROGRAMS, savedMoves, scratch, start, until } from "./programs.js";

export async function startDisplay() {
  const flags = ["-displayfd", "1", "-screen", "0", "1000x640x24", "-nolisten", "tcp", "-noreset"];
  const folder = scratch();
  const server = start("Xvfb", [...flags, "-fbdir", folder]);
  const pixels = () => new Uint32Array(readFileSync(join(folder, "Xvfb_screen0")).buffer);
  return {
    ...server,
    name: `:${await server.firstLine()}`,
    /** Waits for a board: nothing else here has so many colours. */
    drawn: () =>
      until("a picture", () => new Set(pixels().filter((_, at) => at % 7 === 0)).size > 1200),
  };
}

/**
 * Waits for a window with this title, and gives it the keyboard.
 * @param {{ name: string }} display
 * @param {string} title
 */
export async function windowOn(display, title) {
  const options = { env: { ...process.env, DISPLAY: display.name }, timeout: PATIENCE };
  /** @param {(string | number)[]} words */
  const xdotool = async (...words) =>
    (await promisify(execFile)("xdotool", words.map(String), options)).stdout;
  const find = () => xdotool("search", "--onlyvisible", "--name", title).catch(() => "");
  const id = parseInt(await until(`a window called ${title}`, find));
  await xdotool("windowfocus", id);
  return {
    /** @param {string[]} keys */
    keys: (...keys) => xdotool("key", ...keys),
    /**
     * Looks for a moment first, as `Player.aim` does.
     * @param {readonly [number, number]} point
     */
    async click([x, y]) {
      await sleep(LOOK_MILLIS);
      await xdotool("mousemove", "--window", id, Math.round(x), Math.round(y), "click", 1);
    },
  };
}

/**
 * @param {Awaited<ReturnType<typeof startDisplay>>} display
 * @param {{ link?: string, data?: string, programs?: string, env?: NodeJS.ProcessEnv }} options
 */
export async function startDesktop(
  display,
  { link, data = scratch(), programs = PROGRAMS, env = {} } = {},
) {
  env = { ...process.env, DISPLAY: display.name, MANCALA_DATA: data, LANGUAGE: "en", ...env };
  const game = start(join(programs, "mancala"), link ? [link] : [], { env, cwd: scratch() });
  const window = await windowOn(display, "^Mancala$");
  await display.drawn();
  const save = join(data, "game.txt");
  return {
    ...game,
    ...window,
    moves: () => (existsSync(save) ? savedMoves(readFileSync(save, "utf8")) : undefined),
    /** Waits until the game has begun to write a save. */
    async nextDraft() {
      for await (const { filename } of watch(data, { signal: AbortSignal.timeout(PATIENCE) })) {
        if (filename?.endsWith("-draft")) return;
      }
    },
  };
}

/**
 * A data folder whose settings, made by the web game, switch the animation off.
 * @param {import("./player.js").Player} player
 */
export async function stillSettings(player) {
  await player.press("menu", "speed-off", "close");
  const data = scratch();
  writeFileSync(join(data, "settings.txt"), await player.saved("settings"));
  return data;
}
