// Today's server takes the released one's flags, answers its routes, and opens its databases.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Client, positionOf } from "../support/client.js";
import { PATIENCE, scratch, startServer } from "../support/programs.js";
import { RELEASE, TODAY } from "../support/release.js";

/** @typedef {import("../support/release.js").Version} Version */

/**
 * Runs a server that is expected to end by itself.
 * @param {Version} version
 * @param {string[]} flags
 */
function run({ programs }, flags, env = {}) {
  const options = { cwd: scratch(), env: { ...process.env, ...env }, timeout: PATIENCE };
  return spawnSync(join(programs, "mancala-server"), flags, options);
}

/**
 * Each flag in a server's help, with its default if it has one.
 * @param {Version} version
 */
function flagsOf(version) {
  const entries = String(run(version, ["--help"]).stdout).split(/^ +(?=--[a-z])/m);
  const pairs = entries.slice(1).map((entry) => {
    return /** @type {const} */ ([entry.split(/\s/)[0], entry.match(/\[default: (\S+)\]/)?.[1]]);
  });
  return new Map(pairs);
}

test("every flag is still there with its default, and the server starts with them all", async (t) => {
  const [then, now] = [flagsOf(RELEASE), flagsOf(TODAY)];
  assert.deepEqual(new Map([...now].filter(([flag]) => then.has(flag))), then);

  const flags = ["--web", RELEASE.site, "--trust-forwarded"];
  flags.push("--allow-server", "wss://a.example", "--allow-server", "http://b.example:81");
  for (const [flag, value] of then) {
    if (flag === "--listen" || flag === "--database" || flags.includes(flag)) continue;
    assert(value, `${flag} needs a value in this test`);
    flags.push(flag, value);
  }
  const server = await startServer(flags);
  t.after(() => server.stop());
  const policy = (await fetch(server.address)).headers.get("content-security-policy") ?? "";
  assert.match(policy, /connect-src [^;]*wss:\/\/a\.example/);
  assert.match(policy, /connect-src [^;]*ws:\/\/b\.example:81/);
});

test("bad flags give the same exit statuses", () => {
  const missing = join(scratch(), "missing");
  const anyPort = ["--listen", "127.0.0.1:0"];
  /** @type {[string[], Record<string, string>?][]} */
  const cases = [
    [["--listen", "127.0.0.1"]],
    [[...anyPort, "--max-rooms", "0"]],
    [[...anyPort, "--max-message-bytes", "63"]],
    [[...anyPort, "--keep-days", "week"]],
    [[...anyPort, "--web", missing]],
    [[...anyPort, "--allow-server", "nonsense"]],
    [[...anyPort, "--database", "rooms.db"]],
    [[...anyPort, "--database", `sqlite:${missing}/rooms.db`]],
    [anyPort, { MANCALA_DATABASE: "rooms.db" }],
  ];
  for (const [flags, env] of cases) {
    const [then, now] = [run(RELEASE, flags, env).status, run(TODAY, flags, env).status];
    assert(then, `the release accepts ${flags}`);
    assert.equal(now, then, `${flags}`);
  }
});

/**
 * What a browser, a cache or a monitor learns from a server of the released site.
 * @param {Version} version
 */
