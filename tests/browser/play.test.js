import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { after, until } from "./support/programs.js";
import { LONG, LAST_MOVE, suite } from "./support/suite.js";

const { address, player, visitor } = await suite();
const ANIMATED = /** @type {const} */ ({ reducedMotion: "no-preference" });

for (const [means, level] of /** @type {const} */ ([
  ["touch", "easy"],
  ["mouse", "medium"],
  ["keyboard", "hard"],
])) {
  test(
    `a whole game against ${level} by ${means} follows the rules and counts once`,
    means === "touch" ? {} : LONG,
    async () => {
      const me = await visitor("", { means });
      await me.press("new-game", `level-${level}`, "start");
      const counts = await me.playOut();
      assert.deepEqual(after(await me.moves()), { counts, side: "-" });
      await me.waitFor("result", new RegExp(`You ${counts[6]}, Computer ${counts[13]}`));

      await me.reload();
      await me.press("home", "home-progress", "statistics");
      const [won, lost, drawn] = [counts[6] > 24, counts[6] < 24, counts[6] === 24].map(Number);
      assert.match(
        await me.text(`tally-${level}`),
        RegExp(`${won} won, ${lost} lost, ${drawn} drawn`),
      );
    },
  );
}

test("a fair start is played out, and the rematch swaps its sides", LONG, async () => {
  const me = await visitor("", { means: "touch" });
  await me.press("new-game", "tab-friend", "fair-start", "start");
  await me.waitFor("south-player", /Fair start/);
  const { counts } = await me.turn();
  await me.playOut();
  await me.reload();
  await me.press("rematch");
  await me.sees([...counts.slice(7), ...counts.slice(0, 7)]);
  await me.waitFor("status", /Player 2/);
});

test("a first visit draws a board that plays with one tap, and asks nothing of other hosts", async () => {
  const me = await player({ means: "touch", ...ANIMATED });
  /** @type {Set<string>} */
  const hosts = new Set();
  me.page.context().on("request", (request) => hosts.add(new URL(request.url()).host));
  await me.visit(address);
  assert((await me.colours()) > 500);
  await me.press("south-3");
  assert.equal(await me.moves(), "3");
  await me.hears(/You sowed 4 from pit 3/);
  await me.sees(after("3").counts);
  assert.deepEqual([...hosts], [new URL(address).host]);
});

test("a link acts once, and a reload in mid-animation resumes with the undo history", async () => {
  const me = await visitor("?play=friend", ANIMATED);
  assert.equal(me.page.url(), address);
  await me.sow("south-1");
  await me.sow("north-2");
  await me.reload();
  await me.sees(after("12").counts);
  await me.page.keyboard.press("u");
  await me.sees(after("1").counts);
});

test("a link asks before it discards a game in progress", LONG, async () => {
  const me = await visitor("?play=friend");
  await me.sow("south-1");
  await me.visit(`${address}?play=hard`);
  await me.press("cancel");
  assert.equal(await me.moves(), "1");
});

test("undo takes back the computer's replies too, also while it thinks", LONG, async () => {
  const me = await visitor("?play=hard");
  await me.sow("south-1");
  await me.turn();
  await me.press("undo");
  assert.equal(await me.moves(), "");
  await me.page.keyboard.type("2u");
  await sleep(1500);
  assert.equal(await me.moves(), "");
});

test("a finger that slides off a pit plays nothing, and a pit that cannot be played says why", async () => {
  const me = await visitor("?play=friend", { means: "touch" });
  const devtools = await me.page.context().newCDPSession(me.page);
  for (const [type, id] of /** @type {const} */ ([
    ["touchStart", "south-2"],
    ["touchMove", "south-5"],
  ])) {
    const [x, y] = await me.centre(id);
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await me.page.evaluate(() => scrollY), 0);
  await me.press("north-1");
  await me.waitFor("note", /other side/);
  assert.equal(await me.moves(), "");
});

