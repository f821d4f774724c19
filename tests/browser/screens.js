// Photographs every screen at several sizes, and lays each size out as one sheet.
//
// Usage: ./build.sh screens [flat] [pocket] [large] [SIZE...] [PICTURE...]. `flat` is with no WebGL,
// and `large` has text at 200%. The pictures go to dist/screens/. Naming one takes only the walk that it is in.

import { mkdirSync } from "node:fs";
import { tournamentWalks } from "./screens-tournament.js";
import { Client } from "./support/client.js";
import { launchChromium, newPlayer } from "./support/player.js";
import { SITE, startServer, until } from "./support/programs.js";
import {
  DECIDED_GAME,
  SETTINGS,
  VETERAN,
  WON_GAME,
  gameAgainst,
  giveSaves,
  setDate,
} from "./support/veteran.js";

/** @typedef {import("./support/player.js").Player} Player */
/** @typedef {string | ((me: Player) => Promise<unknown>)} Step */

/** The width and height, and then the columns of the sheet and each picture's width in it. */
const SIZES = {
  tiny: [240, 320, 8, 240],
  "tiny-wide": [320, 240, 6, 320],
  phone: [320, 568, 6, 320],
  sideways: [568, 320, 4, 480],
  desktop: [1280, 720, 3, 640],
};
const asked = process.argv.slice(2);
const MANNERS = ["flat", "pocket", "large"];
const FOLDER = ["dist/screens", ...MANNERS.filter((it) => asked.includes(it))].join("/");

const UNDER_WAY = { ...VETERAN, game: gameAgainst(WON_GAME.slice(0, 24)) };
const NEARLY_WON = { ...VETERAN, game: gameAgainst(DECIDED_GAME) };
const LOST = { ...VETERAN, game: gameAgainst("kalah4.S.1") };
/** @param {string} board @param {string} seeds */
const dressed = (board, seeds) => ({
  ...UNDER_WAY,
  settings: { ...SETTINGS, board: `board-${board}`, seeds: `seeds-${seeds}` },
});

/** @type {Step} */
const reviewed = (me) => me.waitFor("south-accuracy");
/** @type {Step} */
const scrolled = (me) => me.page.keyboard.press("End");
/** @type {Step} */
const playedBadly = async (me) => {
  for (let board; !(board = await me.turn()).over;) await me.sow(board.playable.at(-1) ?? "");
};

/** @type {Step} */
const joinedAndLeft = async (me) => {
  const friend = await new Client().connect(new URL(".", me.page.url()).href);
  friend.send(`register ${"f".repeat(32)} 5.13.3`);
  friend.send(`accept ${friend.secret} ${await me.text("invite-code")}`);
  await friend.room();
  friend.close();
};

/**
 * Each walk has its saves, its link and its steps. A step is a function, an id to press, or the name
 * of a picture after a `#`.
 * @type {[Record<string, unknown>, string, ...Step[]][]}
 */
