// The released version that today's is compared with. scripts/releases.sh builds it.

import { basename, join } from "node:path";
import { PROGRAMS, SITE } from "./programs.js";

/**
 * @typedef {object} Version
 * @property {string} name
 * @property {string} site The folder of its static site.
 * @property {string} programs The folder of its three programs.
 */

const folder = process.env.MANCALA_RELEASE;
if (!folder) throw new Error("Run this through ./build.sh test --released, or bench web");

/** @type {Version} */
export const RELEASE = {
  name: basename(folder),
  site: join(folder, "dist/web"),
  programs: join(folder, "target/debug"),
};

/** @type {Version} */
export const TODAY = { name: "today", site: SITE, programs: PROGRAMS };
