// One browser profile goes from the release to today's version, back, and forward again with an old
// tab left open. Each version adds to what the player has, and must show all that the other left.
// The test reads only the screen, so the saves may gain keys and fields.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Client, positionOf } from "../support/client.js";
import { deployment } from "../support/deployment.js";
import { until } from "../support/programs.js";
import { RELEASE, TODAY } from "../support/release.js";

const { address, deploy, runs, visitorOf } = await deployment();

/** @typedef {import("../support/player.js").Player} Player */

/** All that the player has made so far, as the test saw it happen. */
const made = {
  /** The board of the unfinished game against the computer. @type {number[]} */
  game: [],
  /** The last board of each finished game, the newest first. @type {number[][]} */
  history: [],
  /** Games won, lost and drawn, by their row in the statistics. */
  tallies: { "tally-easy-kalah3": [0, 0, 0], "tally-online": [0, 0, 0] },
  /** The opponent in each unfinished online game. @type {Client[]} */
  opponents: [],
  lessons: 0,
};

/**
 * Closes sheets and leaves activities, until the offline game is in front.
 * @param {Player} me
 */
function returnToGame(me) {
  return until("the offline game", async () => {
    for (const way of ["close", "back", "leave"]) {
      if (await me.reachable(way).count()) return me.press(way);
    }
    return me.reachable("learn").count();
  });
}

/** @param {Player} me */
async function beginGame(me) {
  await me.press("new-game", "tab-computer", "level-easy", "first-me", "rules", "seeds-3");
  await me.press("done", "start");
  await me.sees([3, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 3, 3, 0]);
  await me.sow("south-1");
  made.game = (await me.turn()).counts;
}

/**
 * Finishes the game that was begun earlier, and begins the next.
 * @param {Player} me
 */
async function finishGame(me) {
  const counts = await me.playOut();
  const margin = counts[6] - counts[13];
  made.tallies["tally-easy-kalah3"][margin > 0 ? 0 : margin < 0 ? 1 : 2]++;
  made.history.unshift(counts);
  await beginGame(me);
}

/**
 * Makes one move online, and has the opponent reply. Returns the board.
 * @param {Player} me
 * @param {Client} opponent
 */
async function exchangeMoves(me, opponent) {
  const { record } = await opponent.room();
  await me.sow((await me.turn()).playable[0]);
  await opponent.room((room) => room.record !== record);
  while (await opponent.move());
  const { counts } = positionOf(await opponent.room());
  await me.sees(counts);
  return counts;
}

/** @param {Player} me */
async function inviteOpponent(me) {
  await me.press("new-game", "tab-online", "rules", "seeds-4", "done", "create-invite");
  const opponent = await new Client().connect(address);
  opponent.send(`join ${opponent.secret} ${await me.text("invite-code")}`);
  await me.waitForNo("invite-code");
  return opponent;
}

/**
 * Resigns one online game, and leaves another unfinished.
 * @param {Player} me
 */
async function playOnline(me) {
  const winner = await inviteOpponent(me);
  made.history.unshift(await exchangeMoves(me, winner));
  await me.press("resign", "confirm");
  await me.waitFor("result");
  made.tallies["tally-online"][1]++;
  winner.close();
  await returnToGame(me);

  const opponent = await inviteOpponent(me);
  made.opponents.push(opponent);
  await exchangeMoves(me, opponent);
  await returnToGame(me);
}

/** @param {Player} me */
async function solveLesson(me) {
  await me.press("learn", "tutorial");
  await me.waitFor("status", RegExp(`^${made.lessons + 1}/`));
  await me.solve();
  made.lessons++;
  await returnToGame(me);
}

/** @param {Player} me */
async function checkResults(me) {
  await me.press("menu");
  assert.equal(await me.element("sound").getAttribute("aria-pressed"), "false");
  await me.press("statistics");
  for (const [id, tally] of Object.entries(made.tallies)) {
    assert(await me.has(id), `${id} is not in the statistics`);
    assert.deepEqual((await me.text(id)).match(/\d+/g)?.map(Number), tally, id);
  }
  await returnToGame(me);

  await me.press("learn");
  const tutorial = await me.label("tutorial");
  assert.match(tutorial, RegExp(`\\b${made.lessons} of `));
  await me.press("history");
  await me.waitFor("history-sheet");
  const rows = await me.page.locator('button[data-id^="game-"]').count();
  assert.equal(rows, made.history.length, "games in the history");
  await returnToGame(me);
}

