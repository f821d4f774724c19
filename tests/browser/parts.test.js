import assert from "node:assert/strict";
import { test } from "node:test";
import { suite } from "./support/suite.js";

const { address, player } = await suite();

/** @type {Record<string, (route: import("playwright-core").Route) => unknown>} */
const FAILURES = {
  "is cut off": (route) => route.abort(),
  "is answered by a login page": (route) => route.fulfill({ body: "<h1>Log in</h1>" }),
};

for (const [failure, handler] of Object.entries(FAILURES)) {
  test(`a part that ${failure} stops nothing else, and can be retried where it is needed`, async () => {
    const me = await player({ means: "script", serviceWorkers: "block" });
    await me.page.route(/(puzzles|es)\.\w+\.txt/, handler);
    await me.visit(`${address}?play=easy`);
    await me.sow("south-1");
    await me.turn();

    await me.press("menu", "language-es");
    await me.waitFor("retry-download");
    await me.press("language-en");
    await me.waitForNo("retry-download");
    await me.press("close", "home", "home-calendar", "puzzle-run");
    await me.waitFor("detail", /Could not download/);
    await me.reload();
    await me.waitFor("detail", /Could not download/);

    await me.page.unrouteAll();
    await me.press("retry-download");
    await me.solve();
    await me.page.keyboard.press("Escape");
    await me.press("close", "close", "menu", "language-es");
    await me.waitFor("status", /Tu turno/);
  });

  test(`a first language that ${failure} is a failed download`, async () => {
    const me = await player({ serviceWorkers: "block" });
    await me.page.route(/en(-first)?\.\w+\.txt/, handler);
    await me.page.goto(address);
    await me.page.getByText("The game could not be downloaded").waitFor();
    me.errors = me.errors.filter((error) => !error.includes("Failed to fetch"));
  });
}

test("a visit downloads the language that was chosen, and no other, before the board", async () => {
  const me = await player({ means: "script", serviceWorkers: "block" });
  await me.visit(`${address}?lang=pt`);
  await me.page.route(/(en|es)(-first)?\.\w+\.txt/, (route) => route.abort());
  await me.visit(address);
  assert.equal(await me.text("status"), "Sua vez");
});