test("a touch brings no made-up click to lengthen the move's first frame", async () => {
  const me = await visitor("?play=friend", { means: "touch" });
  await me.page.evaluate(() => addEventListener("click", () => performance.mark("click")));
  await me.sow("south-1");
  assert.equal(await me.page.evaluate(() => performance.getEntriesByName("click").length), 0);
  assert.equal(await me.moves(), "1");
});

test("a tap during an animation skips it and plays nothing", async () => {
  const me = await visitor("?play=friend&position=30,1,1,1,1,1,0,1,1,1,1,1,1,0+S", ANIMATED);
  await me.press("menu", "speed-slow", "close");
  const pit = await me.centre("north-3");
  await me.press("south-1");
  await me.page.mouse.click(...pit);
  await me.settle();
  assert.notDeepEqual((await me.board()).playable, []);
  assert.equal(await me.moves(), "1");
});

test("nothing is drawn while the game waits for the player", async () => {
  const me = await player(ANIMATED);
  await me.page.addInitScript(() => {
    const clear = WebGLRenderingContext.prototype.clear;
    WebGLRenderingContext.prototype.clear = function (/** @type {number} */ mask) {
      performance.mark("drawn");
      clear.call(this, mask);
    };
  });
  const drawn = () => me.page.evaluate(() => performance.getEntriesByName("drawn").length);
  await me.visit(`${address}?play=friend`);
  await me.sow("south-1");
  await me.turn();
  await until("two idle seconds", async () => (await drawn()) === (await sleep(2000).then(drawn)));
  assert((await drawn()) > 0);
});

test("a sowing sounds, unless the game is muted", async () => {
  const me = await player();
  await me.page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = () => void performance.mark("sound");
  });
  const sounds = () => me.page.evaluate(() => performance.getEntriesByName("sound").length);
  await me.visit(`${address}?play=friend`);
  // The browser allows sound only some time after a gesture. A refused pit sounds once it does.
  await until("a sound", () => me.press("north-1").then(sounds));
  const refusals = await sounds();
  await me.sow("south-1");
  await until("the sowing's sound", async () => (await sounds()) > refusals);
  await me.press("menu", "sound", "close");
  const before = await sounds();
  await me.sow("north-1");
  await me.sees(after("11").counts);
  assert.equal(await sounds(), before);
});

test("the board follows a rotation, a notch and a change of zoom", async () => {
  const me = await visitor("?play=friend", { means: "touch" });
  const devtools = await me.page.context().newCDPSession(me.page);
  const metrics = { width: 640, height: 320, deviceScaleFactor: 1.5, mobile: true };
  await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 90 } });
  await until(
    "the board to clear the notch",
    async () => ((await me.element("north-store").boundingBox())?.x ?? 0) >= 90,
  );
  assert.equal(await me.page.locator("#glcanvas").getAttribute("width"), "960");
  await me.sow("south-6");
  assert.equal(await me.moves(), "6");
});

test("two tabs keep each other's results", LONG, async () => {
  const first = await visitor("?play=easy");
  const second = await first.openTab(address);
  await first.playOut();
  await second.press("rematch");
  await second.playOut();
  await first.press("home", "home-progress", "statistics");
  const tally = (await first.text("tally-easy")).match(/\d+/g) ?? [];
  assert.equal(
    tally.map(Number).reduce((sum, games) => sum + games, 0),
    2,
  );
});

test("the page carries the help, in Portuguese as served and then in the player's language", async () => {
  assert.match(await (await fetch(address)).text(), /<h2>Como jogar<\/h2>/);
  const me = await visitor(`?play=friend&${LAST_MOVE}`, { locale: "es-MX" });
  await me.page.getByRole("heading", { name: "Cómo jugar" }).waitFor();
  await me.press("menu", "language-pt");
  assert.equal(await me.page.locator("html").getAttribute("lang"), "pt-BR");
  assert.match(await me.page.locator("#about").innerText(), /Como jogar[^]*Voltar ao jogo/);
  await me.press("close", "south-6");
  await me.waitFor("result", /ganhou/);
});
