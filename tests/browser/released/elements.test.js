// Scripts find the game's widgets by `data-id`. The same walks are taken through both versions, and
// each screen must still have every id that the release showed on it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, positionOf } from "../support/client.js";
import { deployment } from "../support/deployment.js";
import { until } from "../support/programs.js";
import { RELEASE, TODAY } from "../support/release.js";
import { LAST_MOVE } from "../support/suite.js";

const { address, visitorOf } = await deployment("--claim-seconds", "1");

/** @typedef {import("../support/player.js").Player} Player */
/**
 * The id to press or the thing to do, and then an id that shows that the next screen has come.
 * @typedef {[string | ((me: Player) => Promise<unknown>), string]} Step
 */

/** Shared games with a move that gives the win away, and with one that only costs seeds. */
const TURNED = "kalah4.2_0_3_1_0_2_19_1_2_0_3_1_0_14_S.1465223416";
const COSTLY = "kalah4.2_0_3_1_0_2_30_1_2_0_3_1_0_3_S.1465223416";

const look = async () => {};

/** @param {Player} me */
async function friendJoins(me) {
  const friend = await new Client().connect(address);
  friend.send(`join ${friend.secret} ${await me.text("invite-code")}`);
  await friend.room();
  me.page.on("close", () => friend.close());
}

/**
 * Brings an opponent to a quick match, who never moves.
 * @param {Player} me
 */
async function idlerJoins(me) {
  const idler = new Client();
  me.page.on("close", () => idler.close());
  (await idler.connect(address)).send(`quick ${idler.secret}`);
  const room = await idler.room();
  // Pit 1 gives no extra turn, so the idler is to move after it.
  if (positionOf(room).side !== room.side) await me.sow((await me.turn()).playable[0]);
}

/** Each walk starts from a link, in a fresh profile. @type {Record<string, [string, ...Step[]]>} */
const WALKS = {
  "a first visit and the new-game sheet": [
    "",
    [look, "tutorial-offer"],
    ["new-game", "level-easy"],
    ["tab-friend", "face-to-face"],
    ["tab-online", "create-invite"],
    ["rules", "seeds-3"],
  ],
  "the menu and the statistics": ["?play=friend", ["menu", "help"], ["statistics", "tally-easy"]],
  "the help": ["", ["learn", "tutorial"], ["help", "help-sheet"]],
  "the question before a game is dropped": [
    "?play=friend",
    ["south-1", "undo"],
    ["new-game", "start"],
    ["start", "confirm"],
  ],
  "the end of a game, and its review": [
    `?play=easy&${LAST_MOVE}`,
    ["south-6", "result"],
    ["learn", "history"],
    ["history", "game-1"],
    ["game-1", "chart"],
    ["share", "game-link"],
  ],
  "a game that turned": [`?game=${TURNED}`, [look, "turning-point"]],
  "a game with a costly move": [`?game=${COSTLY}`, [look, "costliest"]],
  "the lessons": [
    "",
    ["tutorial-offer", "skip"],
    ["south-2", "try-again"],
    ["try-again", "skip"],
    [(me) => me.solve(), "next"],
    [(me) => me.press("next", "skip", "skip", "skip", "skip").then(() => me.solve()), "finish"],
  ],
  "a puzzle": ["", ["learn", "daily-puzzle"], ["daily-puzzle", "restart"]],
  "setting up a position": [
    "",
    ["learn", "analysis"],
    ["analysis", "edit"],
    ["edit", "add-seed"],
    ["type", "position-text"],
  ],
  "the lines of an analysis": [`?${LAST_MOVE}`, ["lines", "lines-sheet-1"]],
  "the queue": ["?play=quick", [look, "queue"], ["cancel", "quick-match"]],
  "a long wait, and a quick match against an idler": [
    "?play=quick",
    [look, "play-computer"],
    [idlerJoins, "claim"],
    ["claim", "result"],
  ],
  "an invite with no network": [
    "",
    [(me) => me.page.context().setOffline(true), "new-game"],
    [(me) => me.press("new-game", "tab-online", "create-invite"), "entering"],
  ],
  "an online game": [
    "?play=invite",
    [look, "invite-code"],
    [friendJoins, "resign"],
    ["resign", "confirm"],
    ["confirm", "result"],
    ["carry", "seat-link"],
  ],
};

/** @param {Player} me */
async function idsOnScreen(me) {
  const ids = await me.page
    .locator("[data-id]:not([inert])")
    .evaluateAll((nodes) => nodes.map((node) => node.getAttribute("data-id")));
  // A passing `note` stands in the place of `detail`.
  return ids.map((id) => (id === "note" ? "detail" : id));
}

/**
 * Takes a walk, and returns the ids on each of its screens.
 * @param {import("../support/release.js").Version} version
 * @param {[string, ...Step[]]} walk
 */
async function screensOf(version, [link, ...steps]) {
  const me = await visitorOf(version, link, { serviceWorkers: "block" });
  const screens = [];
  for (const [action, sign] of steps) {
    await (typeof action === "string" ? me.press(action) : action(me));
    await until(`${sign} in ${version.name}`, () => me.reachable(sign).count());
    await me.settle();
    screens.push(await idsOnScreen(me));
  }
  await me.page.close();
  return screens;
}

for (const [name, walk] of Object.entries(WALKS)) {
  test(`no data-id is gone from ${name}`, async () => {
    const [then, now] = [await screensOf(RELEASE, walk), await screensOf(TODAY, walk)];
    const gone = then.flatMap((ids, screen) =>
      ids.filter((id) => !now[screen].includes(id)).map((id) => `${id}, after step ${screen + 1}`),
    );
    assert.deepEqual(gone, []);
  });
}
