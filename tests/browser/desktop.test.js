import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after as atTheEnd, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PROJECTOR } from "./support/classroom.js";
import { startDesktop, startDisplay, stillSettings } from "./support/desktop.js";
import { relay } from "./support/host.js";
import { PROGRAMS, after, nearestPit, scratch, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, visitor } = await suite();
const display = await startDisplay();
atTheEnd(() => display.stop());

/** A certificate for this machine alone, and its key. */
function localCertificate() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(scratch(), name));
  const request =
    "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test -days 1";
  const extensions =
    "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
  execFileSync(
    "openssl",
    [...`${request} ${extensions}`.split(" "), "-keyout", key, "-out", cert],
    { stdio: "pipe" },
  );
  return { file: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

/**
 * Waits until the computer owes no move, and gives the saved game's moves and position.
 * @param {Awaited<ReturnType<typeof startDesktop>>} game
 */
function southsTurn(game, rules = "kalah4") {
  return until("South's turn", () => {
    const moves = game.moves();
    if (moves === undefined) return undefined;
    const position = after(moves, undefined, rules);
    return position.side === "N" ? undefined : { moves, ...position };
  });
}

test("a whole game against the computer by mouse and keys, with a kill in the middle", async (t) => {
  // The same view at the same size puts the pits in the same places.
  const guide = await visitor("", { viewport: { width: 1000, height: 640 } });
  const data = await stillSettings(guide);
  let game = await startDesktop(display, { data, link: "play=medium" });
  t.after(() => game.stop());
  for (let turn = 0; ; turn++) {
    const { moves, counts, side } = await southsTurn(game);
    if (side === "-") break;
    if (turn === 3) game = await game.stop("SIGKILL").then(() => startDesktop(display, { data }));
    const pit = nearestPit({ counts, side });
    await (turn % 2 ? game.keys(String(pit)) : game.click(await guide.centre(`south-${pit}`)));
    await until(`pit ${pit} to be played`, () => game.moves()?.startsWith(moves + pit));
  }
  const ended = game.moves() ?? "";
  await game.keys("u");
  await until("the undo", () => (game.moves() ?? ended).length < ended.length);
});

for (const rules of ["oware4", "avalanche4"]) {
  test(`a whole game of ${rules} against the computer`, LONG, async (t) => {
    const data = await stillSettings(await visitor());
    const link = `play=medium&start=classic&rules=${rules}`;
    const game = await startDesktop(display, { data, link });
    t.after(() => game.stop());
    for (;;) {
      const { moves, counts, side } = await southsTurn(game, rules);
      if (side === "-") break;
      const pit = someLegalPit(counts);
      await game.keys(String(pit));
      await until(`pit ${pit} to be played`, () => game.moves()?.startsWith(moves + pit));
    }
    assert((game.moves() ?? "").length > 10);
  });
}

/** South's pit that reaches furthest, which feeds if any does. @param {number[]} counts */
function someLegalPit(counts) {
  const reach = counts.slice(0, 6).map((seeds, pit) => (seeds ? seeds + pit : 0));
  return reach.indexOf(Math.max(...reach)) + 1;
}

test("the desktop plays a browser over wss, if it trusts the certificate", LONG, async (t) => {
  const certificate = localCertificate();
  const secure = await relay(address, certificate);
  t.after(secure.stop);
  const host = await visitor();
  const data = await stillSettings(host);
  await host.visit(`${address}?play=invite`);
  const link = `${secure.address}?join=${await host.text("invite-code")}`;

  const wary = await startDesktop(display, { link, env: { SSL_CERT_FILE: undefined } });
  t.after(() => wary.stop());
  await until("the certificate to be refused", () => /UnknownIssuer/.test(wary.log()));
  await wary.stop();

  const guest = await startDesktop(display, {
    link,
    data,
    env: { SSL_CERT_FILE: certificate.file },
  });
  t.after(() => guest.stop());
  for (let moves = ""; after(moves).side !== "-";) {
    const position = after(moves);
    const pit = nearestPit(position);
    moves += pit;
    const expected = `${after(moves).counts}`;
    if (position.side === "S") await host.sow(`south-${pit}`);
    // Until the host's move has arrived the key is refused, and once it is played the pit is empty.
    await until(`move ${moves}`, async () => {
      if (position.side === "N") await guest.keys(String(pit));
      return `${(await host.board()).counts}` === expected;
    });
  }
  await host.waitFor("result");
});

test("with nowhere to save, the desktop game still plays", async (t) => {
  const data = join(scratch(), "a-file");
  writeFileSync(data, "");
  const host = await visitor("?play=invite");
  const guest = await startDesktop(display, { data, link: await host.text("invite-link") });
  t.after(() => guest.stop());
  await host.sow("south-1");
  await until("the reply", async () => {
    await guest.keys("1");
    return `${(await host.board()).counts}` === `${after("11").counts}`;
  });
});

test("an idle window sleeps, and wakes for a lone click", async (t) => {
  const game = await startDesktop(display, { link: "play=friend" });
  t.after(() => game.stop());
  const wakes = () => readFileSync(`/proc/${game.pid}/status`, "utf8").match(/^voluntary.*/m)?.[0];
  await until("two idle seconds", async () => wakes() === (await sleep(2000).then(wakes)));
  assert(wakes());
  await game.click([770, 400]);
  await until("the move", () => game.moves() === "6");
});

test("each program has --help and --version, and the game explains a missing display", () => {
  /** @type {(name: string, ...flags: string[]) => import("node:child_process").SpawnSyncReturns<string>} */
  const run = (name, ...flags) =>
    spawnSync(join(PROGRAMS, name), flags, { encoding: "utf8", env: {} });
  for (const name of ["mancala", "mancala-cli", "mancala-server"]) {
    assert.match(run(name, "--help").stdout, RegExp(`Usage: ${name}`));
    assert.match(run(name, "--version").stdout, RegExp(`^${name} \\d+\\.\\d+\\.\\d+\n$`));
    assert.match(run(name, "--nonsense").stderr, /unexpected argument '--nonsense'/);
  }
  assert.match(run("mancala").stderr, /DISPLAY is not set/);
});

test(
  "the desktop enters a tournament by its link, and plays when the round starts",
  LONG,
  async (t) => {
    const teacher = await visitor("", PROJECTOR);
    const data = await stillSettings(teacher);
    await teacher.visit(`${address}?open=tournament`);
    await teacher.press("game-oware", "typed-names", "create-tournament");
    const link = await teacher.text("tournament-link");
    const classmate = await visitor(link);
    await classmate.waitFor("own-place-1");
    const pupil = await startDesktop(display, { link, data });
    t.after(() => pupil.stop());
    await teacher.waitFor("list-heading", /2 entrants/);
    await teacher.press("start-round");
    // Of the first two entrants, the later begins.
    const expected = `${after("6", undefined, "oware4").counts}`;
    await until("the desktop's move", async () => {
      await pupil.keys("6");
      return `${(await classmate.board()).counts}` === expected;
    });
  },
);
