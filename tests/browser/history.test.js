// The page's half of Back and Forward, and of the tab's own save. The real scripts run against a
// stand-in for the game, which lets a test ask for any depth at any moment.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/programs.js";
import { hostStandIn } from "./support/stand-in.js";
import { suite } from "./support/suite.js";

/** It keeps its depth in the tab's save, and follows Back and Forward unless it is `stubborn`. */
const GAME = `
  import { joinHistory, setHistoryDepth } from "./history.js";
  import { forgetTab, quadStorage } from "./storage.js";
  window.get_js_object = window.js_object = (value) => value;
  window.told = [];
  window.goTo = (depth) => {
    quadStorage.quad_storage_set("tab", String((window.depth = depth)));
    setHistoryDepth(depth);
  };
  window.launch = () => {
    if (joinHistory() === "new visit") forgetTab();
    goTo(Number(quadStorage.quad_storage_get("tab")));
  };
  export function tell(message) {
    told.push(message.depth ?? message.text);
    goTo(window.stubborn ? depth : (message.depth ?? depth));
  }
  launch();`;

const { player, visitor } = await suite();
const host = await hostStandIn(GAME);

/** A tab that came to the stand-in from another page. */
async function arrive(link = "") {
  const { page } = await player();
  await page.goto(`${host.address}outside.html`);
  await page.goto(host.address + link);
  const browser = await page.context().newCDPSession(page);
  const place = async () => (await browser.send("Page.getNavigationHistory")).currentIndex;
  const top = await place();
  return {
    page,
    /** @param {number} depth Waits until the browser is this many entries above the first. */
    reaches: (depth) =>
      until(`depth ${depth}`, async () => {
        const marked = await page.evaluate("history.state?.mancalaDepth");
        return marked === depth && (await place()) === top + depth;
      }),
    /** @param {number} steps Moves as the player does, and waits until the game has been told. */
    async travel(steps) {
      const before = await page.evaluate(`history.go(${steps}), told.length`);
      await until("the game to be told", () => page.evaluate(`told.length > ${before}`));
    },
  };
}

test("Back and Forward are told by depth, and from the top Back leaves", async () => {
  const { page, reaches, travel } = await arrive();
  await page.evaluate("goTo(3)");
  await reaches(3);
  for (const steps of [-1, 1, -3]) await travel(steps);
  await reaches(0);
  assert.deepEqual(await page.evaluate("told"), [2, 3, 0]);
  await page.goBack();
  assert.match(page.url(), /outside/);
});

test("the game's own steps back are not told, and it may change its mind meanwhile", async () => {
  const { page, reaches } = await arrive();
  await page.evaluate("goTo(9), goTo(3)");
  await reaches(3);
  const entries = await page.evaluate("history.length");
  // The second timer runs once the browser has been sent back, and before it arrives.
  await page.evaluate("goTo(0), setTimeout(() => goTo(2))");
  await reaches(2);
  assert.deepEqual(await page.evaluate("[told, history.length]"), [[], Number(entries) - 1]);
});

test("a game that does not follow Back keeps its depth", async () => {
  const { page, reaches, travel } = await arrive();
  await page.evaluate("stubborn = true, goTo(2)");
  await reaches(2);
  await travel(-2);
  await reaches(2);
});

test("reloads, restarts and returns keep the depth, and add no entries", async () => {
  const { page, reaches, travel } = await arrive("?play=friend");
  assert.equal(page.url(), host.address);
  await page.evaluate("goTo(2)");
  await reaches(2);
  const entries = await page.evaluate("history.length");
  for (const again of [() => page.reload(), () => page.evaluate("launch()"), () => page.reload()]) {
    await again();
    await reaches(2);
    assert.deepEqual(await page.evaluate("[depth, history.length]"), [2, entries]);
  }
  await page.goto(`${host.address}outside.html`);
  await page.goBack();
  assert.deepEqual(await page.evaluate("[depth, localStorage.length]"), [2, 0]);
  await travel(-1);

  await page.evaluate("sessionStorage.clear()");
  await page.reload();
  await reaches(0);
});

test("an anchor in the address adds no step, and a link there is followed", async () => {
  const { page, reaches } = await arrive();
  await page.evaluate("goTo(1)");
  await reaches(1);
  for (const anchor of ["game", "play=friend"]) {
    await page.evaluate(`location.hash = "${anchor}"`);
    await reaches(1);
  }
  assert.deepEqual(await page.evaluate("told"), ["#play=friend"]);
});

test("when pushState throws, as Safari's does past its limit, the history catches up", async () => {
  const { page, reaches } = await arrive();
  await page.evaluate(`
    history.pushState = () => {
      delete history.pushState;
      throw new DOMException("Too many calls", "SecurityError");
    };
    goTo(2);`);
  await reaches(2);
});

test("the real game drops the tab's save on a new visit, and not on a reload", async () => {
  const me = await visitor("?play=friend");
  const address = me.page.url();
  await me.page.addInitScript(() => {
    const { removeItem } = Storage.prototype;
    Storage.prototype.removeItem = function (/** @type {string} */ key) {
      if (this === sessionStorage) document.body.dataset.dropped = key;
      removeItem.call(this, key);
    };
  });
  await me.reload();
  assert.equal(await me.page.locator("body").getAttribute("data-dropped"), null);
  await me.visit(`${address}?lang=en`);
  assert.equal(await me.page.locator("body").getAttribute("data-dropped"), "mancala.tab");
});
