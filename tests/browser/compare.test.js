// The arithmetic by which `./build.sh bench web` calls a figure worse than the release's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compare } from "./bench/compare.js";
import { quantile } from "./bench/probe.js";

/**
 * @param {number[]} released
 * @param {number[]} today
 * @param {Partial<import("./bench/compare.js").Figure>} [kind]
 */
function verdict(released, today, kind) {
  /** @param {number[]} rounds */
  const figures = (rounds) => [{ what: "", value: quantile(rounds, 0.5), unit: "", ...kind }];
  return compare({ figures }, released, today)[0].verdict;
}

test("a steady loss is worse, even while the machine's speed varies", () => {
  const released = [10, 20, 15, 30];
  const today = [11, 22.2, 16.4, 33];
  assert.equal(verdict(released, today), "WORSE");
  assert.equal(verdict(today, released), "better");
  assert.equal(verdict(released, today, { isMoreBetter: true }), "better");
});

test("a loss within the scatter of the rounds is noise, and a worst case has more of it", () => {
  assert.equal(verdict([10, 10, 10, 10], [11, 8, 13, 11]), "same");
  assert.equal(verdict([10, 10, 10, 10], [12, 11, 13, 12]), "WORSE");
  assert.equal(verdict([10, 10, 10, 10], [12, 11, 13, 12], { isExtreme: true }), "same");
});

test("a figure that never varies may not grow at all, and one round proves nothing", () => {
  assert.equal(verdict([336, 336], [337, 337]), "WORSE");
  assert.equal(verdict([0, 0], [0, 0]), "same");
  assert.equal(verdict([0, 0], [3, 3]), "WORSE?");
  assert.equal(verdict([10], [11]), "WORSE?");
});