const WALKS = [
  [
    {},
    "",
    "#first-visit",
    "home",
    "#new-home",
    "home-ladder",
    "#new-ladder",
    "rival-capybara",
    "#rival",
    "start",
    "#ladder-game",
  ],
  [
    VETERAN,
    "",
    "#home",
    "home-calendar",
    "#calendar",
    "daily-today",
    "#daily",
    (me) => me.solve(),
    "#daily-solved",
    "daily",
    scrolled,
    "#calendar-end",
  ],
  [
    VETERAN,
    "",
    "home-progress",
    "#progress",
    scrolled,
    "#achievements",
    "statistics",
    "#statistics",
    "close",
    "transfer",
    "#transfer",
  ],
  [
    VETERAN,
    "",
    "home-oware",
    "home-ladder",
    "rival-jaguar",
    "#challenge",
    "close",
    "close",
    "home-learn",
    "#learn",
    "help",
    "#rules",
    "close",
    "origins",
    "#origins",
    "close",
    "close",
    "home-calendar",
    "mistakes",
    (me) => me.waitFor("detail", /dava para|parece haver/),
    "#mistake",
  ],
  [VETERAN, "?open=ladder", "#ladder", "sheet-home", "home-calendar", "puzzle-run", "#run"],
  [UNDER_WAY, "", (me) => me.turn(), "#game", "home", "#home-with-game"],
  [
    NEARLY_WON,
    "",
    (me) => me.turn(),
    "#decided",
    "finish-game",
    "#won",
    "review",
    reviewed,
    "#verdict",
    "moment-1",
    "#moment",
    "why",
    "#why",
    "moves",
    "#moves",
    "analyse-here",
    "#analysis",
  ],
  [
    VETERAN,
    "?open=learn",
    scrolled,
    "#learn-end",
    "course",
    "#course",
    "theme-dodge",
    "#demonstration",
    (me) => me.waitFor("detail", /Assim não/),
    "#warning",
    "next",
    "#course-puzzle",
    "south-1",
    (me) => me.waitFor("try-again"),
    "#refuted",
  ],
  [
    VETERAN,
    "?play=friend",
    "new-game",
    "rules",
    "#questions",
    "empty-row-takes",
    "play-on",
    "clockwise",
    scrolled,
    "#questions-direction",
    "done",
    "start",
    "#house-rules",
    "new-game",
    "rules",
    "rules-mangala",
    "#mangala",
    "done",
    "start",
    "#mangala-board",
    "learn",
    "help",
    "#mangala-rules",
  ],
  [
    VETERAN,
    "?play=friend&rules=ouri4&position=1,0,1,4,0,2,9,1,2,0,0,0,0,9",
    "#ouri-board",
    "new-game",
    "rules",
    "#ouri",
  ],
  [VETERAN, "?lesson=mangala-even", "next", "#mangala-lesson"],
  [
    VETERAN,
    "?play=invite&clock=1d&rules=mangala4",
    (me) => me.waitFor("notify"),
    "#slow-invite",
    joinedAndLeft,
    (me) => me.sow("south-1"),
    (me) => me.waitFor("nudge"),
    "#slow-game",
    "talk",
    "#slow-talk",
    "give-nickname",
    "#nickname",
  ],
  [VETERAN, "", "home-progress", "rating-kalah", "#strength"],
  [VETERAN, "", "home-oware", "home-ladder", scrolled, "#owl-steps"],
  [
    {},
    "?open=learn",
    "set-homework",
    "pick-kalah-capture",
    "unfold-dodge",
    "pick-2023",
    "#set-homework",
    "make-link",
    "#homework-link",
  ],
  [
    {},
    "?puzzles=2001,5022,banana",
    "#homework",
    "start-homework",
    "#homework-puzzle",
    (me) => me.solve(),
    "back",
    "#homework-card",
  ],
  [
    {},
    "?game=oware4.S.6625244112",
    reviewed,
    "moves",
    "listed-move-3",
    "moves",
    "analyse-here",
    "south-1",
    "north-2",
    "undo",
    "south-3",
    "undo",
    "undo",
    "redo",
    (me) => me.waitFor("detail", /Parece[^…]*$/),
    "#variations",
    "lines",
    "#lines",
    scrolled,
    "#tree",
  ],
  [LOST, "", playedBadly, "#lost", "menu", "#menu", "looks", "#looks"],
  [dressed("contrast", "contrast"), "", (me) => me.turn(), "#contrast"],
  [dressed("clay", "beans"), "", (me) => me.turn(), "#clay"],
  [dressed("tiles", "tento"), "", (me) => me.turn(), "#tiles"],
  [dressed("rosewood", "shells"), "", (me) => me.turn(), "#rosewood"],
  [
    {},
    "?lesson=kalah-capture",
    "#lesson",
    (me) => me.waitFor("hand"),
    "south-4",
    "#shown",
    "next",
    "#try",
    "south-4",
    "#wrong-try",
    "hint",
    "#helped",
  ],
  [{}, "?lesson=kalah-extra", "next", "south-5", "#extra-turn"],
  [{}, "", playedBadly, "#first-result"],
  [{}, "", "new-game", "#new-game", "close", "menu", "help", "#kalah-rules"],
  [{}, "", "menu", "privacy", "#privacy"],
  [{}, "", "home", "home-avalanche", "home-rival", "#new-to-avalanche"],
  [{}, "?play=friend&rules=oware4", "south-6", "menu", "face-to-face", "close", "#face-to-face"],
  [{}, "?play=invite", (me) => me.waitFor("invite-qr"), "#invite", "own-name", "#name"],
  [{}, "?play=quick&rated=yes", (me) => me.waitFor("own-name"), "#queue"],
  [
    {},
    "",
    (me) => invitedBy("rules=oware4&clock=3+2&rated=yes&first=guest", me),
    "#invitation",
    "accept",
    (me) => me.sow("north-3"),
    () => other.sow("south-6"),
    (me) => me.sow("north-5"),
    (me) => me.press("talk", "react-3"),
    () => other.press("talk", "react-2", "talk", "offer-draw"),
    (me) => me.waitFor("answer-draw"),
    "#timed-game",
    "talk",
    "#talk",
    "close",
    () => other.press("resign", "confirm"),
    (me) => me.waitFor("result"),
    "#rated-result",
    (me) => invitedBy("clock=3d&first=guest", me),
    "accept",
    "leave",
    "home",
    "#home-online",
    "home-online",
    "#online",
    scrolled,
    "#online-end",
    "terms",
    "#terms",
    "done",
    "profile",
    (me) => me.waitFor("past-game-1"),
    "#profile",
    "profile-device",
    "#profile-link",
    "close",
    "close",

    "opponents",
    (me) => me.waitFor("opponent-1"),
    "#opponents",
    "opponent-1",
    "#opponent",
  ],
  [
    {},
    "",
    async (me) => {
      const code = await newInvite("rules=avalanche4&clock=10+5");
      const guest = await visitor({}, `?join=${code}`);
      await guest.press("accept");
      await other.sow("south-1");
      await me.visit(`${server.address}?watch=${code}`);
      await me.waitFor("south-clock");
    },
    "#watching",
  ],
];

