import assert from "node:assert/strict";
import { test } from "node:test";
import { after } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, player, visitor } = await suite();

/** Scripts that break the storage before the page loads. */
const BROKEN_STORAGE = {
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [state, script] of Object.entries(BROKEN_STORAGE)) {
  test(`with the storage ${state} the game plays on, and says once that it cannot save`, async () => {
    const me = await player();
    await me.page.addInitScript(script);
    await me.visit(`${address}?play=friend`);
    for (const pit of ["south-1", "north-2", "south-3"]) await me.sow(pit);
    await me.sees(after("123").counts);
    assert.equal(await me.page.locator("[aria-live] p", { hasText: "Cannot save" }).count(), 1);
  });
}

test("a damaged save is set aside, and one from a newer version is left in place", async () => {
  const me = await visitor("?play=friend");
  await me.sow("south-1");
  const good = await me.saved("game");
  /** @param {string} text */
  const reloadWith = (text) =>
    me.page
      .evaluate((text) => localStorage.setItem("mancala.game", text), text)
      .then(() => me.reload());

  await reloadWith(good.slice(0, -9));
  await me.waitFor("note", /damaged/);
  assert.equal(await me.saved("game-damaged-1"), good.slice(0, -9));

  const newer = good.replace(/^mancala \d+/, "mancala 99");
  await reloadWith(newer);
  await me.waitFor("note", /newer version/);
  await me.sow("south-3");
  assert.equal(await me.saved("game"), newer);
});

test("a lost WebGL context recovers, twice", LONG, async () => {
  const me = await visitor("?play=friend");
  for (const pit of ["south-1", "north-2"]) {
    await me.sow(pit);
    await me.loseAndRestoreGraphics();
    assert((await me.colours()) > 500);
  }
  await me.sow("south-3");
  await me.sees(after("123").counts);
});

test("a game that could not be saved survives a lost context too", async () => {
  const me = await player();
  await me.page.addInitScript(BROKEN_STORAGE.full);
  await me.visit(`${address}?play=friend`);
  await me.sow("south-1");
  await me.loseAndRestoreGraphics();
  await me.sow("north-2");
  await me.sees(after("12").counts);
});

test("a slow download shows an indicator, and a failed one a way to try again with the link", async () => {
  const me = await player({ locale: "pt-BR" });
  /** @type {import("playwright-core").Route[]} */
  const held = [];
  await me.page.route("**/*.wasm", (route) => void held.push(route));
  await me.page.goto(`${address}?play=friend`, { waitUntil: "domcontentloaded" });
  await me.page.getByText("Carregando o jogo").waitFor();
  await me.page.route("**/*.wasm", (route) => route.abort());
  await Promise.all(held.map((route) => route.abort()));
  await me.page.getByText("Não foi possível baixar o jogo").waitFor();
  assert.match(me.errors.splice(0).join(), /Failed to fetch/);

  await me.page.unrouteAll();
  await me.page.getByRole("button", { name: "Recarregar" }).click();
  await me.waitFor("north-player", /Jogador 2/);
});

test("if even the script is lost, the page ends up saying so", async () => {
  const me = await player();
  await me.page.route("**/game.*.js", (route) => route.abort());
  await me.page.goto(address);
  await me.page.evaluate(() => document.getElementById("stalled")?.getAnimations()[0].finish());
  await me.page.getByText("The game is slow to arrive").waitFor();
});

test("a malformed link names its fault, as text, over a playable board", async () => {
  const me = await visitor("?play=easy&position=1,2,<b>&lang=es");
  await me.waitFor("note", /Este enlace no funciona: .*número/);
  await me.sow("south-3");
  assert.equal(await me.moves(), "3");
});
