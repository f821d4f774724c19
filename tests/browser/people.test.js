// Profiles, clocks, spectators and several games at once, between real browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playMatch } from "./support/match.js";
import { after, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, player, visitor } = await suite();
const SCRIPTED = /** @type {const} */ ({ means: "script" });

/**
 * A host and a guest who has agreed to the terms, and the room's code.
 * @param {string} terms As a link spells them.
 * @param {RegExp} shown What the guest must be told of them.
 */
async function meet(terms, shown) {
  const host = await visitor(`?play=invite&${terms}`, SCRIPTED);
  const code = await host.text("invite-code");
  const guest = await visitor(`?join=${code}`, SCRIPTED);
  await guest.waitFor("terms", shown);
  await guest.press("accept");
  return { host, guest, code };
}

for (const rules of ["kalah4", "avalanche4"]) {
  test(`a whole game of ${rules} with a clock, watched into its rematch`, LONG, async () => {
    const { host, guest, code } = await meet(
      `rules=${rules}&start=classic&clock=10+5`,
      /10 min each/,
    );
    await host.turn();
    const spectator = await visitor(`?watch=${code}`, SCRIPTED);
    await spectator.waitFor("north-clock", /10:00/);
    await host.waitFor("south-player", /1 watching/);
    assert.deepEqual((await spectator.board()).playable, []);
    await playMatch([host, guest, spectator], { rules });

    assert.doesNotMatch(await spectator.text("south-clock"), /10:00/);
    await host.press("rematch");
    await guest.press("rematch");
    await spectator.sees(after("").counts);
    await spectator.waitForNo("result");
  });
}

test(
  "rated Oware ends on time, is stored, and moves with the profile to another device",
  LONG,
  async () => {
    const { host, guest, code } = await meet("rules=oware4&clock=6s+0&rated=yes", /Rated/);
    await host.turn();
    const spectator = await visitor(`?watch=${code}`, SCRIPTED);
    await playMatch([host, guest, spectator], { rules: "oware4", limit: 2 });
    await host.page.goto("about:blank");
    await guest.waitFor("result", /You won.*time/is);
    await guest.waitFor("result", /\+162/);
    await spectator.waitFor("south-clock", /0:00/);

    await guest.press("new-game", "tab-online", "profile", "profile-device");
    const phone = await visitor(await guest.text("profile-link"), SCRIPTED);
    await phone.waitFor("rating-oware", /1662, provisional/);
    assert.doesNotMatch(phone.page.url(), /profile=/);
    await phone.press("past-game-1");
    await phone.waitFor("chart");
  },
);

test(
  "one player keeps three games going on one socket, through a reload and in two tabs",
  LONG,
  async () => {
    const host = await player(SCRIPTED);
    let sockets = 0;
    host.page.on("websocket", () => sockets++);
    await host.visit(address);
    const guests = [];
    for (let game = 0; game < 3; game++) {
      await host.press("new-game", "tab-online", "create-invite");
      guests.push(await visitor(await host.text("invite-link"), SCRIPTED));
      await host.sow("south-1");
      await host.press("leave");
    }
    for (const guest of guests) await guest.sow("north-1");
    /** @param {RegExp} title */
    const isTitled = (title) => until(`${title}`, async () => title.test(await host.page.title()));
    await isTitled(/^\(3\)/);
    assert.equal(sockets, 1);

    await host.reload();
    await host.press("new-game", "tab-online");
    const rows = host.page.locator('[data-id^="resume-"]');
    await until("three rows", async () => (await rows.count()) === 3);
    const [first, second] = await rows.evaluateAll((all) =>
      all.map((row) => row.getAttribute("data-id")),
    );
    const otherTab = await host.openTab(`${address}?play=friend`);
    await otherTab.press("new-game", "tab-online", first ?? "");
    await otherTab.sow("south-6");
    await isTitled(/^\(2\)/);

    await host.press(second ?? "");
    await host.sow("south-6");
    await host.press("next-game");
    await host.sow("south-6");
    await Promise.all(guests.map((guest) => guest.sees(after("116").counts)));
    await isTitled(/^[^(]/);
  },
);
