// The released web game plays today's, on today's server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deployment } from "../support/deployment.js";
import { playMatch } from "../support/match.js";
import { until } from "../support/programs.js";
import { RELEASE, TODAY } from "../support/release.js";

const { visitorOf } = await deployment();
/** With no service worker, neither player is offered the other's version as an update. */
const FIXED = /** @type {const} */ ({ serviceWorkers: "block" });

for (const [inviter, invited] of [
  [RELEASE, TODAY],
  [TODAY, RELEASE],
]) {
  test(`${inviter.name} invites ${invited.name} to a whole game, and to a rematch`, async () => {
    const host = await visitorOf(inviter, "?play=invite", FIXED);
    const guest = await visitorOf(invited, await host.text("invite-link"), FIXED);
    await playMatch([host, guest]);

    await host.press("rematch");
    await guest.press("rematch");
    await guest.sow("north-1");
    await host.sees([4, 4, 4, 4, 4, 4, 0, 0, 5, 5, 5, 5, 4, 0]);
  });
}

test("the two versions meet in a quick match, and both see a resignation", async () => {
  const both = [
    await visitorOf(RELEASE, "?play=quick", FIXED),
    await visitorOf(TODAY, "?play=quick", FIXED),
  ];
  await until("a match", async () => {
    const boards = await Promise.all(both.map((me) => me.board()));
    return boards.some(({ playable }) => playable.length > 0);
  });
  await both[1].press("resign", "confirm");
  assert.match(await both[0].text("result"), /You won/);
  await both[1].waitFor("result");
});
