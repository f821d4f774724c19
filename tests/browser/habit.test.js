// What brings a player back, as far as it rests on the browser: its calendar, files and offers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";
import { DECIDED_GAME, SETTINGS, TODAY, VETERAN } from "./support/veteran.js";
import { gameAgainst, giveSaves, setDate } from "./support/veteran.js";

const { address, player } = await suite();

test(
  "the streak follows the local date through daylight saving and over the date line",
  LONG,
  async () => {
    const me = await player({ means: "script" });
    const devtools = await me.page.context().newCDPSession(me.page);
    await giveSaves(me, { settings: SETTINGS });
    /** @param {string} timezoneId @param {string} moment */
    const arrive = async (timezoneId, moment) => {
      await devtools.send("Emulation.setTimezoneOverride", { timezoneId: "" });
      await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
      await setDate(me, moment);
      await me.visit(`${address}?open=daily`);
    };
    // New York's 14 March 2027 has 23 hours. These are 23:30 on the 13th, and 00:30 on the next two days.
    for (const moment of ["2027-03-14T04:30Z", "2027-03-14T05:30Z", "2027-03-15T04:30Z"]) {
      await arrive("America/New_York", moment);
      await me.press("daily-today");
      await me.solve();
    }
    await me.waitFor("detail", /3 days in a row/);
    await arrive("Pacific/Honolulu", "2027-03-15T04:30Z");
    assert.equal(await me.label("day-14"), "14 March. Today. Solved");
    assert.equal(await me.text("streak"), "3 days in a row");
    await arrive("Pacific/Kiritimati", "2027-03-15T11:00Z");
    assert.equal(await me.label("day-16"), "16 March. Today");
    assert.equal(await me.text("streak"), "3 days in a row");
  },
);

test("progress goes from one browser to another as a file, or as pasted text", LONG, async () => {
  const me = await player({ means: "script", permissions: ["clipboard-read", "clipboard-write"] });
  await giveSaves(me, VETERAN);
  await me.visit(address);
  await me.press("home-progress", "transfer", "export-text");
  await me.waitFor("note", /Copied/);
  const [download] = await Promise.all([me.page.waitForEvent("download"), me.press("export-file")]);
  const text = readFileSync(await download.path(), "utf8");
  assert.equal(download.suggestedFilename(), "mancala-progress.txt");
  assert.equal(await me.page.evaluate(() => navigator.clipboard.readText()), text);

  const other = await (await player()).visit(address);
  await other.press("home", "home-progress", "transfer");
  // Notepad's "Unicode", with its line ending.
  const buffer = Buffer.from(`\ufeff${text}\r\n`, "utf16le");
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.press("pick-file"),
  ]);
  await chooser.setFiles({ name: "progresso.txt", mimeType: "text/plain", buffer });
  await other.waitFor("note", /Done/);
  await other.element("import-text").fill(text);
  await other.press("import");
  await other.waitFor("note", /here already/);
  await other.press("close");
  await other.waitFor("ladder-kalah", /6 of 36/);
});

test(
  "a phone vibrates at a win, and a regular is asked once to install the game",
  LONG,
  async () => {
    const me = await player({ means: "touch", reducedMotion: "no-preference" });
    const visits = { device: 0, days: 2, last_day: TODAY - 900, install_offered: false };
    await giveSaves(me, { settings: SETTINGS, visits, game: gameAgainst(DECIDED_GAME) });
    await me.page.addInitScript(() => {
      /** @type {string[]} */
      const calls = [];
      navigator.vibrate = () => calls.push("vibrate") > 0;
      navigator.storage.persist = async () => calls.push("persist") > 0;
      const prompt = async () => calls.push("prompt");
      const offer = () =>
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
      Object.assign(window, { calls, offer });
    });
    await me.visit(address);
    await me.page.evaluate("offer()");
    await me.press("finish-game", "home", "install");
    assert.deepEqual(await me.page.evaluate("calls"), ["persist", "vibrate", "prompt"]);
    await me.visit(address);
    await me.page.evaluate("offer()");
    await me.waitFor("home-rival");
    await me.settle();
    assert(!(await me.has("install")));
  },
);

test(
  "a whole game needs none of the extras, which can be retried and outlive a lost context",
  LONG,
  async () => {
    const me = await player({ means: "script", serviceWorkers: "block" });
    await me.page.route(/extras\.\w+\.wasm/, (route) => route.fulfill({ body: "<h1>Log in</h1>" }));
    await me.visit(address);
    await me.followHint();
    await me.playOut();
    await me.press("menu", "help", "close", "close", "new-game", "sheet-home");
    await me.waitFor("retry-download");
    await me.page.unrouteAll();
    await me.press("retry-download", "home-rival");
    // The game may have been won, which opens the second rival.
    await me.waitFor("north-player", /Capi|Snooze/);
    await me.loseAndRestoreGraphics();
    await me.press("home", "home-progress", "history", "game-1");
    await me.waitFor("south-accuracy");
  },
);

test("home, the ladder and the daily puzzle work with no network", LONG, async () => {
  const me = await (await player({ means: "script" })).visit(address);
  await me.sow("south-1");
  await until("the offline copy", () =>
    me.page.evaluate(
      async () => (await navigator.serviceWorker.ready).active?.state === "activated",
    ),
  );
  await me.page.context().setOffline(true);
  await me.reload();
  await me.press("home", "home-daily");
  await me.solve();
  await me.press("home", "home-ladder", "rival-owl", "start", "confirm");
  await me.playOut(3);
  assert.match(await me.saved("game"), /"owl"/);
});