const [server, browser] = await Promise.all([
  startServer(["--web", SITE]),
  launchChromium(asked.includes("flat") ? ["--disable-3d-apis"] : []),
]);

/**
 * @param {Record<string, unknown>} saves
 * @param {string} link
 */
async function visitor(saves, link, viewport = { width: 320, height: 568 }) {
  const me = await newPlayer(browser, { means: "script", locale: "pt-BR", viewport });
  me.page.setDefaultTimeout(20000);
  if (asked.includes("pocket")) {
    const settings = saves.settings ?? { ...SETTINGS, tutorial_offered: false };
    saves = { ...saves, settings: { ...settings, board: "board-pocket", seeds: "seeds-glass" } };
  }
  if (asked.includes("large")) {
    saves = {
      ...saves,
      settings: { ...(saves.settings ?? { ...SETTINGS, tutorial_offered: false }), text_size: 200 },
    };
  }
  await Promise.all([giveSaves(me, saves), setDate(me, "2026-12-29T15:00Z")]);
  return me.visit(server.address + link);
}

/** The opponent in the walk that is under way. @type {Player} */
let other;

/** Has a new opponent make an invite, and gives its code. @param {string} terms */
async function newInvite(terms) {
  other = await visitor({}, `?play=invite&${terms}`);
  return other.text("invite-code");
}

/**
 * @param {string} terms
 * @param {Player} me
 */
async function invitedBy(terms, me) {
  await me.visit(`${server.address}?join=${await newInvite(terms)}`);
  await me.waitFor("accept");
}

WALKS.push(...tournamentWalks((link) => visitor({}, link)));

const sizes = Object.entries(SIZES).filter(([size]) => asked.includes(size));
const names = asked.filter((it) => !(it in SIZES || MANNERS.includes(it))).map((it) => `#${it}`);
const walks = WALKS.filter((walk) => !names.length || names.some((name) => walk.includes(name)));
mkdirSync(FOLDER, { recursive: true });
try {
  for (const [size, [width, height, columns, shown]] of sizes.length
    ? sizes
    : Object.entries(SIZES)) {
    const figures = [];
    for (const [saves, link, ...steps] of walks) {
      const me = await visitor(saves, link, { width, height });
      for (const step of steps) {
        if (typeof step !== "string") await step(me);
        else if (!step.startsWith("#")) await me.press(step);
        else {
          await until("no loading", async () => !(await me.has("loading-sheet")));
          await me.page.waitForTimeout(400);
          const picture = await me.page.screenshot({
            path: `${FOLDER}/${size}-${step.slice(1)}.png`,
          });
          figures.push(
            `<img width=${shown} src="data:image/png;base64,${picture.toString("base64")}">`,
          );
        }
      }
      if (me.errors.length) throw new Error(me.errors.join("\n"));
      await Promise.all(browser.contexts().map((context) => context.close()));
    }
    const sheet = await browser.newPage({
      viewport: { width: columns * (shown + 6), height: 100 },
    });
    await sheet.setContent(
      `<body style="margin:0;display:flex;flex-wrap:wrap;gap:6px">${figures.join("")}`,
    );
    await sheet.screenshot({ path: `${FOLDER}/${size}.png`, fullPage: true });
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
