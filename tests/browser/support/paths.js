// Looks for the folders of the building machine in what we ship.

import assert from "node:assert/strict";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

const FOLDERS = [
  resolve(import.meta.dirname, "../../.."),
  process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
  process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
  process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
];

/**
 * @param {string} name
 * @param {Buffer} content
 */
export function assertNoMachinePaths(name, content) {
  for (const mark of [...FOLDERS.map((folder) => `${folder}/`), "/registry/src/"]) {
    const at = content.indexOf(mark);
    assert(at < 0, `${name} holds ${content.toString("latin1", at, at + 120)}`);
  }
}
