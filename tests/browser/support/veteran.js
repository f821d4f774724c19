// A player who has been here for a few weeks, and a calendar that the test controls.

import { crc32 } from "node:zlib";

/** 29 December 2026, as days since 1970. */
export const TODAY = 20816;
/** South wins it by a wide margin, with mistakes on both sides. */
export const WON_GAME = "kalah4.S.1522551416226253213261112662245146653412453346246531";
/** South has just passed half of the seeds, and is to move. */
export const DECIDED_GAME = "kalah4.S.5466165344326145466335144665612163412";

/** @param {string} rival @param {number[]} numbers */
const stars = (rival, ...numbers) => numbers.map((star) => `kalah4-${rival}-${star}`);

export const SETTINGS = {
  ...{ language: "", speed: "", muted: false, face_to_face: false, server: "" },
  tutorial_offered: true,
};

/** @param {string} record */
export function gameAgainst(record, rival = "toucan") {
  return { id: 7, rival, record, hints: 0, retried: false, series: [0, 0, 0] };
}

export const VETERAN = {
  settings: SETTINGS,
  awards: [
    ...stars("capybara", 1, 2, 3),
    ...stars("sloth", 1, 2),
    ...stars("tamarin", 1),
    ..."first-win three-stars three-days big-capture board-clay seeds-beans".split(" "),
  ],
  daily: [9, 8, 7, 4, 3, 2, 1].map((ago) => `${TODAY - ago}:010`),
  training: {
    ...{ strength: 940, rated: 14, best_run: 5, mistakes: [] },
    reviews: [
      { day: TODAY - 9, key: 99, accuracy: 84 },
      ...[38, 46, 41, 52, 50, 71, 67].map((percent, key) => ({
        day: TODAY - 1,
        key,
        measured: true,
        percent,
      })),
    ],
    games: "capybara:0 sloth:1 sloth:0 tamarin:1 sloth:0 tamarin:0 toucan:1 tamarin:0"
      .split(" ")
      .map((game, id) => `kalah:${id + 10}:${game}:${TODAY - 1}`),
    missed: [2044],
  },
  history: [{ key: 1, rival: "easy", record: WON_GAME, north: false, score: 0 }],
  results: [{ rival: "easy", rules: "kalah4", tally: [3, 1, 0], counted: [1], cleared: [] }],
};

/**
 * Gives the player these saves, unless they have their own by then.
 * @param {import("./player.js").Player} me
 * @param {Record<string, unknown>} saves
 */
export function giveSaves({ page }, saves) {
  const texts = Object.entries(saves).map(([key, value]) => {
    const body = JSON.stringify(value);
    return [`mancala.${key}`, `mancala 1 ${crc32(body).toString(16).padStart(8, "0")}\n${body}`];
  });
  return page.addInitScript((texts) => {
    if (!location.host || localStorage.length) return;
    for (const [key, text] of texts) localStorage.setItem(key, text);
  }, texts);
}

/**
 * Stops the calendar at a moment, in this page and the next. Timers and frames run as ever.
 * @param {import("./player.js").Player} me
 * @param {string} moment
 */
export async function setDate({ page }, moment) {
  /** @param {string} moment */
  const stop = (moment) => {
    window.Date = new Proxy(Date, {
      construct: (real, given) =>
        given.length ? Reflect.construct(real, given) : new real(moment),
    });
  };
  await page.addInitScript(stop, moment);
  await page.evaluate(stop, moment);
}
