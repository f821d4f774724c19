// Calls into the running game, and decides when: for a frame or a timer.

import { byId, measure, showStatus } from "./page.js";
import { sendAnswersTo, stopSearcher, wantAnswer } from "./searcher.js";

/**
 * Read by `src/platform/web/exports.rs`.
 * @typedef {{ kind: string, x?: number, y?: number, id?: string, text?: string, flag?: boolean,
 *   depth?: number, age?: number, bytes?: Uint8Array }} Message
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Table} table
 * @property {WebAssembly.Global} stack
 * @property {() => void} main
 * @property {() => void} mancala_lay_out
 * @property {() => void} frame
 * @property {(width: number, height: number) => void} resize
 * @property {(message: number) => number} mancala_tell
 * @property {(name: number, content: number) => number} mancala_install
 * @property {(isAfresh: boolean) => void} mancala_paint_flat
 */

/** @type {Exports | undefined} */
let game;
/** Whether it paints on the 2D canvas, for want of WebGL. */
let isFlat = false;
let mustRepaint = false;
let inside = false;
let frameRequest = 0;
let styledFor = "";
let timer = 0;
let timerDue = -1;
const needs = { frame: 0, work: 0, due: -1 };

/**
 * @param {(game: Exports) => unknown} call
 * @returns {boolean} What the game answered.
 */
function enter(call) {
  if (!game) return false;
  // Moving the focus fires events while the game is still running, and it cannot be re-entered.
  if (inside) {
    queueMicrotask(() => enter(call));
    return false;
  }
  inside = true;
  try {
    const answer = call(game);
    schedule();
    return Boolean(answer);
  } catch (error) {
    stop();
    showStatus("crashed");
    throw error;
  } finally {
    inside = false;
  }
}

/** @param {Message} message */
export function tell(message) {
  return enter((game) => game.mancala_tell(js_object(message)));
}

/** The instance that is running, if one is. */
export function runningGame() {
  return game;
}

export function paintsFlat() {
  return isFlat;
}

export function giveUpWebGl() {
  isFlat = true;
  [canvas.hidden, byId("flat").hidden] = [true, false];
}

/** The 2D canvas is drawn whole in the next frame. */
export function repaint() {
  mustRepaint = true;
  requestFrame();
}

/** @param {Exports} exports */
export function run(exports) {
  game = exports;
  sendAnswersTo(tell);
  enter((game) => game.main());
  if (document.hidden) tell({ kind: "visible", flag: false });
  resize();
}

export function stop() {
  game = undefined;
  stopSearcher();
}

/**
 * Sets the canvas's resolution, which wipes it. The game calls this just before it draws.
 * @param {number} width
 * @param {number} height
 * @param {number} pixel In Pocket, the physical pixels along each of the canvas's. Otherwise 0.
 */
export function sizeCanvas(width, height, pixel) {
  const shown = isFlat ? /** @type {HTMLCanvasElement} */ (byId("flat")) : canvas;
  if (shown.width !== width) shown.width = width;
  if (shown.height !== height) shown.height = height;
  const lengths = [width, height].map((it) =>
    pixel ? `${(it * pixel) / devicePixelRatio}px` : "",
  );
  if (`${isFlat}${lengths}` === styledFor) return;
  styledFor = `${isFlat}${lengths}`;
  [shown.style.width, shown.style.height] = lengths;
  byId("game").dataset.look = pixel ? "pocket" : "";
}

/** Fits the game to the page, and draws at once so that the old picture is never seen stretched. */
export function resize() {
  const { width, height } = measure();
  const [across, down] = [width, height].map((size) => Math.round(size * devicePixelRatio) || 1);
  if (!isFlat) enter((game) => game.resize(across, down));
  tell({ kind: "resize" });
  cancelAnimationFrame(frameRequest);
  isLaidOut = false;
  draw(Infinity);
}

/** A layout that takes longer has missed its frame anyway, so it is painted in the next task. */
const LONG_LAYOUT_MILLIS = 12;
let isLaidOut = false;

/** @param {number} longLayout */
function draw(longLayout) {
  frameRequest = 0;
  enter((game) => {
    const began = performance.now();
    if (!isLaidOut) game.mancala_lay_out();
    isLaidOut = !isLaidOut && performance.now() - began > longLayout;
    if (isLaidOut) return requestFrame();
    if (!isFlat) return game.frame();
    game.mancala_paint_flat(mustRepaint);
    mustRepaint = false;
  });
}

export function requestFrame() {
  if (!frameRequest) frameRequest = requestAnimationFrame(() => draw(LONG_LAYOUT_MILLIS));
}

let layoutTimer = 0;

/**
 * @param {number} frame Whether the picture has changed.
 * @param {number} work Whether the searcher should think.
 * @param {number} due When the next tick is, or -1.
 */
export function wake(frame, work, due) {
  Object.assign(needs, { frame, work, due });
}

function schedule() {
  const { frame, work, due } = needs;
  if (frame) requestFrame();
  // A hidden tab gets no frames, but its elements should still tell the truth.
  if (frame && document.hidden && !layoutTimer) {
    layoutTimer = setTimeout(() => {
      layoutTimer = 0;
      tell({ kind: "layout" });
    }, 100);
  }
  wantAnswer(Boolean(work));
  if (due === timerDue) return;
  timerDue = due;
  clearTimeout(timer);
  if (due >= 0) timer = setTimeout(tick, Math.ceil(due - performance.now()));
}

function tick() {
  timerDue = -1;
  tell({ kind: "tick" });
}
