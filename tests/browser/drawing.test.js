// What is really on the canvas, frame by frame, as the backdrop is painted and painted again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { watchFrames } from "./support/frame-watch.js";
import { LONG, suite } from "./support/suite.js";

const { address, player } = await suite();

/** Large enough for two tiles, and for a backdrop that takes several frames. */
const UPRIGHT = { width: 320, height: 568 };
const SIDEWAYS = { width: 568, height: 320 };
const CORNERS = [0.002, 0.998].flatMap((x) => [0.002, 0.998].map((y) => [x, y]));
/** On the far side of the board in both layouts, and on no seed, count or plate. */
const BOARD = [0.53, 0.47];
/** Milliseconds a frame: few frames to a move, but none of them late. */
const ON_TIME = 40;

/** @param {import("playwright-core").ViewportSize} viewport */
async function openGame(viewport) {
  const me = await player({
    viewport,
    deviceScaleFactor: 2,
    means: "script",
    reducedMotion: "no-preference",
  });
  const watch = await watchFrames(me, { spots: [BOARD, ...CORNERS], pace: ON_TIME });
  await me.visit(`${address}?play=friend`);
  await watch.rest();
  return { me, watch };
}

/** @param {import("./support/frame-watch.js").Frame[]} frames */
function assertEachShowsTheTable(frames) {
  assert(frames.length > 1);
  for (const [index, { colours }] of frames.entries()) {
    const [[red, green], ...corners] = colours;
    // The wood is warm, as is the ring round a pit that can be played. The cloth is not.
    assert(red > 80 && red > green + 10, `frame ${index} has no wood: ${colours[0]}`);
    const isCloth = corners.every(([r, g]) => g > 30 && g > r * 1.5);
    assert(isCloth, `frame ${index} lacks cloth: ${corners.join(" ")}`);
  }
}

/**
 * Asserts that every pixel of the screen is as in `picture`, but for the rounding that comes of a
 * glyph's place in the atlas.
 * @param {import("./support/player.js").Player} me
 * @param {Buffer} picture
 */
async function assertLooksLike(me, picture) {
  const files = [picture, await me.page.screenshot()].map((png) => png.toString("base64"));
  const largestDifference = await me.page.evaluate(async (files) => {
    const decoding = files.map(async (file) => {
      const bytes = Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
        new OffscreenCanvas(image.width, image.height).getContext("2d")
      );
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    });
    const [then, now] = await Promise.all(decoding);
    return then.reduce((most, value, at) => Math.max(most, Math.abs(value - now[at])), 0);
  }, files);
  assert(largestDifference <= 2, `a pixel differs by ${largestDifference}`);
}

/**
 * @param {Awaited<ReturnType<typeof openGame>>} game
 */
async function assertIsAsAfterReload({ me, watch }) {
  const picture = await me.page.screenshot();
  await me.reload();
  await watch.rest();
  await assertLooksLike(me, picture);
}

test(
  "a phone that is turned during a move shows the table in every frame, and ends up right",
  LONG,
  async () => {
    const { me, watch } = await openGame(UPRIGHT);
    await watch.set({ pace: 0.001 });
    await me.press("south-1");
    await me.page.setViewportSize(SIDEWAYS);
    await me.page.waitForFunction("document.querySelector('canvas').width === 1136");
    assert.deepEqual((await me.board()).playable, [], "the seeds are still moving");
    await watch.set({ pace: ON_TIME });
    await watch.rest();
    assertEachShowsTheTable(await watch.take());
    await assertIsAsAfterReload({ me, watch });
  },
);

test("after a lost context the table is there from the first frame, and as sharp as before", async () => {
  const { me, watch } = await openGame(UPRIGHT);
  const before = await me.page.screenshot();
  await watch.take();
  await me.loseAndRestoreGraphics();
  await watch.rest();
  assertEachShowsTheTable(await watch.take());
  await assertLooksLike(me, before);
});

test("the wood is painted once, and not again for a move or a sheet", async () => {
  const { me, watch } = await openGame(UPRIGHT);
  const paintings = async () => (await watch.take()).filter((it) => it.drawsOffScreen).length;
  assert.equal(await paintings(), 4, "a draft and three bands");
  await me.press("south-1", "menu", "close");
  await watch.rest();
  assert((await paintings()) < 4, "only what lies still on it is painted, once for a layout");
});

test(
  "late frames lower the resolution while seeds move, and at rest it is full again",
  LONG,
  async () => {
    const { me, watch } = await openGame(UPRIGHT);
    await watch.take();
    await watch.set({ pace: 60 });
    await me.press("south-1");
    await watch.rest();
    const frames = await watch.take();
    const widths = frames.map(({ width }) => width);
    assert.deepEqual(
      widths.filter((width, index) => width !== widths[index - 1]),
      [640, 320, 640],
    );
    assertEachShowsTheTable(frames);
    await assertIsAsAfterReload({ me, watch });
  },
);
