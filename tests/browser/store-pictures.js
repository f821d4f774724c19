// Makes the pictures of the store's listing from the game itself, in each language: ./build.sh store

import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { launchChromium, newPlayer } from "./support/player.js";
import { SITE, startServer } from "./support/programs.js";
import {
  DECIDED_GAME,
  VETERAN,
  WON_GAME,
  gameAgainst,
  giveSaves,
  setDate,
} from "./support/veteran.js";

const LISTINGS = "android/fastlane/metadata/android";
const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 3 };
const BANNER = { viewport: { width: 820, height: 400 }, deviceScaleFactor: 1.25 };

const UNDER_WAY = gameAgainst(WON_GAME.slice(0, 24));
/** Each picture's name, its screen, the game that is saved, and what to press. */
const PICTURES = /** @type {const} */ ([
  ["featureGraphic", BANNER, UNDER_WAY, []],
  ["phoneScreenshots/1", PHONE, UNDER_WAY, []],
  ["phoneScreenshots/2", PHONE, UNDER_WAY, ["home"]],
  ["phoneScreenshots/3", PHONE, gameAgainst(DECIDED_GAME), ["finish-game"]],
  ["phoneScreenshots/4", PHONE, UNDER_WAY, ["menu", "looks", "board-pocket", "close", "close"]],
]);

const [server, browser] = await Promise.all([startServer(["--web", SITE]), launchChromium()]);
try {
  for (const locale of readdirSync(LISTINGS)) {
    const folder = `${LISTINGS}/${locale}/images`;
    mkdirSync(`${folder}/phoneScreenshots`, { recursive: true });
    for (const [name, screen, game, presses] of PICTURES) {
      const me = await newPlayer(browser, { ...screen, locale, means: "script" });
      await Promise.all([giveSaves(me, { ...VETERAN, game }), setDate(me, "2026-12-29T15:00Z")]);
      await (await me.visit(server.address)).turn();
      await me.press(...presses);
      await me.page.waitForTimeout(1000);
      const clip = screen === BANNER ? { x: 0, y: 0, width: 819.2, height: 400 } : undefined;
      await me.page.screenshot({ path: `${folder}/${name}.jpg`, quality: 70, clip });
      await me.page.context().close();
    }
  }
  // The stores take the default language's icon for the others.
  const icon = readdirSync(SITE).find((name) => /^icon-full-512/.test(name));
  copyFileSync(`${SITE}/${icon}`, `${LISTINGS}/pt-BR/images/icon.png`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
