// What a frame of sowing costs a weak GPU, for which Chromium's software renderer stands in.

import { watchFrames } from "../support/frame-watch.js";
import { newPlayer } from "../support/player.js";
import { pooled, quantile, wearLook } from "./probe.js";

/** @typedef {import("../support/frame-watch.js").Frame} Frame */

const SCREEN = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 };
/** Each channel of the plain copy's colour. */
const GREY = 200;

/**
 * Runs in the page. From then on, before each frame that the game asks for comes one that copies a
 * texture over the whole canvas in the cheapest way: one triangle, no filtering and no blending.
 * @param {number} grey
 */
function interleavePlainCopies(grey) {
  const gl = /** @type {WebGLRenderingContext} */ (
    document.querySelector("canvas")?.getContext("webgl")
  );
  const { width, height } = gl.canvas;
  const program = gl.createProgram();
  const sources = {
    [gl.VERTEX_SHADER]: `attribute vec2 corner; varying vec2 uv;
      void main() { uv = corner; gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0); }`,
    [gl.FRAGMENT_SHADER]: `precision mediump float; uniform sampler2D picture; varying vec2 uv;
      void main() { gl_FragColor = texture2D(picture, uv); }`,
  };
  for (const [kind, source] of Object.entries(sources)) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(Number(kind)));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);

  const arrays = /** @type {OES_vertex_array_object} */ (
    gl.getExtension("OES_vertex_array_object")
  );
  const gameArray = gl.getParameter(arrays.VERTEX_ARRAY_BINDING_OES);
  const ownArray = arrays.createVertexArrayOES();
  arrays.bindVertexArrayOES(ownArray);
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([0, 0, 2, 0, 0, 2]), gl.STATIC_DRAW);
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  gl.enableVertexAttribArray(0);

  const texels = new Uint8Array(width * height * 4).fill(grey);
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (drawGame) =>
    request(() => {
      const wasBlending = gl.isEnabled(gl.BLEND);
      gl.disable(gl.BLEND);
      gl.useProgram(program);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      arrays.bindVertexArrayOES(ownArray);
      // The browser clears the canvas for each frame whether or not it is asked to.
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      // The game sets the rest afresh in each frame.
      arrays.bindVertexArrayOES(gameArray);
      if (wasBlending) gl.enable(gl.BLEND);
      request(drawGame);
    });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {string} [look]
 */
async function openGame(browser, address, look) {
  const me = await newPlayer(browser, {
    ...SCREEN,
    means: "script",
    reducedMotion: "no-preference",
  });
  await wearLook(me, look);
  const watch = await watchFrames(me);
  await me.visit(`${address}?play=friend`);
  await watch.rest().then(watch.take);
  /**
   * Gives the frames of one move.
   * @param {number} choice
   */
  async function sow(choice) {
    const { playable } = await me.turn();
    const pit = playable[choice % playable.length];
    // The player's own way of pressing asks for animation frames, which would each bring a copy.
    await me.page.evaluate(`document.querySelector('[data-id="${pit}"]').click()`);
    return watch.rest().then(watch.take);
  }
  return { page: me.page, watch, sow, close: () => me.page.context().close() };
}

/**
 * Plays a move with a plain copy before each frame, and with a clock that tells the game that every
 * frame is on time, so that it keeps its resolution. Gives the times of both.
 * @param {Awaited<ReturnType<typeof openGame>>} game
 * @param {number} choice
 */
async function sowBetweenCopies({ page, watch, sow, close }, choice) {
  await watch.set({ pace: 1000 / 60 });
  await page.evaluate(interleavePlainCopies, GREY);
  const frames = await sow(choice);
  await close();
  const [copies, own] = [0, 1].map((turn) => frames.filter((_, index) => index % 2 === turn));
  /** @param {Frame} frame */
  const isCopy = ({ colours }) => colours[0].slice(0, 3).every((value) => value === GREY);
  if (!copies.every(isCopy) || own.some(isCopy)) throw new Error("The frames did not alternate");
  return {
    width: Math.min(...frames.map(({ width }) => width)),
    copies: copies.map(({ millis }) => millis),
    own: own.map(({ millis }) => millis),
    ratios: own.map(({ millis }, index) => millis / copies[index].millis),
  };
}

/**
 * A round is four moves between friends. Two are played by the real clock, at whatever resolution
 * the game then chooses, one at full resolution, and one in Pocket.
 * @type {import("./figures.js").Bench<Record<string, number[]>>}
 */
export const pixels = {
  rounds: 6,
  share: 4,
  async measure(browser, address, round) {
    const asPlayed = await openGame(browser, address);
    const played = [...(await asPlayed.sow(round)), ...(await asPlayed.sow(round))];
    await asPlayed.close();
    const full = await sowBetweenCopies(await openGame(browser, address), round);
    const pocket = await sowBetweenCopies(await openGame(browser, address, "pocket,glass"), round);
    if (full.width !== SCREEN.viewport.width * SCREEN.deviceScaleFactor)
      throw new Error("A frame that must be at full resolution was not");
    const copy = quantile(full.copies, 0.5);
    return {
      copy: [copy],
      full: full.own,
      fullRatio: full.ratios,
      pocketRatio: pocket.own.map((millis) => millis / copy),
      pocketOwnRatio: pocket.ratios,
      playedRatio: played.map(({ millis }) => millis / copy),
      playedWidth: played.map(({ width }) => width),
    };
  },
  figures(rounds) {
    /** @param {string} name */
    const median = (name) => pooled(rounds)(name, 0.5);
    return [
      { what: "Plain copy of a texture, 720×1280", value: median("copy"), unit: "ms" },
      { what: "Frame of sowing at 720×1280, median", value: median("full"), unit: "ms" },
      { what: "  against the copy", value: median("fullRatio"), unit: "times", budget: 1.5 },
      { what: "  against the copy, p95", value: pooled(rounds)("fullRatio", 0.95), unit: "times" },
      { what: "As played, against the copy", value: median("playedRatio"), unit: "times" },
      { what: "  at a median width of", value: median("playedWidth"), unit: "px" },
      {
        what: "Pocket, against that copy",
        value: median("pocketRatio"),
        unit: "times",
        budget: 1.1,
      },
      { what: "  against a copy of its own size", value: median("pocketOwnRatio"), unit: "times" },
    ];
  },
};
