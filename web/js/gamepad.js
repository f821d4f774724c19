// A gamepad is four arrows, a confirm and a back. Browsers send no events for its buttons, so it is
// read on a timer while one is connected.

import { tell } from "./game.js";
import { unlockSound } from "./sound.js";

const READ_MILLIS = 30;
/** A held arrow repeats after so many readings, and then at every fourth. */
const READINGS_BEFORE_REPEAT = 12;

/** The key for each button of the standard layout, and the axis and the sign that do the same. */
const CONTROLS = /** @type {const} */ ([
  ["Enter", 0],
  ["Escape", 1],
  ["ArrowUp", 12, 1, -1],
  ["ArrowDown", 13, 1, 1],
  ["ArrowLeft", 14, 0, -1],
  ["ArrowRight", 15, 0, 1],
]);

/** How many readings each has been held for. */
const heldFor = CONTROLS.map(() => 0);
let gamepadTimer = 0;

function readGamepads() {
  const pads = [...navigator.getGamepads()].filter((pad) => pad !== null);
  if (!pads.length) clearInterval(gamepadTimer);
  CONTROLS.forEach(([text, button, axis = 0, sign = 0], index) => {
    const isHeld = pads.some((pad) => pad.buttons[button]?.pressed || pad.axes[axis] * sign > 0.6);
    const readings = (heldFor[index] = isHeld ? heldFor[index] + 1 : 0);
    if (readings === 1) {
      unlockSound();
      tell({ kind: "key", text });
    } else if (readings >= READINGS_BEFORE_REPEAT && readings % 4 === 0)
      tell({ kind: "repeat", text });
  });
}

export function listenToGamepads() {
  addEventListener("gamepadconnected", () => {
    clearInterval(gamepadTimer);
    // The press that reveals a gamepad to the page is not meant for anything on it.
    heldFor.fill(1);
    gamepadTimer = setInterval(readGamepads, READ_MILLIS);
  });
}
