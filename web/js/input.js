// Forwards each pointer, key and change of focus to the game, once.

import { closeAbout, isInAbout, listenToAbout } from "./about.js";
import { tell } from "./game.js";
import { byId, isField } from "./page.js";

const surface = byId("game");
let pressed = false;
/** Whether a focus ring is wanted. Older browsers throw when asked about `:focus-visible`. */
let usesKeyboard = true;
/** When a pointer was last released, or -Infinity once no click is due. */
let releasedAt = -Infinity;

/** @param {EventTarget | null} target */
function idOf(target) {
  return (target instanceof HTMLElement && target.dataset.id) || "";
}

/** @param {Event} event */
function isOnText({ target }) {
  return target instanceof Element && target.matches("input, textarea, .copyable");
}

/**
 * @param {string} kind
 * @param {PointerEvent} event
 */
function point(kind, { clientX, clientY, timeStamp }) {
  const { left, top } = surface.getBoundingClientRect();
  // A busy phone delivers the second half of a double tap late, so the game is told its age.
  tell({ kind, x: clientX - left, y: clientY - top, age: performance.now() - timeStamp });
}

function leave() {
  pressed = false;
  tell({ kind: "leave" });
}

/**
 * Whether the event is the browser's follow-up to a release that the game has already been told of.
 * @param {Event} event
 */
function followsRelease({ timeStamp }) {
  return timeStamp - releasedAt < 1000;
}

/**
 * Stops the browser's own answer to a press, except that the window takes the focus.
 * @param {Event} event
 */
function keepForGame(event) {
  event.preventDefault();
  window.focus();
}

function listenToPointers() {
  surface.addEventListener("pointerdown", (event) => {
    usesKeyboard = false;
    if (event.target instanceof HTMLAnchorElement) return;
    // VoiceOver's pointer has no size and an unreliable position, so its click is used instead.
    if (!event.isPrimary || event.button !== 0 || event.width + event.height === 0) return;
    const focused = document.activeElement;
    if (isField(focused) && focused !== event.target) focused.blur();
    if (!isOnText(event)) getSelection()?.removeAllRanges();
    pressed = true;
    point("down", event);
  });
  surface.addEventListener("pointermove", (event) => event.isPrimary && point("move", event));
  addEventListener("pointerup", (event) => {
    if (!event.isPrimary || !pressed) return;
    pressed = false;
    releasedAt = event.timeStamp;
    point(event.pointerType === "mouse" ? "up" : "lift", event);
  });
  surface.addEventListener("pointercancel", (event) => event.isPrimary && leave());
  surface.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && leave());
  // A tap's mousedown comes after the game has acted, and would take the focus from a new sheet.
  surface.addEventListener("mousedown", (event) => {
    if (!isOnText(event)) keepForGame(event);
  });
  // The mouse events that a browser makes up after a touch would lengthen the move's first frame.
  surface.addEventListener("touchend", (/** @type {Event} */ event) => {
    if (!event.cancelable || isOnText(event) || !idOf(event.target)) return;
    if (!followsRelease(event)) return;
    releasedAt = -Infinity;
    keepForGame(event);
  });
  // Holding a pit previews the move.
  surface.addEventListener("contextmenu", (event) => {
    if (pressed && !isOnText(event)) event.preventDefault();
  });
  surface.addEventListener("click", (event) => {
    if (event.isTrusted && followsRelease(event)) releasedAt = -Infinity;
    else if (event.target instanceof HTMLButtonElement && idOf(event.target)) {
      tell({ kind: "activate", id: idOf(event.target) });
    }
  });
}

/** In the page's text these keys scroll and follow links. Any other goes back to the game. */
const READING_KEYS = /^(Tab|Shift|Enter| |Arrow.*|Page.*|Home|End)$/;

/**
 * An arrow moves the caret for as long as it can, and then the focus.
 * @param {string} key
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function leavesField(key, { selectionStart, selectionEnd, value, tagName }) {
  if (tagName === "INPUT" && /^Arrow(Up|Down)$/.test(key)) return true;
  if (/^Arrow(Left|Up)$/.test(key)) return selectionEnd === 0;
  return /^Arrow(Right|Down)$/.test(key) && selectionStart === value.length;
}

/**
 * Whether the key is left to the browser: its shortcuts, typing, and pressing a link or a button.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers({ key, target, ctrlKey, altKey, metaKey, isComposing }) {
  if (ctrlKey || altKey || metaKey || isComposing) return true;
  if (isField(target) && leavesField(key, target)) return false;
  if (target instanceof HTMLTextAreaElement) return key !== "Escape";
  if (target instanceof HTMLInputElement) return key !== "Enter" && key !== "Escape";
  if (isInAbout(target)) return READING_KEYS.test(key);
  if (key === "Enter") return target instanceof HTMLElement && target.matches("a, button");
  // Covered by a message, the game has stopped, and the page scrolls like any other.
  return surface.dataset.status !== "ready";
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, repeat, target } = event;
  releasedAt = -Infinity;
  usesKeyboard = true;
  if (isTheBrowsers(event)) {
    // A browser clicks again for each repeat of a held Enter.
    if (repeat && key === "Enter") event.preventDefault();
    return;
  }
  closeAbout();
  if (key === "Escape" && isInAbout(target)) return;
  if (tell({ kind: repeat ? "repeat" : "key", text: key })) event.preventDefault();
}

function listenToKeys() {
  addEventListener("keydown", onKeyDown);
  // The game chose between pressing the button and scrolling when Space went down.
  byId("elements").addEventListener("keyup", (event) => {
    if (event.key === " " && event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  surface.addEventListener("input", ({ target }) => {
    if (isField(target)) tell({ kind: "edit", id: idOf(target), text: target.value });
  });
  surface.addEventListener("focusin", ({ target }) => {
    tell({ kind: "focus", id: idOf(target), flag: usesKeyboard });
  });
}

export function listen() {
  listenToPointers();
  listenToKeys();
  listenToAbout();
}
