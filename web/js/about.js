// The page's own text. While the game runs, the text is out of sight until it has the focus, and
// then it covers the game: see style.css.

import { tell } from "./game.js";
import { byId } from "./page.js";

const about = byId("about");

/** @param {EventTarget | null} target */
export function isInAbout(target) {
  return target instanceof Node && about.contains(target);
}

export function closeAbout() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && isInAbout(focused)) focused.blur();
}

/**
 * A sheet shuts the text off, except the help sheet, which has a link to it.
 * @param {string} id The open sheet's, or empty.
 */
export function showSheet(id) {
  byId("game").dataset.sheet = id;
  about.toggleAttribute("inert", id !== "" && id !== "help-sheet");
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function replaceAnchor(id, action) {
  byId(id).onclick = (event) => {
    // Following the anchor would add a step to the browser's history.
    event.preventDefault();
    // Each link appears where the other was, under the second tap of a double tap.
    if (event.detail < 2) action();
  };
}

export function listenToAbout() {
  about.addEventListener("focusin", () => tell({ kind: "focus", id: "", flag: false }));
  addEventListener("popstate", closeAbout);
  replaceAnchor("about-link", () => about.focus({ preventScroll: true }));
  replaceAnchor("back", () => {
    closeAbout();
    scrollTo(0, 0);
  });
}
