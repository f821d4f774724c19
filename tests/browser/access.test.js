import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { after, until } from "./support/programs.js";
import { LONG, LAST_MOVE, suite } from "./support/suite.js";

const { visitor } = await suite();

/** Each screen: the link that leads towards it, and what to press from there. */
const SCREENS = [
  ["", ""],
  ["", "new-game"],
  ["", "new-game rules"],
  ["", "new-game tab-online"],
  ["", "menu"],
  ["", "menu help"],
  ["", "home home-progress statistics"],
  ["", "menu privacy"],
  ["", "learn"],
  ["", "learn tutorial"],
  ["", "learn origins"],
  ["", "learn analysis edit type"],
  [`?play=friend&${LAST_MOVE}`, "south-6"],
  ["?game=kalah4.S.3612", ""],
  ["?play=invite", "invite-link"],
  ["?play=invite", "own-name"],
  ["?play=quick&rated=yes", "cancel profile"],
  ["", "new-game tab-online terms"],
  ["?open=tournament", "create-tournament"],
  ["?open=tournament", "create-tournament entrants class-list"],
  ["", "home home-kalah"],
  ["?open=ladder", ""],
  ["?open=ladder", "rival-owl"],
  ["?open=daily", ""],
  ["?open=home", "home-progress"],
  ["?open=home", "home-menu looks"],
  ["?open=home", "home-progress transfer"],
  ["?game=kalah4.S.3612", "moves"],
];

// All screens are made of the same few elements, so every fourth stands for them in the short run.
for (const [index, [link, path]] of SCREENS.entries()) {
  test(
    `axe finds no fault at ${`${link} ${path}`.trim() || "the first screen"}`,
    index % 4 ? LONG : {},
    async () => {
      const me = await visitor(link, { means: "touch" });
      await me.press(...path.split(" ").filter(Boolean));
      await me.page.evaluate(axe.source);
      /** @type {axe.AxeResults} */
      const { violations, passes } = await me.page.evaluate("axe.run()");
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`),
        [],
      );
      assert(passes.some(({ id }) => id === "button-name"));
    },
  );
}

test("a screen reader's clicks play a whole game, and it hears every move", async () => {
  const me = await visitor("?play=friend&rules=kalah3");
  for (let board = await me.turn(); !board.over; board = await me.turn()) {
    const pit = board.playable[0];
    assert.match(await me.label(pit), /pit \d: \d+ seed/);
    await me.page.locator("[aria-live]").evaluate((log) => log.replaceChildren());
    await me.element(pit).evaluate((/** @type {HTMLElement} */ button) => button.click());
    await me.hears(RegExp(`sowed .* from pit ${pit.slice(-1)}`));
    await me.settle();
  }
  await me.hears(/won|Draw/);
});

test("arrows and Enter play, once, and the pit keeps its element and the focus", async () => {
  const me = await visitor("?play=friend");
  const element = await me.element("south-3").elementHandle();
  for (const pit of ["south-1", "south-2", "south-3"]) {
    await me.page.keyboard.press("ArrowRight");
    await until(`the focus on ${pit}`, async () => (await me.focused()) === pit);
  }
  await me.page.keyboard.press("Enter");
  await me.sees(after("3").counts);
  assert(await element?.evaluate((node) => node === document.activeElement));
  assert.equal(await me.element("south-3").getAttribute("aria-disabled"), "true");
  assert(!(await me.has("note")));
});

test("a sheet takes the focus, keeps Tab inside, and gives the focus back", async () => {
  const me = await visitor("", { means: "keyboard" });
  await me.press("menu");
  const place = () =>
    me.page.evaluate(() => document.activeElement?.closest("[role=dialog], body")?.tagName);
  assert.equal(await place(), "DIV");
  for (let presses = 0; presses < 15; presses++) {
    await me.page.keyboard.press("Tab");
    assert(!["south-1", "undo"].includes((await me.focused()) ?? ""));
  }
  await me.page.keyboard.press("Escape");
  await until("the focus to return", async () => (await me.focused()) === "menu");
});

test("the help scrolls by wheel and by key", async () => {
  const me = await visitor();
  await me.press("menu", "help");
  await me.page.mouse.move(280, 180);
  await me.page.mouse.wheel(0, 300);
  await until("the wheel's scroll", async () => (await me.sheetOffset()) === 300);
  await me.settle();
  await me.page.keyboard.press("ArrowDown");
  await until("the key's scroll", async () => (await me.sheetOffset()) > 300);
});

test("in a field, the game's shortcuts are only text", async () => {
  const me = await visitor("?play=friend");
  await me.sow("south-1");
  await me.press("new-game", "tab-online");
  const field = me.page.getByRole("textbox");
  await field.click();
  await me.page.keyboard.type("un 2m");
  await me.settle();
  assert.equal(await field.inputValue(), "un 2m");
  assert.equal(await me.moves(), "1");
});

test("the keyboard's focus is never lost between two sheets", async () => {
  const me = await visitor("?play=friend", { means: "keyboard" });
  await me.press("menu", "privacy");
  await until("the focus in the new sheet", async () => (await me.focused()) === "close");
  await me.page.keyboard.press("Escape");
  await until("the focus to come back", async () => (await me.focused()) === "privacy");
});
