// Where the parts of the game are.

import { byId } from "./page.js";

/** Each is `NAME.HASH.EXT`. */
const PART_FILES = (byId("parts").getAttribute("content") ?? "").split(" ");

/** Unlike those, these are not for every player. */
const RARE_FILES = (byId("rare-parts").getAttribute("content") ?? "").split(" ");

/** The smallest module that has a vector instruction. */
const VECTOR_TEST = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26,
  11,
];

/** @param {string} name */
export function addressOf(name) {
  return [...PART_FILES, ...RARE_FILES].find((file) => file.startsWith(`${name}.`)) ?? "";
}

/** The solvers that this browser can run, the fastest first. `web/sw.js` chooses in the same way. */
export function solvers() {
  const hasVectors = WebAssembly.validate(new Uint8Array(VECTOR_TEST));
  return (hasVectors ? ["solver", "plain-solver"] : ["plain-solver"]).map(addressOf);
}

/** With no service worker to store them, this puts the parts in the browser's cache. */
export function prefetchParts() {
  for (const file of [...PART_FILES, solvers()[0]])
    fetch(file).then(
      (response) => response.arrayBuffer(),
      () => {},
    );
}
