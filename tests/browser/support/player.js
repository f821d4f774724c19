// A person at the web game, who knows it only through its elements.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PATIENCE, savedMoves, until } from "./programs.js";

const SIDES = ["south", "north"];
const HOLES = SIDES.flatMap((side) => [1, 2, 3, 4, 5, 6, "store"].map((hole) => `${side}-${hole}`));
/** Longer than the game ignores a tap on what has just appeared, changed or been tapped. */
export const LOOK_MILLIS = 400;

const FEATURES_OFF = [
  // Chromium would load its own pages for each new profile, which doubles the cost of a visit.
  "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // Our list takes the place of Playwright's, of which these matter here.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
];

/** @param {string[]} flags */
export function launchChromium(flags = []) {
  const onPath = () =>
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const args = [`--disable-features=${FEATURES_OFF}`, ...flags];
  return chromium.launch({ executablePath: process.env.CHROMIUM || onPath(), args });
}

/** @typedef {"touch" | "mouse" | "keyboard" | "script"} Means `script` is `element.click()`. */

export class Player {
  /** Whatever went wrong in the page: an exception, a panic or a refusal by its policy. @type {string[]} */
  errors = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {Means} means
   */
  constructor(page, means = "mouse") {
    this.page = page;
    this.means = means;
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error.stack || String(error)));
    page.on("console", (line) => {
      const isNetwork = /net::ERR_|WebSocket connection/.test(line.text());
      // The browser asks for an icon by itself on a page that is not the game's.
      const isIcon = line.location().url.endsWith("/favicon.ico");
      if (line.type() === "error" && !isNetwork && !isIcon) this.errors.push(line.text());
    });
  }

  /** @param {string} address */
  async visit(address) {
    await this.page.goto(address);
    await this.waitFor("south-1");
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.waitFor("south-1");
  }

  /**
   * Opens another tab in the same profile. Its errors count as this player's.
   * @param {string} address
   */
  async openTab(address) {
    const tab = new Player(await this.page.context().newPage(), this.means);
    tab.errors = this.errors;
    return tab.visit(address);
  }

  /** Looks for the version that the host now has, and switches to it by the Update button. */
  async update() {
    await this.page.evaluate(
      async () => void (await (await navigator.serviceWorker.ready).update()),
    );
    await this.waitFor("update");
    await Promise.all([
      this.page.waitForEvent("load"),
      this.element("update").dispatchEvent("click"),
    ]);
    await this.waitFor("south-1");
  }

  /** @param {string} id */
  element(id) {
    return this.page.locator(`[data-id="${id}"]`);
  }

  /**
   * @param {string} id
   * @param {RegExp} [text]
   */
  waitFor(id, text) {
    return this.element(id).filter({ hasText: text }).waitFor({ state: "attached" });
  }

  /** @param {string} id */
  waitForNo(id) {
    return this.element(id).waitFor({ state: "detached" });
  }

  /** @param {string} id */
  async has(id) {
    return (await this.element(id).count()) > 0;
  }

  /** @param {string} id */
  async text(id) {
    return (await this.element(id).textContent()) ?? "";
  }

  /**
   * The name of a control, which has no text of its own.
   * @param {string} id
   */
  async label(id) {
    return (await this.element(id).getAttribute("aria-label")) ?? "";
  }

  /** @param {RegExp} sentence */
  hears(sentence) {
    return this.page
      .locator("[aria-live] p", { hasText: sentence })
      .last()
      .waitFor({ state: "attached" });
  }

  /** Waits until the game has drawn all that has happened so far, and its elements have followed. */
  settle() {
    return this.page.evaluate(async () => {
      // A slow layout is painted one frame later.
      await new Promise((done) => requestAnimationFrame(done));
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    });
  }

  /**
   * An element that no sheet is covering.
   * @param {string} id
   */
  reachable(id) {
    return this.element(id).and(this.page.locator(":not([inert])"));
  }

  /** @param {string} id */
  async centre(id) {
    const element = this.reachable(id);
    await element.evaluate(
      (node) => node.closest(".scroller") && node.scrollIntoView({ block: "nearest" }),
    );
    await this.settle();
    const box = await element.boundingBox();
    assert(box, `${id} has no place`);
    return /** @type {const} */ ([box.x + box.width / 2, box.y + box.height / 2]);
  }

  /**
   * Where to tap an element on purpose. Like a person, this first sees it stay as it is for a
   * moment, or the game would take the tap for an accident.
   * @param {string} id
   */
  async aim(id) {
    const look = () => this.reachable(id).evaluate((node) => node.outerHTML);
    await this.centre(id);
    await until(`${id} to stay as it is`, async () => {
      return (await look()) === (await sleep(LOOK_MILLIS).then(look));
    });
    return this.centre(id);
  }

  /** @param {string[]} ids */
  async press(...ids) {
    for (const id of ids) {
      if (this.means === "keyboard")
        await this.tabTo(id).then(() => this.page.keyboard.press("Enter"));
      else if (this.means === "script")
        await this.reachable(id).evaluate((node) => /** @type {HTMLElement} */ (node).click());
      else if (this.means === "touch") await this.tap(...(await this.aim(id)));
      else await this.page.mouse.click(...(await this.aim(id)));
      await this.settle();
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  tap(x, y) {
    return this.page.touchscreen.tap(x, y);
  }

  focused() {
    return this.page.evaluate(() => document.activeElement?.getAttribute("data-id"));
  }

  /** @param {string} id */
  async tabTo(id) {
    await this.waitFor(id);
    for (let presses = 0; (await this.focused()) !== id; presses++) {
      assert(presses < 60, `Tab never reaches ${id}`);
      await this.page.keyboard.press("Tab");
    }
  }

  /** How far the open sheet has scrolled. */
  sheetOffset() {
    return this.page.locator(".scroller").evaluate((node) => node.scrollTop);
  }

  /** The 14 counts, the pits that can be played now, and whether the result is showing. */
  board() {
    return this.page.evaluate((ids) => {
      const holes = ids.map((id) => document.querySelector(`[data-id="${id}"]`));
      return {
        counts: holes.map((hole) => Number(hole?.getAttribute("data-seeds"))),
        playable: ids.filter((_, index) =>
          holes[index]?.matches("button:not([aria-disabled], [inert])"),
        ),
        over: Boolean(document.querySelector('[data-id="result"]')),
      };
    }, HOLES);
  }

  /** @param {number[]} counts */
  async sees(counts) {
    await until(
      `the board ${counts}`,
      async () => `${(await this.board()).counts}` === `${counts}`,
    );
  }

  /** Waits for the player's turn or the end of the game. */
  turn() {
    return until("a turn", async () => {
      const board = await this.board();
      return board.playable.length || board.over ? board : undefined;
    });
  }

  /** @param {string} pit */
  async sow(pit) {
    await until(`${pit} to be playable`, async () => (await this.board()).playable.includes(pit));
    if (this.means === "keyboard")
      await this.page.keyboard.press(pit.slice(-1)).then(() => this.settle());
    else await this.press(pit);
  }

  /** Waits until a pit is marked as the best move, and gives its id. */
  async bestPit() {
    const best = this.page
      .locator("[data-seeds]")
      .and(this.page.getByLabel(/Best move|Melhor jogada/));
    return (await best.getAttribute("data-id")) ?? "";
  }

  /** Asks for a hint, and sows the pit that it marks. */
  async followHint() {
    await this.press("hint");
    await this.sow(await this.bestPit());
  }

  /** Follows the hints to the end of a lesson or a puzzle. */
  async solve() {
    for (;;) {
      const isSolved = async () => (await this.has("next")) || this.has("finish");
      await until("a turn", async () => (await this.board()).playable.length || isSolved());
      if (await isSolved()) return;
      await this.followHint();
    }
  }

  /** Plays the pit nearest the store so many times, or to the end. Returns the counts then. */
  async playOut(moves = Infinity) {
    for (; ; moves--) {
      const { counts, playable, over } = await this.turn();
      if (over || moves === 0) return counts;
      await this.sow(playable[playable.length - 1]);
    }
  }

  /** @param {string} key */
  async saved(key) {
    return (await this.page.evaluate((key) => localStorage.getItem(`mancala.${key}`), key)) ?? "";
  }

  async moves() {
    return savedMoves(await this.saved("game"));
  }

  async loseAndRestoreGraphics() {
    const graphics = await this.page.evaluateHandle(() =>
      document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context"),
    );
    await graphics.evaluate((graphics) => graphics?.loseContext());
    await this.page.getByText("The browser interrupted the graphics").waitFor();
    await graphics.evaluate((graphics) => graphics?.restoreContext());
    await this.element("south-1").waitFor();
    await this.settle();
  }

  /**
   * How many colours a screenshot of the game has. A blank canvas has one.
   * @param {boolean} blends Whether neighbouring pixels are mixed as it is made smaller.
   */
  async colours(blends = true) {
    const picture = [...(await this.page.screenshot())];
    return this.page.evaluate(
      async ({ bytes, blends }) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(64, 64).getContext("2d");
        if (context) context.imageSmoothingEnabled = blends;
        context?.drawImage(image, 0, 0, 64, 64);
        return new Set(new Uint32Array(context?.getImageData(0, 0, 64, 64).data.buffer ?? [])).size;
      },
      { bytes: picture, blends },
    );
  }
}

/**
 * A fresh profile. It is small and still, because the rendering here is in software.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions & { means?: Means }} options
 */
export async function newPlayer(browser, { means = "mouse", ...options } = {}) {
  const context = await browser.newContext({
    viewport: means === "touch" ? { width: 320, height: 568 } : { width: 568, height: 320 },
    hasTouch: means === "touch",
    isMobile: means === "touch",
    locale: "en-GB",
    reducedMotion: "reduce",
    serviceWorkers: "allow",
    ...options,
  });
  return new Player(await context.newPage(), means);
}
