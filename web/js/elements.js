// Keeps a real element over each of the canvas's widgets. Only what has changed is touched.

import { showSheet } from "./about.js";
import { isFramed } from "./frame.js";
import { tell } from "./game.js";
import { byId, isField } from "./page.js";

/**
 * Written by `src/platform/web/elements.rs`. Flags are 0 or 1, and `seeds` is -1 for none.
 * @typedef {{ x: number, y: number, w: number, h: number }} Box
 * @typedef {Box & { id: string, role: keyof typeof TAGS, name: string, value: string, seeds: number,
 *   enabled: number, inert: number, scrolls: number }} Spec
 */

const TAGS = {
  button: "button",
  field: "input",
  area: "textarea",
  heading: "h2",
  text: "p",
  copyable: "p",
  image: "div",
  dialog: "div",
};

const layer = byId("elements");
const scroller = document.createElement("div");
const extent = document.createElement("div");
scroller.className = "scroller";

/** @type {Map<string, { node: HTMLElement, spec: Spec }>} */
let shown = new Map();
/** @type {Spec[]} */
let lastList = [];
/** @type {Spec[]} */
let nextList = [];
let scrollOffset = 0;

/** @type {(() => void)[]} */
const chores = [];

/**
 * Keeps the order of changes to the page, some of which may be waiting.
 * @param {() => void} chore
 */
function inTurn(chore) {
  if (chores.length) chores.push(chore);
  else chore();
}

function doChores() {
  chores.splice(0).forEach((chore) => chore());
  // Asking for a size lays the page out now, and not in the next frame.
  layer.offsetWidth;
}

/** @param {Spec | number} spec A description, or the index of one in the last list. */
export function nextElement(spec) {
  nextList.push(typeof spec === "number" ? lastList[spec] : spec);
}

/** A frame that changes much is long already, so the elements follow in a task of their own. */
export function showElements() {
  const specs = nextList;
  [lastList, nextList] = [specs, []];
  if (!shown.size) return arrange(specs);
  if (!chores.length) setTimeout(doChores);
  chores.push(() => arrange(specs));
}

/** @param {Spec[]} specs */
function arrange(specs) {
  const before = shown;
  shown = new Map();
  /** @type {Map<HTMLElement, HTMLElement[]>} */
  const families = new Map([
    [scroller, [extent]],
    [layer, []],
  ]);
  let parent = layer;
  for (const spec of specs) {
    const old = before.get(spec.id);
    const kept = old?.spec.role === spec.role ? old : undefined;
    const node = kept?.node ?? create(spec);
    if (kept?.spec !== spec) update(node, spec, kept?.spec);
    shown.set(spec.id, { node, spec });
    if (spec.scrolls && families.get(scroller)?.length === 1) families.get(parent)?.push(scroller);
    families.get(spec.role === "dialog" ? layer : spec.scrolls ? scroller : parent)?.push(node);
    if (spec.role === "dialog") families.set((parent = node), []);
  }
  const scrollerHome = scroller.parentNode;
  families.forEach(adopt);
  // A browser forgets the offset of a node that was moved.
  if (scroller.parentNode !== scrollerHome || !scroller.isConnected) scrollOffset = 0;
  // With no control inside it, a keyboard could not reach the scroller.
  setAttribute(scroller, "tabindex", scroller.querySelector("button, input, textarea") ? "" : "0");
  showSheet(parent.dataset.id ?? "");
}

/**
 * Moves as few nodes as it can, since a node that is moved loses the focus.
 * @param {HTMLElement[]} children
 * @param {HTMLElement} parent
 */
function adopt(children, parent) {
  const present = [...parent.children];
  const isSame = children.every((child, index) => child === present[index]);
  if (isSame && children.length === present.length) return;
  const wanted = new Set(/** @type {Element[]} */ (children));
  for (const child of present) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/** @param {Spec} spec */
function create({ id, role }) {
  const node = document.createElement(TAGS[role]);
  node.dataset.id = id;
  node.className = role;
  if (role !== "button" && !isField(node)) node.tabIndex = -1;
  if (role === "image") node.setAttribute("role", "img");
  if (role === "dialog") {
    node.setAttribute("role", "dialog");
    node.setAttribute("aria-modal", "true");
  }
  if (isField(node)) {
    for (const aid of ["autocomplete", "autocapitalize", "autocorrect"])
      node.setAttribute(aid, "off");
    node.spellcheck = false;
    if (role === "field") node.setAttribute("enterkeyhint", "go");
  }
  return node;
}

/**
 * Even reading the page is slow on a cheap phone, so what it has is taken from the old description.
 * @param {HTMLElement} node
 * @param {Spec} spec
 * @param {Partial<Spec>} old
 */
function update(node, spec, old = {}) {
  const { role, name, value, enabled, seeds, inert, x, y, w, h } = spec;
  if (name !== old.name) {
    if (["p", "h2"].includes(TAGS[role])) node.textContent = name;
    else setAttribute(node, "aria-label", name);
  }
  // The player changes a field, so only the page knows what it holds.
  if (isField(node) && node.value !== value) node.value = value;
  // A field is as high as its text is large. Under 16 px, an iPhone would zoom in on it.
  if (isField(node) && h !== old.h)
    node.style.fontSize = `${Math.max(16, h * (role === "field" ? 0.41 : 0.18))}px`;
  if (role === "button" && value !== old.value) setAttribute(node, "aria-pressed", value);
  if (enabled !== old.enabled) setAttribute(node, "aria-disabled", enabled ? "" : "true");
  if (seeds !== old.seeds) setAttribute(node, "data-seeds", seeds < 0 ? "" : String(seeds));
  if (inert !== old.inert) {
    node.toggleAttribute("inert", Boolean(inert));
    // An old browser does not know that attribute, and Tab would go behind the sheet.
    if (role === "button") node.tabIndex = inert ? -1 : 0;
  }
  // A dialog spans the game, so that the places of the elements inside it need no adjusting.
  if (role === "dialog") node.style.width = node.style.height = "100%";
  else if (x !== old.x || y !== old.y || w !== old.w || h !== old.h) place(node, spec);
}

/**
 * @param {HTMLElement} node
 * @param {string} name
 * @param {string} value Empty for no attribute.
 */
function setAttribute(node, name, value) {
  if (!value) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/**
 * @param {HTMLElement} node
 * @param {Box} box
 */
function place({ style }, { x, y, w, h }) {
  [style.left, style.top, style.width, style.height] = [x, y, w, h].map((length) => `${length}px`);
}

/**
 * @param {Box} box
 * @param {number} contentHeight
 * @param {number} offset
 */
export function showScroll(box, contentHeight, offset) {
  inTurn(() => {
    place(scroller, box);
    place(extent, { x: 0, y: 0, w: 1, h: contentHeight });
    // An echo of our own report must not stop a scroll that has since moved on.
    if (Math.abs(offset - scrollOffset) >= 1) scroller.scrollTop = scrollOffset = offset;
  });
}

scroller.addEventListener("scroll", () => {
  const end = scroller.scrollHeight - scroller.clientHeight;
  const offset = Math.max(0, Math.min(scroller.scrollTop, end));
  // The game's own scrolling is heard a frame later, when telling it would undo a newer key.
  if (Math.abs(offset - scrollOffset) < 1) return;
  scrollOffset = offset;
  tell({ kind: "scrolled", y: scrollOffset });
});

/** @param {string} id */
export function moveFocus(id) {
  // A frame takes the keyboard from its host only when it is touched.
  if (isFramed && !document.hasFocus()) return;
  inTurn(() => shown.get(id)?.node.focus({ preventScroll: true }));
}
