// The released mancala-cli and today's are given the same commands. `lab` is outside the promise.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { PATIENCE, ROOT, START } from "../support/programs.js";
import { RELEASE, TODAY } from "../support/release.js";

/** Only one of South's moves is the best. */
const ENDING = "2,0,3,1,0,2,19,1,2,0,3,1,0,14 S";
const OVER = "0,0,0,0,0,0,20,0,0,0,0,0,0,28 -";
const GAME = "kalah4.0_0_0_0_1_1_21_1_0_0_1_0_4_19_N.65";
const SHEET = `\ufeffsep=;\r\n${ENDING.replaceAll(",", ";")} # a note\r\n;;;\r\n${START}\r\n`;

/** A better engine may change these values, but not their types. */
const SEARCH = ["nodes", "millis", "estimate"];
const CHOICE = [...SEARCH, "move", "depth", "value", "result"];
const MATCH = ["wins", "draws", "losses", "score", "low", "high"];
const PRICES = ["seeds", "exact", "better", "number", "proven"];

/**
 * @typedef {object} Case
 * @property {string[]} words
 * @property {string | Buffer} [input]
 * @property {string[]} [free] The fields whose values may differ.
 */

/** @type {Record<string, Case[]>} */
const COMMANDS = {
  play: [
    { words: [] },
    { words: ["3", "6"] },
    { words: ["36", "--seeds", "6", "--empty-capture"] },
    { words: [ENDING, "3,1"] },
    { words: [...ENDING.split(" "), "3"] },
    { words: ["<6,1,2,3,3,3,3,3,3,4,4,4,4,4,4>"] },
    { words: ["-", "1"], input: SHEET },
    { words: ["-"], input: Buffer.from(SHEET, "utf16le") },
    { words: ["-"], input: Buffer.from(SHEET, "utf16le").swap16() },
    { words: ["-"], input: Buffer.from(`${START}\n${ENDING}\n`, "utf16le") },
    { words: ["-"], input: Buffer.from(`${START}\n${ENDING}\n`, "utf16le").swap16() },
    { words: ["-"], input: `\`\`\`\r${START}\r\`\`\`\r${ENDING}` },
    { words: ["-"], input: Buffer.from(`${START} # posição\n`, "latin1") },
    { words: ["-"], input: Buffer.from(`posição\n${START}\n`, "latin1") },
    { words: ["-"], input: `${START} #${"x".repeat(5000)}\n` },
    { words: ["-"], input: `${START}\n1,2,3\n#N/A\n${"4".repeat(5000)}\n${ENDING}\n` },
    { words: ["-"], input: "" },
    { words: ["3", "3"] },
    { words: ["7"] },
    { words: [OVER, "1"] },
    { words: ["9,9,9,9,9,9,0,9,9,9,9,9,9,0 S"] },
    { words: [join(ROOT, "Cargo.toml")] },
    { words: ["--seeds", "7"] },
    { words: ["--no-such-option"] },
  ],
  perft: [
    { words: ["--depth", "0"] },
    { words: ["--depth", "5"] },
    { words: ["--depth", "6", "--seeds", "3", "--empty-capture"] },
    { words: ["--depth", "3", "-"], input: `${ENDING}\nnonsense\n${OVER}\n` },
    { words: [] },
    { words: ["--depth", "256"] },
  ],
  best: [
    { words: ["--level", "perfect"], free: [...SEARCH, "move"] },
    { words: [ENDING, "--level", "perfect", "--set-up"], free: CHOICE },
    { words: ["--level", "easy", "--seed", "1", "--seeds", "5"], free: CHOICE },
    { words: ["--level", "Medium", "--empty-capture", "-"], input: SHEET, free: CHOICE },
    { words: [ENDING, "--millis", "0"], free: CHOICE },
    { words: [OVER] },
    { words: ["--level", "impossible"] },
    { words: ["--millis", "soon"] },
  ],
  solve: [
    { words: [ENDING, "--each-move"], free: [...SEARCH, "line"] },
    { words: [ENDING, "--empty-capture", "--no-book", "--memory", "1"], free: [...SEARCH, "line"] },
    { words: ["0,0,0,0,0,1,23,1,0,0,0,0,0,23 N", "--seeds", "5"], free: SEARCH },
    { words: [OVER, "--each-move"], free: SEARCH },
    { words: ["-"], input: `${ENDING}\n1,2,3\n${OVER}\n`, free: [...SEARCH, "line"] },
    { words: ["4,4,4,4,4,4,0,4,4,4,4,4,4,0 -"] },
    { words: ["--memory", "0"] },
  ],
  match: [
    { words: ["easy", "random", "--games", "4", "--seed", "5", "--seeds", "3"], free: MATCH },
    { words: ["perfect", "perfect", ENDING, "--games", "2", "--seed", "1"] },
    {
      words: ["hard", "medium", ENDING, "--games", "1", "--millis", "0"],
      free: [...MATCH, "seed"],
    },
    { words: ["random", "random", "--empty-capture", "--seed", "2"], free: MATCH },
    { words: ["easy", "easy", OVER] },
    { words: ["easy"] },
    { words: ["easy", "nobody"] },
    { words: ["easy", "easy", "--games", "0"] },
  ],
  review: [
    { words: [GAME] },
    { words: [`https://example.org/mancala/?lang=pt&game=${GAME}`] },
    { words: ["--position", ENDING, "--empty-capture", "1.", "S6"] },
    { words: ["--seeds", "3", "--first", "north", "4"], free: PRICES },
    { words: ["-"], input: `${GAME}\nkalah4.S.33\n?game=${GAME}\n` },
    { words: ["NaN"] },
    { words: ["S3", "N6"] },
    { words: ["3", "7"] },
    { words: [START] },
    { words: ["?join=ACDEFH"] },
    { words: ["--empty-capture", GAME] },
    { words: ["--first", "north", "--position", ENDING, "1"] },
    { words: [] },
  ],
};