/**
 * Opens each game of the history.
 * @param {Player} me
 */
async function checkReviews(me) {
  for (const [index, counts] of made.history.entries()) {
    await me.press("learn", "history", `game-${index + 1}`);
    await me.sees(counts);
    await returnToGame(me);
  }
}

/**
 * Returns to each online game, and moves in it, which only the seat's secret can do.
 * @param {Player} me
 */
async function checkSeats(me) {
  for (const opponent of made.opponents) {
    const room = await opponent.room();
    await me.press("new-game", "tab-online");
    await me.waitFor("create-invite");
    const row = me.page.locator(`[data-id^="resume-"][aria-label*="${room.code}"]`);
    assert.equal(await row.count(), 1, `the seat in ${room.code}`);
    await me.press((await row.getAttribute("data-id")) ?? "");
    await me.sees(positionOf(room).counts);
    await exchangeMoves(me, opponent);
    await returnToGame(me);
  }
}

/** @param {Player} me */
async function checkNoDamage(me) {
  const keys = await me.page.evaluate(() => Object.keys(localStorage));
  assert.doesNotMatch(keys.join(" "), /damaged/);
}

/** @param {Player} me */
async function checkAll(me) {
  await checkNoDamage(me);
  await returnToGame(me);
  await me.sees(made.game);
  await checkResults(me);
  await checkSeats(me);
}

/** @param {Player} me */
async function addToAll(me) {
  await finishGame(me);
  await playOnline(me);
  await solveLesson(me);
}

/**
 * Deploys a version, and takes it through the service worker and the Update button.
 * @param {Player} me
 * @param {import("../support/release.js").Version} version
 */
async function switchTo(me, version) {
  deploy(version);
  await me.update();
  assert(await runs(me, version));
}

test("an update, a rollback and an old tab lose no game, result or seat", async (t) => {
  t.after(() => made.opponents.forEach((opponent) => opponent.close()));
  const me = await visitorOf(RELEASE);
  await me.press("menu", "sound", "close");
  await beginGame(me);
  await addToAll(me);

  for (const version of [TODAY, RELEASE]) {
    await switchTo(me, version);
    await checkAll(me);
    await addToAll(me);
  }

  const oldTab = await me.openTab(address);
  await switchTo(me, TODAY);
  await checkAll(me);
  // The tabs take turns, so that each writes over what the other has just saved.
  await playOnline(me);
  await finishGame(oldTab);
  await solveLesson(me);
  await playOnline(oldTab);
  await checkAll(oldTab);
  assert(await runs(oldTab, RELEASE));
  await oldTab.page.close();

  await me.reload();
  await checkAll(me);
  await checkReviews(me);
});

test("a game from a fair start is played on by the release, and is still fair afterwards", async () => {
  const me = await visitorOf(TODAY);
  await me.press("new-game", "tab-friend", "fair-start", "start");
  await me.waitFor("south-player", /Fair start/);
  await me.playOut();
  await me.press("rematch");
  await me.waitFor("detail", /sides swapped/);
  const { counts } = await me.turn();

  await switchTo(me, RELEASE);
  await me.sees(counts);
  await me.sow((await me.turn()).playable[0]);
  const played = (await me.turn()).counts;

  await switchTo(me, TODAY);
  await me.sees(played);
  await me.waitFor("south-player", /Fair start/);
  await me.press("undo");
  await me.sees(counts);
  await checkNoDamage(me);
});

test("saves that hold the other games are left alone by the release", async () => {
  const me = await visitorOf(TODAY);
  await me.press("new-game", "game", "game-avalanche", "start");
  await me.playOut();
  await me.press("new-game", "game", "game-oware", "start");
  await me.playOut(2);
  const { counts } = await me.turn();

  await switchTo(me, RELEASE);
  await me.playOut();

  await switchTo(me, TODAY);
  await me.sees(counts);
  await me.press("menu", "statistics");
  await me.waitFor("tally-easy-avalanche4");
  await me.waitFor("tally-easy", /1 /);
  await me.press("close", "close", "learn", "history");
  assert.match(await me.label("game-1"), /Avalanche/);
  await checkNoDamage(me);
});
