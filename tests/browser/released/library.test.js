// The program in tests/released/library was built against the release and against today's library.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PATIENCE } from "../support/programs.js";
import { RELEASE, TODAY } from "../support/release.js";

/** The traits that stable Rust cannot name. */
const UNSTABLE = ["StructuralPartialEq", "Freeze", "UnsafeUnpin"];

/** @param {import("../support/release.js").Version} version */
function printedBy({ programs }) {
  const options = { timeout: PATIENCE, maxBuffer: Infinity };
  return String(execFileSync(join(programs, "examples/released-library"), options)).split("\n");
}

/**
 * Every first group of a pattern in a text.
 * @param {string} text
 * @param {RegExp} pattern
 */
function findAll(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

/**
 * The members and the traits on a type's page, named as the program names them.
 * @param {string} type
 * @param {string} page
 */
function membersOf(type, page) {
  const [own] = page.split(/id="(?:trait|synthetic)-implementations"/);
  const [withTraits] = page.split('id="blanket-implementations"');
  const members = findAll(own, /id="(?:method|associatedconstant|variant)\.([\w.]+)"/g);
  const traits = findAll(withTraits, /id="impl-(\w+)[^"]*-for-/g);
  return [
    ...members.map((name) => `${type}::${name.replace(/\.fields$|\.field(?=\.)/, "")}`),
    ...findAll(own, /id="structfield\.(\w+)"/g).map((name) => `${type}.${name}`),
    ...traits.filter((name) => !UNSTABLE.includes(name)).map((name) => `${name} for ${type}`),
  ];
}

/** All that the release exported, according to rustdoc. */
function exportedItems() {
  /** @param {string} path */
  const read = (path) => readFileSync(join(RELEASE.programs, "../doc/mancala", path), "utf8");
  return findAll(read("all.html"), /<li><a href="([\w/]*\w+\.\w+\.html)"/g).flatMap((path) => {
    const [module, kind, name] = path.split(/[/.]/).slice(-4);
    if (kind === "struct" || kind === "enum") return membersOf(name, read(path));
    return kind === "fn" ? `mancala::${module}::${name}` : name;
  });
}

const released = printedBy(RELEASE);

test("the program names every item that the release exported", (t) => {
  const item = /^(?:const fn|fn|const|variant|field|impl) ([^=\n]+?)(?: = .*)?$/gm;
  const named = findAll(released.join("\n").replace(/<.*?>+/g, ""), item);
  const exported = new Set(exportedItems());
  assert(exported.size > 0);
  const unnamed = [...exported].filter((name) => !named.includes(name));
  // The other way round shows that the pages were read whole. They list no field of a tuple.
  const unlisted = named.filter((name) => !exported.has(name) && !/\.\d$/.test(name));
  assert.deepEqual({ unnamed, unlisted }, { unnamed: [], unlisted: [] });
  t.diagnostic(`${exported.size} items`);
});

test("the program prints the same with today's library", (t) => {
  const today = printedBy(TODAY);
  for (const [index, line] of released.entries()) {
    assert.equal(today[index], line, `line ${index + 1} was\n${line}\nand is\n${today[index]}`);
  }
  assert.equal(today.length, released.length);
  t.diagnostic(`${released.length} lines`);
});
