// The real game under the browser's Back, Forward and reload, in two tabs, and under a hasty finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { after, until } from "./support/programs.js";
import { LONG, LAST_MOVE, suite } from "./support/suite.js";

const { address, player, visitor } = await suite();

/** @typedef {import("./support/player.js").Player} Player */

/**
 * Presses the browser's Back or Forward, once the history has caught up with the game.
 * @param {Player} me
 * @param {number} from The depth that the game is at.
 * @param {number} steps
 */
async function travel(me, from, steps) {
  await until(`depth ${from}`, () => me.page.evaluate(`history.state?.mancalaDepth === ${from}`));
  await me.page.evaluate((steps) => history.go(steps), steps);
}

/**
 * Taps twice, 130 ms apart by the touches' own clock, however slowly this machine delivers them.
 * @param {Player} me
 * @param {string} id
 */
async function doubleTap(me, id) {
  const [x, y] = await me.aim(id);
  const devtools = await me.page.context().newCDPSession(me.page);
  const start = Date.now();
  for (const [index, millis] of [0, 40, 130, 170].entries()) {
    await devtools.send("Input.dispatchTouchEvent", {
      type: index % 2 ? "touchEnd" : "touchStart",
      touchPoints: index % 2 ? [] : [{ x, y }],
      timestamp: (start + millis) / 1000,
    });
  }
  await me.settle();
}

test("Back leaves a lesson, then its sheet, and only then the site; Forward returns", async () => {
  const me = await player();
  await me.page.goto(`${address}healthz`);
  await me.visit(address);
  await me.press("learn", "tutorial");
  await travel(me, 2, -1);
  await me.waitFor("learn-sheet");
  await travel(me, 1, 1);
  await me.waitFor("status", /1\/6/);
  await me.reload();
  await me.waitFor("status", /1\/6/);
  await travel(me, 2, -1);
  await me.waitFor("learn-sheet");
  await travel(me, 1, -1);
  await me.waitForNo("learn-sheet");
  await travel(me, 0, -1);
  await me.page.waitForURL(/healthz/);
});

test("a sheet closed by its cross leaves no step behind for Back", async () => {
  const me = await player();
  await me.page.goto(`${address}healthz`);
  await me.visit(`${address}?play=friend`);
  await me.press("menu", "help", "close", "close");
  await travel(me, 0, -1);
  await me.page.waitForURL(/healthz/);
});

test("a shared game outlasts a reload, and Back leads from it to the player's own", async () => {
  const me = await visitor("?game=kalah4.S.3625&move=3");
  await me.reload();
  await me.sees(after("36").counts);
  await travel(me, 1, -1);
  await me.waitFor("undo");
});

test("Back in a quick match asks, and a second Back returns to the match", LONG, async () => {
  const [me, other] = [await visitor("?play=quick"), await visitor("?play=quick")];
  for (const player of [me, other]) {
    await player.waitFor("resign");
    await player.waitForNo("queue");
  }
  await travel(me, 1, -1);
  await me.waitFor("confirm");
  await travel(me, 2, -1);
  await me.waitForNo("confirm");
  await me.press("leave", "confirm");
  await other.waitFor("result", /Game aborted/);
});

test("a tab takes up the game that another has played on", async () => {
  const first = await visitor("?play=friend");
  const second = await first.openTab(address);
  await second.sow("south-1");
  await second.page.close();
  await first.sees(after("1").counts);
  await first.sow("north-2");
  assert.equal(await first.moves(), "12");
});

test("two tabs on two online games each reload their own", async () => {
  const first = await visitor("?play=invite");
  const code = await first.text("invite-code");
  const second = await first.openTab(`${address}?play=invite&rules=kalah5`);
  await second.waitFor("invite-code");
  await first.reload();
  assert.equal(await first.text("invite-code"), code);
});

test("a double tap on Rematch sows nothing, and one on Undo takes back one move", async () => {
  const me = await visitor(`?play=friend&${LAST_MOVE}`, { means: "touch" });
  await me.sow("south-6");
  await doubleTap(me, "rematch");
  assert.equal(await me.moves(), "");
  await me.sow("north-1");
  await me.sow("south-1");
  await doubleTap(me, "undo");
  assert.equal(await me.moves(), "1");
});

test("Space and End scroll the help", async () => {
  const me = await visitor();
  await me.press("menu", "help");
  await me.page.keyboard.press("Space");
  const afterSpace = await until("a page's scroll", () => me.sheetOffset());
  await me.page.keyboard.press("End");
  await until("the end", async () => (await me.sheetOffset()) > afterSpace);
});

test("a key is not undone by the browser's late report of the scroll before it", async () => {
  const me = await visitor();
  await me.press("menu", "help");
  await me.page.locator(".scroller").evaluate((node) => {
    document.activeElement?.dispatchEvent(
      new KeyboardEvent("keydown", { key: "End", bubbles: true }),
    );
    node.dispatchEvent(new Event("scroll"));
  });
  await until("the end", () => me.sheetOffset());
});
