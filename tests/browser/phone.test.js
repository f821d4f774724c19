// What a phone's browser does for the game: installing on iOS, the screen's sleep and sharing. Chromium
// stands in for Safari, by `navigator.standalone` and a second profile for the installed app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";
import { TODAY, VETERAN, giveSaves, setDate } from "./support/veteran.js";

const { address, player } = await suite();

/** @param {boolean} standalone Whether it is the installed app. */
async function iPhone(standalone) {
  const me = await player({ means: "script", serviceWorkers: "block", hasTouch: true });
  await me.page.addInitScript((standalone) => Object.assign(navigator, { standalone }), standalone);
  return me;
}

test(
  "on an iPhone the installed app starts with the progress, of which no request holds any",
  LONG,
  async () => {
    const [safari, app] = await Promise.all([iPhone(false), iPhone(true)]);
    /** @type {string[]} */
    const requests = [];
    for (const { page } of [safari, app]) page.on("request", (it) => requests.push(it.url()));
    await giveSaves(safari, VETERAN);
    await safari.visit(`${address}?play=friend`);
    await safari.sow("south-3");
    await safari.press("home", "home-progress", "transfer");
    await Promise.all([
      safari.page.waitForEvent("load"),
      safari.element("install").dispatchEvent("click"),
    ]);
    await safari.waitFor("install-sheet");
    assert.equal(safari.page.url(), address);

    const devtools = await safari.page.context().newCDPSession(safari.page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    await app.visit(JSON.parse(data ?? "").start_url);
    await app.waitFor("note", /has come from the browser/);
    assert.match(await app.saved("game"), /"kalah4\.S\.3"/);
    assert.match(await app.saved("awards"), /kalah4-sloth-2/);
    assert.equal(app.page.url(), address);
    assert(!requests.some((url) => url.includes("progress")), requests.join());

    const stranger = await iPhone(false);
    await stranger.visit(JSON.parse(data ?? "").start_url);
    assert(!(await stranger.has("note")) && !(await stranger.saved("awards")));
  },
);

test("the screen is kept on in the queue, again after the tab was hidden, and then let go", async () => {
  const me = await player({ means: "script" });
  await me.page.addInitScript(() => {
    /** @type {{ released: boolean }[]} */
    const locks = [];
    const request = async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    Object.assign(navigator.wakeLock, { request });
    Object.assign(window, { locks });
  });
  /** @param {string} states */
  const hasLocks = (states) =>
    until(
      states,
      async () =>
        states ===
        (await me.page.evaluate("locks.map((it) => (it.released ? 'gone' : 'held')).join()")),
    );
  await me.visit(`${address}?play=quick`);
  await hasLocks("held");
  await me.page.evaluate(
    "locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))",
  );
  await hasLocks("gone,held");
  await me.press("cancel");
  await hasLocks("gone,gone");
});

test("a share that the browser refuses is told, and one that the player closes is not", async () => {
  const me = await player({ means: "script" });
  await giveSaves(me, { ...VETERAN, daily: [`${TODAY}:010`] });
  await setDate(me, "2026-12-29T12:00:00");
  await me.page.addInitScript(() => {
    const names = ["AbortError", "NotAllowedError"];
    navigator.share = () => Promise.reject(new DOMException("", names.shift()));
  });
  await me.visit(`${address}?open=daily`);
  await me.press("share-daily");
  await me.settle();
  assert(!(await me.has("note")));
  await me.press("share-daily");
  await me.waitFor("note", /Use Copy/);
  assert(await me.has("copy-daily"));
});

test("a secret leaves the address even if the game cannot start, and Reload still follows its link", async () => {
  const me = await player({ means: "script", serviceWorkers: "block" });
  await me.page.route(/mancala\.\w+\.wasm/, (route) => route.abort());
  await me.page.goto(`${address}?open=profile#profile=${"ab".repeat(16)}`);
  await me.page.locator('#status[data-status="no-download"]').waitFor();
  assert.equal(me.page.url(), address);
  assert.match(me.errors.pop() ?? "", /Failed to fetch/);
  await me.page.unrouteAll();
  await me.page.locator("#reload").click();
  await me.waitFor("note", /That profile is gone/);
  assert.equal(me.page.url(), address);
  assert(
    !(await me.page.evaluate("JSON.stringify([history.state, sessionStorage])")).includes("abab"),
  );
});
