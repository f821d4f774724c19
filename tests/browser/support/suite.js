// One server and one Chromium for a file of tests, and players who must end without an error.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launchChromium, newPlayer } from "./player.js";
import { SITE, startServer } from "./programs.js";

/** @param {string[]} serverFlags */
export async function suite(...serverFlags) {
  const [server, browser] = await Promise.all([
    startServer(serverFlags.includes("--web") ? serverFlags : ["--web", SITE, ...serverFlags]),
    launchChromium(),
  ]);
  /** @type {import("./player.js").Player[]} */
  const players = [];
  afterEach(async () => {
    const leaving = players.splice(0);
    await Promise.all(leaving.map((player) => player.page.context().close()));
    assert.deepEqual(
      leaving.flatMap((player) => player.errors),
      [],
    );
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  /** @param {Parameters<typeof newPlayer>[1]} [options] */
  async function player(options) {
    players.push(await newPlayer(browser, options));
    return players[players.length - 1];
  }

  /**
   * @param {string} link
   * @param {Parameters<typeof newPlayer>[1]} [options]
   */
  async function visitor(link = "", options) {
    return (await player(options)).visit(new URL(link, server.address).href);
  }

  return { address: server.address, player, visitor };
}

/** South is to play pit 6, which ends the game 25 to 23. */
export const LAST_MOVE = "position=0,0,0,0,0,1,24,1,0,0,0,0,0,22+S";

/** For a test that is long and rarely breaks. */
export const LONG = { skip: !process.env.MANCALA_FULL && "long: run by ./build.sh test --full" };
