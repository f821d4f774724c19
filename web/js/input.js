// Forwards each pointer, key and change of focus to the game, once.

import { tell } from "./game.js";
import { byId } from "./page.js";

const surface = byId("game");
let pressed = false;
/** When a pointer was last released, or -Infinity once no click is due. */
let releasedAt = -Infinity;

/** @param {EventTarget | null} target */
function idOf(target) {
  return (target instanceof HTMLElement && target.dataset.id) || "";
}

/** @param {Event} event */
function isOnText({ target }) {
  return target instanceof Element && target.matches("input, .copyable");
}

/**
 * @param {string} kind
 * @param {PointerEvent} event
 */
function point(kind, { clientX, clientY }) {
  const { left, top } = surface.getBoundingClientRect();
  tell({ kind, x: clientX - left, y: clientY - top });
}

function leave() {
  pressed = false;
  tell({ kind: "leave" });
}

/**
 * Whether the event only trails a release that the game has already had.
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
    // VoiceOver's pointer has no size, and no place to be trusted. Its click does the work.
    if (!event.isPrimary || event.button !== 0 || event.width + event.height === 0) return;
    const focused = document.activeElement;
    if (focused instanceof HTMLInputElement && focused !== event.target) focused.blur();
    if (!isOnText(event)) getSelection()?.removeAllRanges();
    pressed = true;
    point("down", event);
  });
  surface.addEventListener("pointermove", (event) => event.isPrimary && point("move", event));
  addEventListener("pointerup", (event) => {
    if (!event.isPrimary || !pressed) return;
    pressed = false;
    releasedAt = event.timeStamp;
    point("up", event);
    if (event.pointerType !== "mouse") leave();
  });
  surface.addEventListener("pointercancel", (event) => event.isPrimary && leave());
  surface.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && leave());
  // A tap's mousedown comes after the game has acted, and would take the focus from a new sheet.
  surface.addEventListener("mousedown", (event) => {
    if (!isOnText(event)) keepForGame(event);
  });
  // The mouse events that a browser makes up after a touch would lengthen the move's first frame.
  surface.addEventListener("touchend", (event) => {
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

/**
 * Whether the key is left to the browser: its shortcuts, typing, and reading the page below.
 * @param {KeyboardEvent} event
 */
function isTheBrowsers({ key, target, ctrlKey, altKey, metaKey, isComposing }) {
  if (ctrlKey || altKey || metaKey || isComposing) return true;
  if (target instanceof HTMLInputElement) return key !== "Enter" && key !== "Escape";
  if (target instanceof HTMLButtonElement && (key === "Enter" || key === " ")) return true;
  return target instanceof HTMLAnchorElement || scrollY > surface.clientHeight / 2;
}

function listenToKeys() {
  addEventListener("keydown", (event) => {
    releasedAt = -Infinity;
    if (!isTheBrowsers(event) && tell({ kind: "key", text: event.key })) event.preventDefault();
  });
  surface.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement)
      tell({ kind: "edit", id: idOf(target), text: target.value });
  });
  surface.addEventListener("focusin", ({ target }) => {
    const flag = target instanceof Element && target.matches(":focus-visible");
    tell({ kind: "focus", id: idOf(target), flag });
  });
  byId("about").addEventListener("focusin", () => tell({ kind: "focus", id: "", flag: false }));
}

export function listen() {
  listenToPointers();
  listenToKeys();
}
