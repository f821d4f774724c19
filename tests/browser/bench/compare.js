// Runs a benchmark on two sites in turn, and prints their figures side by side.

/**
 * @typedef {object} Figure
 * @property {string} what
 * @property {number} value
 * @property {string} unit
 * @property {number} [budget]
 * @property {boolean} [isMoreBetter]
 * @property {boolean} [isExtreme] A worst case, which comes from one round however many there are.
 */

/**
 * @template Sample
 * @typedef {object} Bench
 * @property {number} rounds How many visits or games each site gets, if there is time.
 * @property {number} share Its part of the run's time, against that of the others.
 * @property {(browser: import("playwright-core").Browser, address: string, round: number) => Promise<Sample>} measure
 * @property {(samples: Sample[]) => Figure[]} figures Sums up some rounds of one site.
 */

/**
 * The sites take turns, and each goes first in every other round, so that a slow spell of the
 * machine falls on both. Stops before a round that would not end in time, but always runs one.
 * Returns the samples of each site.
 * @template Sample
 * @param {Bench<Sample>} bench
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} addresses
 * @param {number} deadline
 */
export async function measureInTurn(bench, browser, addresses, deadline) {
  const sites = addresses.map((address) => ({ address, samples: /** @type {Sample[]} */ ([]) }));
  const began = Date.now();
  for (let round = 0; round < bench.rounds; round++) {
    if (round > 0 && Date.now() + (Date.now() - began) / round > deadline) break;
    for (const { address, samples } of round % 2 ? sites.toReversed() : sites) {
      samples.push(await bench.measure(browser, address, round));
    }
  }
  return sites.map(({ samples }) => samples);
}

/** Student's t for 95% confidence, from 2 rounds up. The last serves for more than 11. */
const STUDENT = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26, 2.23];

/**
 * @param {Figure} then
 * @param {Figure} now
 */
function ratioOf(then, now) {
  return now.value === then.value ? 1 : now.value / then.value;
}

/**
 * The factor by which chance may have moved a ratio, with 95% confidence, judged by how much the
 * ratios of single rounds differ. One round cannot tell.
 * @param {number[]} ratios
 * @param {boolean} isExtreme
 */
function noiseOf(ratios, isExtreme) {
  const logs = ratios.map(Math.log).filter(Number.isFinite);
  if (logs.length < 2) return undefined;
  const mean = logs.reduce((sum, log) => sum + log) / logs.length;
  const variance = logs.reduce((sum, log) => sum + (log - mean) ** 2, 0) / (logs.length - 1);
  const student = STUDENT[Math.min(logs.length - 2, STUDENT.length - 1)];
  return Math.exp(student * Math.sqrt(isExtreme ? variance : variance / logs.length));
}

/**
 * Each figure of both sites, with today's over the release's and what that says.
 * @template Sample
 * @param {Pick<Bench<Sample>, "figures">} bench
 * @param {Sample[]} released
 * @param {Sample[]} today
 */
export function compare({ figures }, released, today) {
  const before = figures(released);
  const rounds = released.map((sample, round) => [figures([sample]), figures([today[round]])]);
  return figures(today).map((now, index) => {
    const ratio = ratioOf(before[index], now);
    const ratios = rounds.map(([then, now]) => ratioOf(then[index], now[index]));
    const noise = noiseOf(ratios, Boolean(now.isExtreme));
    const loss = now.isMoreBetter ? 1 / ratio : ratio;
    let verdict = "same";
    if (loss > (noise ?? 1)) verdict = noise ? "WORSE" : "WORSE?";
    if (1 / loss > (noise ?? 1)) verdict = noise ? "better" : "better?";
    return { then: before[index], now, ratio, noise, verdict };
  });
}

const COLUMN_WIDTHS = [54, 10, 10, 7, 8, 9, 0];

/** @param {string[]} cells */
function printRow(...cells) {
  const row = cells.map((cell, column) => `${cell} `.padEnd(COLUMN_WIDTHS[column])).join("");
  console.log(row.trimEnd());
}

/** @param {Figure} figure */
function budgetOf({ value, budget, isMoreBetter }) {
  if (budget === undefined) return "";
  const isMissed = isMoreBetter ? value < budget : value > budget;
  return `at ${isMoreBetter ? "least" : "most"} ${budget}${isMissed ? ", MISSED" : ""}`;
}

/**
 * @param {string} title
 * @param {string[]} names Those of the two sites.
 * @param {ReturnType<typeof compare>} rows
 */
export function printComparison(title, names, rows) {
  /** @param {Figure} figure */
  const text = ({ value, unit }) => `${Number(value.toPrecision(3))} ${unit}`;
  console.log();
  printRow(title, ...names, "ratio", "noise", "verdict", "today's budget");
  for (const { then, now, ratio, noise, verdict } of rows) {
    const factors = [ratio.toFixed(3), noise ? `×${noise.toFixed(2)}` : "?"];
    printRow(now.what, text(then), text(now), ...factors, verdict, budgetOf(now));
  }
}
