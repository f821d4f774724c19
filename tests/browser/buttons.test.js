// Whole games with four arrows, a confirm and a back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { after, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, player } = await suite();

/** @typedef {import("./support/player.js").Player} Player */

/**
 * Opens the menu and closes it, and then plays a game on a wide board, always from its last full pit.
 * @param {Player} me
 * @param {(key: string) => Promise<unknown>} press
 */
async function playByButtons(me, press) {
  /** @param {string} id @param {string[]} keys */
  const steerTo = async (id, ...keys) => {
    for (let presses = 0; (await me.focused()) !== id; presses++) {
      assert(presses < 20, `the arrows stop at ${await me.focused()}, short of ${id}`);
      await press(keys[presses % keys.length]);
    }
  };
  await steerTo("menu", "ArrowRight", "ArrowDown");
  await press("Enter");
  await me.waitFor("menu-sheet");
  await press("Escape");
  await me.waitForNo("menu-sheet");
  await press("ArrowUp");
  // On a low screen the tools stand beside the board.
  if ((await me.focused()) === "learn") await press("ArrowLeft");
  for (let board; !(board = await me.turn()).over;) {
    const [pit, focus] = [board.playable[board.playable.length - 1], await me.focused()];
    await steerTo(pit, `${focus}` < pit ? "ArrowRight" : "ArrowLeft");
    await press("Enter");
  }
  await me.sees(after(await me.moves(), undefined, "kalah3").counts);
}

const LINK = `${address}?play=easy&rules=kalah3`;

test("a whole game by arrows alone at 240×320", async () => {
  const me = await player({ viewport: { width: 240, height: 320 } });
  await me.visit(LINK);
  await playByButtons(me, (key) => me.page.keyboard.press(key).then(() => me.settle()));
});

test("arrows leave a text field when the caret can go no further", async () => {
  const me = await player({ means: "script" });
  await me.visit(address);
  await me.press("new-game", "tab-online");
  await me.element("join-code").fill("AC");
  await me.page.keyboard.press("ArrowLeft");
  await me.page.keyboard.press("ArrowRight");
  assert.equal(await me.focused(), "join-code");
  await me.page.keyboard.press("ArrowRight");
  await until("the focus to leave", async () => (await me.focused()) === "join");
});

test("a whole game by a gamepad", LONG, async () => {
  const me = await player({ viewport: { width: 640, height: 480 } });
  await me.visit(LINK);
  await me.page.evaluate(`
    window.pad = { buttons: [], axes: [0, 0], readings: 0 };
    navigator.getGamepads = () => [null, (pad.readings++, pad)];
    dispatchEvent(new Event("gamepadconnected"))`);
  /** @param {string} change */
  const hold = (change) =>
    me.page.evaluate(`${change}; pad.readings = 0;
      new Promise((done) => { const wait = () => (pad.readings ? done() : setTimeout(wait)); wait(); })`);
  /** @type {Record<string, string>} The stick for one arrow, and buttons for the rest. */
  const moves = { ArrowRight: "pad.axes[0] = 1" };
  for (const [key, button] of Object.entries({
    Enter: 0,
    Escape: 1,
    ArrowUp: 12,
    ArrowDown: 13,
    ArrowLeft: 14,
  }))
    moves[key] = `pad.buttons[${button}] = { pressed: true }`;
  await playByButtons(me, async (key) => {
    await hold("pad.buttons = []; pad.axes[0] = 0");
    await hold(moves[key]);
    await hold("pad.buttons = []; pad.axes[0] = 0");
    await me.settle();
  });
});
