// The page around the game: its language, its messages and what a screen reader hears.

import { savedLanguage } from "./storage.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector */
function all(selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
}

/** The language to speak and to download first. The game has the last word. */
export function likelyLanguage() {
  const linked = new URLSearchParams(location.search).get("lang") ?? "";
  const wanted = [linked, savedLanguage(), ...navigator.languages];
  const codes = wanted.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => code in all("title")[0].dataset) ?? "en";
}

let pageTitle = "";
let gameTitle = "";
let language = "";

/** @param {string} code */
export function setLanguage(code) {
  if (code === language) return;
  language = code;
  document.documentElement.lang = code === "pt" ? "pt-BR" : code;
  for (const node of all(`[data-${code}]`)) node.textContent = node.dataset[code] ?? "";
  pageTitle = document.title;
  setTitle(gameTitle);
}

/** @param {string} title The game's, which gives way to the page's fuller one unless it has news. */
export function setTitle(title) {
  gameTitle = title;
  document.title = pageTitle.startsWith(title) ? pageTitle : title;
}

/**
 * @param {number} index
 * @param {string} text
 */
export function setHelpLine(index, text) {
  const rules = byId("rules");
  rules.removeAttribute("lang");
  rules.children[index].textContent = text;
}

/**
 * Covers the game with a message, or uncovers it.
 * @param {"no-download" | "no-wasm" | "sandboxed" | "bad-settings" | "lost-webgl" | "crashed" | "ready"} status
 */
export function showStatus(status) {
  byId("game").dataset.status = byId("status").dataset.status = status;
  // The help is all that is left to read, even if the game stopped with a sheet open.
  if (status !== "ready") byId("about").removeAttribute("inert");
  byId("status").hidden = status === "ready";
  byId("elements").hidden = status !== "ready";
  byId("reload").hidden = false;
  for (const node of all("[data-for]")) node.hidden = node.dataset.for !== status;
}

/** @param {string} sentence */
export function announce(sentence) {
  const log = byId("narration");
  log.appendChild(document.createElement("p")).textContent = sentence;
  if (log.childElementCount > 20) log.firstElementChild?.remove();
}

/** The game's size, the part of it that is clear of notches, and how large things should be. */
export function measure() {
  const { clientWidth: width, clientHeight: height } = byId("game");
  const { offsetLeft: x, offsetTop: y, offsetWidth: w, offsetHeight: h } = byId("safe");
  const style = getComputedStyle(byId("safe"));
  const [scale, usual] = ["--scale", "--usual-text"].map((it) =>
    Number(style.getPropertyValue(it)),
  );
  const textSize = parseFloat(style.fontSize) / usual;
  return { width, height, density: devicePixelRatio, scale, textSize, x, y, w, h };
}

/**
 * @param {unknown} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;
}
