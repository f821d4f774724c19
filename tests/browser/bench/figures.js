// Runs the rounds of a benchmark, and prints its figures beside their budgets.

/**
 * @typedef {object} Figure
 * @property {string} what
 * @property {number} value
 * @property {string} unit
 * @property {number} [budget]
 * @property {boolean} [isMoreBetter]
 */

/**
 * @template Sample
 * @typedef {object} Bench
 * @property {number} rounds How many visits or games it makes, if there is time.
 * @property {number} share Its part of the run's time, against that of the others.
 * @property {(browser: import("playwright-core").Browser, address: string, round: number) => Promise<Sample>} measure
 * @property {(samples: Sample[]) => Figure[]} figures Sums up some rounds.
 */

/**
 * Stops before a round that would not end in time, but always runs one.
 * @template Sample
 * @param {Bench<Sample>} bench
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {number} deadline
 */
export async function measureRounds(bench, browser, address, deadline) {
  const samples = [];
  const began = Date.now();
  for (let round = 0; round < bench.rounds; round++) {
    if (round > 0 && Date.now() + (Date.now() - began) / round > deadline) break;
    samples.push(await bench.measure(browser, address, round));
  }
  return samples;
}

/** @param {Figure} figure */
export function missesBudget({ value, budget, isMoreBetter }) {
  return budget !== undefined && (isMoreBetter ? value < budget : value > budget);
}

/** @param {Figure} figure */
export function printFigure(figure) {
  const { what, value, unit, budget, isMoreBetter } = figure;
  const amount = `${Number(value.toPrecision(3))} ${unit}`;
  const limit = budget === undefined ? "" : `at ${isMoreBetter ? "least" : "most"} ${budget}`;
  const verdict = missesBudget(figure) ? ", MISSED" : "";
  console.log(`${what.padEnd(56)} ${amount.padEnd(11)} ${limit}${verdict}`.trimEnd());
}