async function routesOf({ programs }) {
  const server = await startServer(["--web", RELEASE.site], programs);
  /**
   * @param {string} path
   * @param {RequestInit} [request]
   */
  async function ask(path, request) {
    const response = await fetch(server.address + path, request);
    await response.arrayBuffer();
    const names = ["content-type", "content-encoding", "cache-control"];
    const headers = response.ok ? names.map((name) => response.headers.get(name)) : [];
    return [path, response.status, ...headers].join(" | ");
  }
  try {
    const files = readdirSync(RELEASE.site).filter((name) => !/\.(br|gz)$/.test(name));
    const answers = [];
    for (const path of ["", "?join=ACDEFH", "healthz", "metrics", "ws", "missing", ...files]) {
      for (const encoding of ["br", "gzip", "identity"]) {
        answers.push(await ask(path, { headers: { "accept-encoding": encoding } }));
      }
    }
    const tag = (await fetch(server.address)).headers.get("etag") ?? "";
    answers.push(await ask("", { headers: { "if-none-match": tag } }));
    answers.push(await ask("", { method: "HEAD" }), await ask("", { method: "POST" }));
    /** @param {string} path */
    const text = async (path) => (await fetch(server.address + path)).text();
    answers.push(await text("healthz"));
    return { answers, metrics: [...((await text("metrics")).match(/^# TYPE .*/gm) ?? [])] };
  } finally {
    await server.stop();
  }
}

test("the routes answer alike, and no metric is gone", async () => {
  const [then, now] = [await routesOf(RELEASE), await routesOf(TODAY)];
  assert.deepEqual(now.answers, then.answers);
  assert(then.metrics.length > 0);
  assert.deepEqual(
    then.metrics.filter((metric) => !now.metrics.includes(metric)),
    [],
  );
});

/**
 * Has two players move in turn, up to `plies` times or to the end. Returns the room as it then is.
 * @param {Client[]} both
 */
async function play(both, plies = Infinity) {
  let room = await both[0].room();
  for (; plies > 0 && positionOf(room).side !== "-"; plies--) {
    const mover = both[Number(positionOf(room).side !== room.side)];
    assert(await mover.move());
    const { record } = await mover.room();
    [room] = await Promise.all(both.map((me) => me.room((room) => room.record === record)));
  }
  return room;
}

/**
 * Leaves a room of each kind in a server's database.
 * @param {() => Promise<Client>} newClient
 */
async function fillDatabase(newClient) {
  /** @param {string} rules */
  async function invite(rules) {
    const host = await newClient();
    host.send(`create ${host.secret} ${rules}`);
    return /** @type {const} */ ([host, (await host.room()).code]);
  }
  /** @param {string} rules */
  async function game(rules) {
    const [[host, code], guest] = [await invite(rules), await newClient()];
    guest.send(`join ${guest.secret} ${code}`);
    await Promise.all([host, guest].map((me) => me.room(({ opponent }) => opponent === "here")));
    return [host, guest];
  }

  const [waiting] = await invite("kalah6");
  const [withdrawer, withdrawn] = await invite("kalah4");
  withdrawer.send(`leave ${withdrawer.secret}`);
  await withdrawer.hears(/^left /);

  const [friends, resigned] = [await game("kalah3"), await game("kalah5")];
  await play(friends, 5);
  await play(resigned, 2);
  resigned[1].send("resign 1");
  resigned[1].send("rematch 1");
  await Promise.all(resigned.map((me) => me.room(({ offer }) => offer === "N")));

  const strangers = [await newClient(), await newClient()];
  for (const me of strangers) me.send(`quick ${me.secret}`);
  await Promise.all(strangers.map((me) => me.room(({ opponent }) => opponent === "here")));
  await play(strangers, 3);
  return { waiting, withdrawn, friends, resigned, strangers };
}

/** Each gives the URL of an empty database. */
const DATABASES = {
  SQLite: () => `sqlite:${scratch()}/rooms.db`,
  PostgreSQL() {
    const url = process.env.MANCALA_TEST_POSTGRES ?? assert.fail("use with-postgres.sh");
    const name = `games_${Date.now()}`;
    execFileSync("psql", [url, "--command", `CREATE DATABASE ${name}`]);
    return url.replace(/\w+$/, name);
  },
};

for (const [name, database] of Object.entries(DATABASES)) {
  test(`games in ${name} go on through an update, after which the release changes nothing`, async (t) => {
    const flags = ["--database", database()];
    let server = await startServer(flags, RELEASE.programs);
    t.after(() => server.stop());
    const newClient = () => new Client().connect(server.address);
    const { waiting, withdrawn, friends, resigned, strangers } = await fillDatabase(newClient);
    const seated = [waiting, ...friends, ...resigned, ...strangers];

    /**
     * Puts another server in place of this one, where everybody must find their room as it was.
     * @param {Version} version
     */
    async function switchTo(version) {
      const before = await Promise.all(seated.map((me) => me.room()));
      await server.stop();
      server = await startServer(flags, version.programs);
      for (const [index, me] of seated.entries()) {
        await me.connect(server.address);
        me.send(`resume ${me.secret} ${before[index].code}`);
        const [then, now] = [before[index], await me.room()];
        // A client ignores a room whose version is lower than the one that it holds.
        assert(now.version >= then.version);
        assert.deepEqual({ ...now, version: then.version, opponent: then.opponent }, then);
      }
      const late = await newClient();
      late.send(`join ${late.secret} ${withdrawn}`);
      await late.hears(/^error expired /);
    }

    await switchTo(TODAY);
    const guest = await newClient();
    guest.send(`join ${guest.secret} ${(await waiting.room()).code}`);
    await guest.room();
    assert.equal((await play([waiting, guest], 2)).record, "kalah6.S.66");
    resigned[0].send("rematch 1");
    await Promise.all(resigned.map((me) => me.room(({ game }) => game === "2")));
    assert.equal((await play(resigned, 1)).record, "kalah5.N.6");
    for (const both of [friends, strangers]) await play(both, 2);
    const newer = await fillDatabase(newClient);
    seated.push(guest, newer.waiting, ...newer.friends, ...newer.resigned, ...newer.strangers);

    const games = [friends, strangers, newer.friends, newer.strangers];
    const refusal = run(RELEASE, [...flags, "--listen", "127.0.0.1:0"]);
    assert.match(String(refusal.stderr), /schema is version 2, and this server knows only 1/);
    for (const both of games) await play(both, 2);
    await switchTo(TODAY);
    for (const both of games) assert.equal(positionOf(await play(both)).side, "-");
  });
}

for (const [name, database] of Object.entries(DATABASES)) {
  test(`the way back on ${name}: the release goes on from the backup made before the update`, async (t) => {
    const flags = ["--database", database()];
    const backup = join(scratch(), "before-update.backup");
    let server = await startServer(flags, RELEASE.programs);
    t.after(() => server.stop());
    const { friends } = await fillDatabase(() => new Client().connect(server.address));
    const before = await friends[0].room();
    assert.equal(run(TODAY, ["backup", backup, ...flags]).status, 0);
    assert.match(String(run(TODAY, ["restore", backup, ...flags]).stderr), /stop every node/);

    /** @param {Version} version */
    async function resumeOn({ programs }) {
      server = await startServer(flags, programs);
      for (const me of friends) {
        await me.connect(server.address);
        me.send(`resume ${me.secret} ${before.code}`);
        assert.equal((await me.room()).record, before.record);
      }
    }

    await server.stop();
    await resumeOn(TODAY);
    await play(friends, 2);
    await server.stop("SIGKILL");
    assert.equal(run(TODAY, ["restore", backup, ...flags]).status, 0);
    await resumeOn(RELEASE);
    assert.equal(positionOf(await play(friends)).side, "-");
  });
}
