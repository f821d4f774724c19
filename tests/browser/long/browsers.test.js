// Playwright drives only its own builds of Firefox and WebKit. So these are the system's, in a
// window, played by real keys, and watched by a Chromium on the other side of an online game.

import assert from "node:assert/strict";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startDisplay, windowOn } from "../support/desktop.js";
import { after, scratch, start, until } from "../support/programs.js";
import { suite } from "../support/suite.js";

const { visitor } = await suite();

/** No welcome pages over the game, and no traffic but the game's. */
const FIREFOX_SETTINGS = {
  "browser.aboutwelcome.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "network.dns.disabled": true,
  "termsofuse.bypassNotification": true,
  "ui.prefersReducedMotion": 1,
};

/** @type {Record<string, (link: string) => [string, string[]]>} */
const BROWSERS = {
  Firefox(link) {
    const profile = scratch();
    const lines = Object.entries(FIREFOX_SETTINGS).map(
      ([name, value]) => `user_pref("${name}", ${value});`,
    );
    writeFileSync(join(profile, "user.js"), lines.join("\n"));
    return ["firefox-esr", ["--no-remote", "--profile", profile, link]];
  },
  WebKitGTK(link) {
    const folders = readdirSync("/usr/lib").flatMap((name) =>
      ["4.0", "4.1"].map((api) => `/usr/lib/${name}/webkit2gtk-${api}`),
    );
    const program = folders.map((folder) => join(folder, "MiniBrowser")).find(existsSync);
    assert(program, "WebKitGTK's MiniBrowser is not installed");
    return [program, [link]];
  },
};

for (const [name, command] of Object.entries(BROWSERS)) {
  test(`${name} draws the board, plays online by key, and keeps its seat through a reload`, async (t) => {
    const display = await startDisplay();
    const host = await visitor("?play=invite");
    const env = { ...process.env, DISPLAY: display.name, HOME: scratch() };
    const browser = start(...command(`${await host.text("invite-link")}&lang=en`), { env });
    t.after(() => browser.stop().then(() => display.stop()));
    await host.sow("south-1");
    const window = await windowOn(display, "Your turn");

    await display.drawn();
    /** @param {string} moves */
    const reply = (moves) =>
      until(`the moves ${moves}`, async () => {
        await window.keys(moves.slice(-1));
        return `${(await host.board()).counts}` === `${after(moves).counts}`;
      });
    await window.click([40, 300]);
    await reply("11");
    await window.keys("F5");
    await host.sow("south-6");
    await reply("1166");
  });
}