/** Commands that print no JSON, each after the name of its program. */
const OTHERS = [
  ["mancala-cli", "puzzles", "--count", "1", "--seed", "2"],
  ["mancala-cli", "puzzles", "--count", "many"],
  ["mancala-cli"],
  ["mancala-cli", "dance"],
  ["mancala-cli", "help", "solve"],
  ...["mancala", "mancala-cli", "mancala-server"].flatMap((program) =>
    ["--help", "-h", "--version", "-V", "--no-such-option"].map((flag) => [program, flag]),
  ),
];

/**
 * @param {import("../support/release.js").Version} version
 * @param {string[]} command
 * @param {string | Buffer} [input]
 */
function run({ programs }, [program, ...words], input) {
  const options = { input, timeout: PATIENCE };
  const { status, stdout, stderr, error } = spawnSync(join(programs, program), words, options);
  assert.ifError(error);
  const lines = String(stdout).split("\n").filter(Boolean);
  return { lines, ending: { status, answers: lines.length > 0, complains: stderr.length > 0 } };
}

/**
 * Runs a command in both versions, which must end alike. Returns the lines that each printed.
 * @param {string[]} command
 * @param {string | Buffer} [input]
 */
function runBoth(command, input) {
  const [then, now] = [run(RELEASE, command, input), run(TODAY, command, input)];
  assert.deepEqual(now.ending, then.ending);
  return [then.lines, now.lines];
}

/**
 * Today's JSON must hold all that the release's does, and may have more fields.
 * @param {any} then
 * @param {any} now
 * @param {string[]} free
 * @param {string} field
 */
function assertKept(then, now, free, field = "the answer") {
  assert.notEqual(now, undefined, `${field} is gone`);
  if (free.includes(field)) {
    if (then !== null && now !== null) assert.equal(now.constructor, then.constructor, field);
  } else if (then === null || typeof then !== "object") {
    assert.equal(now, then, `${field} was ${then}, and is ${now}`);
  } else {
    assert.equal(now?.constructor, then.constructor, field);
    if (Array.isArray(then)) assert.equal(now.length, then.length, `the length of ${field}`);
    for (const key of Object.keys(then)) assertKept(then[key], now[key], free, key);
  }
}

for (const [name, cases] of Object.entries(COMMANDS)) {
  test(`${name} gives the same JSON fields and exit statuses`, async (t) => {
    for (const { words, input, free = [] } of cases) {
      await t.test([name, ...words].join(" "), () => {
        runBoth(["mancala-cli", name, ...words], input);
        const answers = runBoth(["mancala-cli", name, "--json", ...words], input);
        const [then, now] = answers.map((lines) => lines.map((line) => JSON.parse(line)));
        assertKept(then, now, free);
      });
    }
  });
}

test("the commands with no JSON give the same exit statuses", async (t) => {
  for (const command of OTHERS) await t.test(command.join(" "), () => void runBoth(command));
});

test("the cases above try every command and option in the release's help", () => {
  /** @param {string[]} words */
  const help = (...words) => run(RELEASE, ["mancala-cli", ...words, "--help"]).lines.join("\n");
  const names = help().match(/(?<=^ {2})[a-z]+(?= {2})/gm) ?? [];
  assert.deepEqual(names.toSorted(), [...Object.keys(COMMANDS), "puzzles", "lab", "help"].sort());
  for (const name of [...Object.keys(COMMANDS), "puzzles"]) {
    const tried = COMMANDS[name]?.flatMap(({ words }) => words) ?? OTHERS[0];
    const options = help(name).match(/(?<=^ +)--[a-z-]+/gm);
    const untried = options?.filter((option) => ![...tried, "--json"].includes(option));
    assert.deepEqual(untried, [], name);
  }
});
