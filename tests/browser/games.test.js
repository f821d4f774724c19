import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { after } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { visitor } = await suite();

for (const [game, level] of [
  ["oware", "perfect"],
  ["avalanche", "hard"],
]) {
  test(
    `a whole game of ${game} against ${level} follows the rules and is reviewed`,
    LONG,
    async () => {
      const me = await visitor("", { means: "script" });
      await me.press("new-game", "game", `game-${game}`, `level-${level}`, "start");
      const { counts: start } = await me.turn();
      await me.followHint();
      const counts = await me.playOut();
      assert.deepEqual(after(await me.moves(), start.join(), `${game}4`), { counts, side: "-" });
      await me.reload();
      await me.press("review");
      await me.waitFor("north-accuracy", /Accuracy/);
    },
  );
}

test("a file of Oware opens in the review, and is saved again", LONG, async () => {
  const me = await visitor("", { means: "touch" });
  await me.press("home", "home-progress", "history", "open-game");
  const [chooser] = await Promise.all([me.page.waitForEvent("filechooser"), me.press("pick-file")]);
  const buffer = Buffer.from("\ufeff1. F f {é}\r\n2. B e *", "utf16le");
  await chooser.setFiles({ name: "game.ogn", mimeType: "text/plain", buffer });
  await me.sees(after("6625", undefined, "oware4").counts);
  await me.press("share");
  const [download] = await Promise.all([me.page.waitForEvent("download"), me.press("save-ogn")]);
  assert.match(
    readFileSync(await download.path(), "utf8"),
    /Oware Abapa[^]*1\. F f {é} 2\. B e \*/,
  );
});

test("pasted games of Oware keep the line breaks that end their comments", async () => {
  const me = await visitor("", { means: "script" });
  await me.press("home", "home-progress", "history", "open-game");
  await me.element("ogn-text").fill("# A club's game\n1. F f ; a remark\n2. B e");
  await me.press("open-ogn");
  await me.sees(after("6625", undefined, "oware4").counts);
});
