// The painter for a browser with no WebGL, and the Pocket look in both painters.

import assert from "node:assert/strict";
import { after as afterAll, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium, newPlayer } from "./support/player.js";
import { after, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";
import { FLAT_LOAD_BUDGET, countFirstLoad } from "./support/weight.js";

const { address, player, visitor } = await suite();
const noGpu = await launchChromium(["--disable-3d-apis"]);
afterAll(() => noGpu.close());

/** @typedef {import("./support/player.js").Player} Player */

const ANIMATED = /** @type {const} */ ({ means: "script", reducedMotion: "no-preference" });

/**
 * @param {import("node:test").TestContext} t
 * @param {Parameters<typeof newPlayer>[1]} options
 */
async function withoutGpu(t, options) {
  const me = await newPlayer(noGpu, options);
  t.after(() =>
    me.page
      .context()
      .close()
      .then(() => assert.deepEqual(me.errors, [])),
  );
  return me;
}

/** @param {Player} me */
const picture = (me) =>
  me.page
    .locator("#flat")
    .evaluate((/** @type {HTMLCanvasElement} */ it) =>
      [...(it.getContext("2d")?.getImageData(0, 0, it.width, it.height).data ?? [])].filter(
        (_, at) => at % 4 === 1,
      ),
    );

test("with WebGL switched off a whole game is played, within its budget", async (t) => {
  const me = await withoutGpu(t, { means: "script", locale: "pt-BR" });
  const firstLoad = await countFirstLoad(me, await me.page.context().newCDPSession(me.page));
  await me.visit(address);
  await me.sow("south-1");
  const kilobytes = await firstLoad();
  t.diagnostic(`${kilobytes} KB`);
  assert(kilobytes <= FLAT_LOAD_BUDGET, `${kilobytes} KB is over ${FLAT_LOAD_BUDGET}`);
  assert((await me.colours()) > 500);
  assert.deepEqual(await me.playOut(), after(await me.moves()).counts);
  await me.waitFor("result");
});

test("it draws only what changes, leaves no trace, and draws nothing while idle", async (t) => {
  const me = await withoutGpu(t, ANIMATED);
  await me.page.addInitScript(() => {
    const { rect } = CanvasRenderingContext2D.prototype;
    /** @type {number[]} */
    const areas = [];
    Object.assign(window, { areas });
    /** @type {typeof rect} */
    CanvasRenderingContext2D.prototype.rect = function (x, y, w, h) {
      areas.push((w * h) / (innerWidth * innerHeight));
      rect.call(this, x, y, w, h);
    };
  });
  const takeAreas = () => /** @type {Promise<number[]>} */ (me.page.evaluate("areas.splice(0)"));
  await me.visit(`${address}?play=friend&position=4,4,4,4,0,4,0,4,4,4,4,4,4,0+S`);
  await sleep(1000).then(takeAreas);
  await me.sow("south-1");
  await me.turn().then(() => sleep(500));
  const areas = await takeAreas();
  assert(areas.length > 20 && areas.sort((a, b) => a - b)[areas.length >> 1] < 0.05, `${areas}`);
  await sleep(500);
  assert.deepEqual(await takeAreas(), []);

  const patched = await picture(me);
  await me.page.locator("#flat").dispatchEvent("contextrestored");
  await me.settle();
  assert((await takeAreas()).some((area) => area >= 1));
  const whole = await picture(me);
  assert.equal(patched.filter((value, at) => Math.abs(value - whole[at]) > 48).length, 0);
});

test("it is stored for playing offline", async (t) => {
  const me = await withoutGpu(t, { means: "script" });
  await me.visit(`${address}?play=friend`);
  const isKept = `caches.keys().then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
    .then((kept) => kept.flat().some(({ url }) => url.includes("/flat.")))`;
  await until("the painter to be stored", () => me.page.evaluate(isKept));
  await (await me.page.context().newCDPSession(me.page)).send("Network.clearBrowserCache");
  await me.page.context().setOffline(true);
  await me.reload();
  await me.sow("south-3");
  assert((await me.colours()) > 500);
});

test("only when the context is lost for good, in mid-move, is it fetched, and the game goes on", async () => {
  const me = await player(ANIMATED);
  let fetches = 0;
  me.page.context().on("request", (request) => (fetches += Number(/flat\./.test(request.url()))));
  await me.visit(`${address}?play=friend`);
  await me.page.evaluate("navigator.serviceWorker.ready.then(() => {})");
  await me.sow("south-1");
  assert.equal(fetches, 0);
  await me.page.evaluate(() =>
    document
      .querySelector("canvas")
      ?.getContext("webgl")
      ?.getExtension("WEBGL_lose_context")
      ?.loseContext(),
  );
  await me.page.locator("#flat").waitFor();
  await me.element("south-1").waitFor();
  await me.sees(after("1").counts);
  assert((await me.colours()) > 500);
  await me.press("menu", "speed-off", "close");
  assert.deepEqual(await me.playOut(), after(await me.moves()).counts);
});

test("it takes over from a WebGL that refuses the shaders", LONG, async () => {
  const me = await player({ means: "script" });
  await me.page.addInitScript(
    () => (WebGLRenderingContext.prototype.getShaderParameter = () => false),
  );
  await me.visit(`${address}?play=friend`);
  await me.page.locator("#flat").waitFor();
  await me.sow("south-3");
  assert((await me.colours()) > 500);
  me.errors = me.errors.filter((error) => !/unreachable|shader/i.test(error));
});

test("Pocket is the same four shades in both painters", async (t) => {
  const players = [
    await visitor("", { means: "script" }),
    await withoutGpu(t, { means: "script" }),
  ];
  const shots = [];
  for (const me of players) {
    await me.visit(`${address}?play=friend`);
    await me.press("menu", "looks", "board-pocket", "close", "close", "south-3");
    await me.reload();
    await me.settle();
    shots.push(await me.page.screenshot());
    assert.equal(await me.colours(false), 4);
  }
  assert(shots[0].equals(shots[1]));
});
