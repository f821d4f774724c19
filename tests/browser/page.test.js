// The page around the game: it keeps the board in view, and passes on keys and the date.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/programs.js";
import { hostStandIn } from "./support/stand-in.js";
import { LONG, suite } from "./support/suite.js";

/** @typedef {import("./support/player.js").Player} Player */

const { address, player, visitor } = await suite();

/**
 * Whether the board is where it belongs, and uncovered, once a smooth scroll has had time to begin.
 * @param {Player} me
 */
async function gameIsInView(me) {
  for (let frames = 0; frames < 5; frames++) await me.settle();
  return me.page.evaluate(() => {
    const game = document.getElementById("game");
    const middle = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
    return game?.getBoundingClientRect().top === 0 && game.contains(middle);
  });
}

/**
 * @param {Player} me
 * @param {readonly [number, number]} from
 */
async function swipeUp(me, [x, y]) {
  const browser = await me.page.context().newCDPSession(me.page);
  for (let step = 0; step <= 6; step++) {
    await browser.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints: [{ x, y: Math.max(1, y - 20 * step) }],
    });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** @param {Player} me */
const textOffset = (me) => me.page.locator("#about").evaluate((node) => node.scrollTop);

test("no key and no wheel scrolls the board away, with or without a sheet", async () => {
  const me = await visitor("?play=friend");
  for (const path of [[], ["menu", "help"]]) {
    await me.press(...path);
    await me.page.mouse.move(3, 160);
    await me.page.mouse.wheel(0, 600);
    assert(await gameIsInView(me), "the wheel");
    for (const key of ["PageDown", "End", "Control+End", "Alt+ArrowDown", "Space"]) {
      await me.page.keyboard.press(key);
      assert(await gameIsInView(me), key);
    }
  }
});

test("a swipe scrolls a sheet and never the page, and a pinch still zooms", async () => {
  const me = await visitor("?play=friend", { means: "touch" });
  await swipeUp(me, await me.centre("south-store"));
  assert(await gameIsInView(me), "a swipe on a store");
  await me.press("menu", "help");
  await swipeUp(me, [2, 400]);
  assert(await gameIsInView(me), "a swipe beside a sheet");
  await swipeUp(me, [160, 400]);
  await until("the sheet to scroll", async () => (await me.sheetOffset()) > 0);

  const browser = await me.page.context().newCDPSession(me.page);
  for (let step = 0; step <= 6; step++) {
    await browser.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints: [-1, 1].map((side, id) => ({ id, x: 160 + side * (30 + 15 * step), y: 300 })),
    });
  }
  await until("the zoom", () => me.page.evaluate(() => (visualViewport?.scale ?? 1) > 1));
});

test("a field keeps Home, End and Space", async () => {
  const me = await visitor();
  await me.press("new-game", "tab-online", "join-code");
  for (const key of ["B", "Home", "A", "End", "Space", "C"]) await me.page.keyboard.press(key);
  assert.equal(await me.element("join-code").inputValue(), "AB C");
});

test("Tab brings up the page's help, and its link, Escape or a move goes back", LONG, async () => {
  const me = await visitor("?play=friend");
  const entries = await me.page.evaluate(() => history.length);
  for (const key of ["Enter", "Escape", "3"]) {
    await me.tabTo("menu");
    await until("the help's link", async () => {
      await me.page.keyboard.press("Tab");
      return me.page.getByText("Back to the game").evaluate((link) => link.matches(":focus"));
    });
    assert(!(await gameIsInView(me)));
    await me.page.keyboard.press("End");
    await until("the help to scroll", () => textOffset(me));
    await me.page.keyboard.press(key);
    assert(await gameIsInView(me), key);
  }
  assert.equal(await me.moves(), "3");
  assert.equal(await me.page.evaluate(() => history.length), entries);
});

test("when the game stops, the page scrolls to its help", async () => {
  const me = await visitor();
  await me.press("menu");
  await me.page.evaluate(() => {
    const graphics = document.querySelector("canvas")?.getContext("webgl");
    graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await me.page.getByText("The browser interrupted the graphics").waitFor();
  await me.page.keyboard.press("End");
  await until("the page to scroll", () => me.page.evaluate(() => scrollY > innerHeight));
  assert.equal(await me.page.locator("#about").getAttribute("inert"), null);
});

test("a link under the help sheet leads a finger to the page's text, and back", LONG, async () => {
  const me = await visitor("", { means: "touch" });
  const link = me.page.locator("#about-link");
  assert(!(await link.isVisible()));
  await me.press("menu", "help");
  await link.waitFor();
  await until("the sheet to end above the link", async () => {
    const sheet = await me.page.locator(".scroller").boundingBox();
    const box = await link.boundingBox();
    return sheet && box && sheet.y + sheet.height <= box.y;
  });
  await link.tap();
  assert(!(await gameIsInView(me)));
  await swipeUp(me, [160, 400]);
  await until("the text to scroll", () => textOffset(me));
  await me.page.getByText("Back to the game").dblclick();
  assert(await gameIsInView(me));
  await me.press("close");
  await link.waitFor({ state: "hidden" });
});

test("a held key is told as one press and then repeats, and the keys that scroll are told", async () => {
  const game = `
    import { listen } from "./input.js";
    window.told = [];
    export const tell = ({ kind, text }) => told.push(kind + " " + text);
    listen();`;
  const parts = ["game", "elements", "about", "about-link", "back"];
  const body = parts.map((id) => `<div id="${id}" data-status="ready"></div>`).join("");
  const { page } = await player();
  await page.goto((await hostStandIn(game, body)).address);
  const keys = ["PageUp", "PageDown", "Home", "End"];
  for (const key of ["3", "3", "3", ...keys]) await page.keyboard.down(key);
  const presses = keys.map((key) => `key ${key}`);
  assert.deepEqual(await page.evaluate("told"), ["key 3", "repeat 3", "repeat 3", ...presses]);
});

test("a held Enter presses a button once, and so does Space", async () => {
  const me = await visitor("?play=friend");
  for (const pit of ["south-1", "north-2", "south-3"]) await me.sow(pit);
  await me.tabTo("undo");
  for (let repeats = 0; repeats < 3; repeats++) {
    await me.page.keyboard.down("Enter");
    await me.settle();
  }
  await me.page.keyboard.up("Enter");
  assert.equal(await me.moves(), "12");
  await me.page.keyboard.press("Space");
  await me.settle();
  assert.equal(await me.moves(), "1");
});

test("in São Paulo the daily puzzle changes at midnight, and not at 21:00", LONG, async () => {
  /** @type {string[]} */
  const puzzles = [];
  for (const time of ["10T20:59", "10T21:01", "10T23:59", "11T00:01"]) {
    const me = await player({ timezoneId: "America/Sao_Paulo" });
    await me.page.clock.setFixedTime(`2027-03-${time}-03:00`);
    await me.visit(address);
    await me.press("home", "home-daily");
    await me.waitForNo("home-daily");
    puzzles.push(`${(await me.turn()).counts}`);
  }
  assert.deepEqual(
    puzzles.map((puzzle) => puzzle === puzzles[0]),
    [true, true, true, false],
  );
});
