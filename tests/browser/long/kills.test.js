import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startDesktop, startDisplay, stillSettings } from "../support/desktop.js";
import { after, nearestPit, until } from "../support/programs.js";
import { suite } from "../support/suite.js";

const { visitor } = await suite();

test("killed 200 times while saving, the game reopens on the last move or the one before", async (t) => {
  const display = await startDisplay();
  t.after(() => display.stop());
  const data = await stillSettings(await visitor());
  const drafts = () => readdirSync(data).filter((name) => name.endsWith("-draft")).length;
  let game = await startDesktop(display, { data, link: "play=friend" });
  t.after(() => game.stop());
  await until("the first save", () => game.moves() === "");

  for (let kill = 0; kill < 200; kill++) {
    // Taking the move back and playing it again, over and over, keeps the game saving.
    const before = game.moves() ?? "";
    const pit = String(nearestPit(after(before)));
    const saving = game.nextDraft();
    const typing = game.keys("--delay", "0", ...Array(40).fill([pit, "u"]).flat());
    await saving;
    if (kill % 2) await sleep(kill % 5);
    await game.stop("SIGKILL");
    await typing;
    const kept = game.moves() ?? "";
    assert([before, before + pit].includes(kept), `${kept} after ${before}`);

    // The next move shows what the game itself read. A game that has got long starts again.
    game = await startDesktop(display, { data });
    const isLong = kept.length > 8;
    const next = String(nearestPit(after(kept)));
    await game.keys(...(isLong ? Array(kept.length - 1).fill("u") : [next]));
    await until("the game to go on", () => game.moves() === (isLong ? kept[0] : kept + next));
  }
  assert.deepEqual(
    readdirSync(data).filter((name) => name.includes("damaged")),
    [],
  );
  t.diagnostic(`${drafts()} of the kills left a write half done`);
  assert(drafts() > 0);
});
