// Watches the game's frames from inside the page, and can set the pace at which they seem to come.

/**
 * @typedef {object} Frame
 * @property {number} millis From the start of its script until its pixels were done.
 * @property {number} width The canvas's, in pixels.
 * @property {number} height
 * @property {boolean} drawsOffScreen
 * @property {number[][]} colours Red, green, blue and alpha at each of the `spots`.
 */

/**
 * @typedef {object} FrameWatch
 * @property {Frame[]} frames
 * @property {number} pace If not 0, the game's clock moves only with each frame, by this much.
 * @property {number[][]} spots The pixels to read, as shares of the canvas's width and height.
 * @property {() => Promise<void>} rest
 */

/**
 * Runs in the page before the game does.
 * @param {Partial<FrameWatch>} settings
 */
function install(settings) {
  /** @type {FrameWatch} */
  const watch = { frames: [], pace: 0, spots: [[0.5, 0.5]], rest, ...settings };
  Object.assign(window, { watch });

  const realTime = performance.now.bind(performance);
  let [gameTime, readAt] = [0, 0];
  performance.now = () => {
    const time = realTime();
    if (!watch.pace) gameTime += time - readAt;
    readAt = time;
    return gameTime;
  };

  /** When the script of the animation frame that is running began. */
  let began = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      began = realTime();
      callback(time);
      began = 0;
    });

  async function rest() {
    for (let seen = -1, quiet = 0; quiet < 3; seen = watch.frames.length) {
      await new Promise((done) => request(() => setTimeout(done)));
      quiet = seen === watch.frames.length ? quiet + 1 : 0;
    }
  }

  const { bindFramebuffer, clear } = WebGLRenderingContext.prototype;
  let drawsOffScreen = false;
  /** @type {typeof bindFramebuffer} */
  WebGLRenderingContext.prototype.bindFramebuffer = function (target, framebuffer) {
    drawsOffScreen ||= Boolean(framebuffer);
    bindFramebuffer.call(this, target, framebuffer);
  };
  // macroquad begins every frame by clearing, also one that is drawn at once for a resize.
  WebGLRenderingContext.prototype.clear = function (/** @type {number} */ mask) {
    const start = began || realTime();
    gameTime += watch.pace;
    drawsOffScreen = false;
    clear.call(this, mask);
    queueMicrotask(() => {
      const { width, height } = this.canvas;
      // Reading a pixel waits until all that was drawn is done.
      const colours = watch.spots.map(([x, y]) => {
        const pixel = new Uint8Array(4);
        this.readPixels(x * width, (1 - y) * height, 1, 1, this.RGBA, this.UNSIGNED_BYTE, pixel);
        return [...pixel];
      });
      watch.frames.push({ millis: realTime() - start, width, height, drawsOffScreen, colours });
    });
  };
}

/**
 * Call this before the player opens the game.
 * @param {import("./player.js").Player} me
 * @param {Partial<FrameWatch>} settings
 */
export async function watchFrames(me, settings = {}) {
  await me.page.addInitScript(install, settings);
  return {
    /** @param {Partial<FrameWatch>} settings */
    set: (settings) => me.page.evaluate(`void Object.assign(watch, ${JSON.stringify(settings)})`),
    /** The frames since the last call. @returns {Promise<Frame[]>} */
    take: () => me.page.evaluate("watch.frames.splice(0)"),
    /** Waits until the game has stopped drawing. */
    rest: () => me.page.evaluate("watch.rest()"),
  };
}
