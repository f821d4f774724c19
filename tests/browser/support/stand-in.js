// The page's real scripts around a stand-in for the game, so that a test sees what they tell it.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { staticHost } from "./host.js";
import { ROOT, scratch } from "./programs.js";

/**
 * Serves a page that runs `game` in place of game.js, and an empty one, `outside.html`.
 * @param {string} game A module that exports `tell`.
 * @param {string} body
 */
export async function hostStandIn(game, body = "") {
  const folder = scratch();
  const head = '<link rel="icon" href="data:,">';
  cpSync(join(ROOT, "web/js"), folder, { recursive: true });
  writeFileSync(join(folder, "game.js"), game);
  writeFileSync(join(folder, "outside.html"), head);
  writeFileSync(
    join(folder, "index.html"),
    `${head}<script type="module" src="game.js"></script>${body}`,
  );
  const host = await staticHost(() => folder);
  after(host.stop);
  return host;
}
