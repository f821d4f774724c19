// The archive's own units and proxy configuration. tools/scripts/deploy-test.sh installs them for this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { Client } from "../support/client.js";
import { launchChromium, newPlayer } from "../support/player.js";
import { start, until } from "../support/programs.js";

const ADDRESS = "https://localhost/mancala/";
const PLAYERS = 2000;

/**
 * A unit's command, as systemd would run it.
 * @param {string} name
 */
function commandOf(name) {
  const unit = readFileSync(`/opt/mancala/deploy/${name}`, "utf8");
  const setting = (/** @type {string} */ key) =>
    unit.match(new RegExp(`^${key}=(.*)`, "m"))?.[1] ?? assert.fail(`${name} has no ${key}`);
  const line = setting("ExecStart").replace(/([$%])\1/g, "$1");
  return ["-c", `exec env ${setting("Environment")} ${line}`];
}

const server = start("sh", commandOf("mancala.service"));
await server.firstLine();
const browser = await launchChromium(["--ignore-certificate-errors"]);
after(() => Promise.all([browser.close(), server.stop()]));
await until("the proxy", () => fetch(ADDRESS).then(Boolean, () => false));

test("plain HTTP and a missing slash lead to the game, and the metrics are not public", async () => {
  assert.equal((await fetch("http://localhost/")).url, ADDRESS);
  assert.equal((await fetch(`${ADDRESS.slice(0, -1)}?join=ACDEFH`)).url, `${ADDRESS}?join=ACDEFH`);
  assert.equal((await fetch(`${ADDRESS}healthz`)).status, 200);
  for (const path of ["metrics", "/metrics", "%6Detrics"])
    assert.equal((await fetch(ADDRESS + path)).status, 404, path);
});

test("the file that lets invites open the app is at the root, as JSON and with no redirect", async () => {
  mkdirSync("/opt/mancala/web/.well-known", { recursive: true });
  writeFileSync("/opt/mancala/web/.well-known/assetlinks.json", "[1]");
  const answer = await fetch("https://localhost/.well-known/assetlinks.json", {
    redirect: "error",
  });
  assert.equal(answer.headers.get("content-type"), "application/json");
  assert.deepEqual(await answer.json(), [1]);
});

test("pages name their whole address, and are compressed", async () => {
  const page = await fetch(`${ADDRESS}?join=ACDEFH`);
  assert.equal(page.headers.get("content-encoding"), "gzip");
  assert((await page.text()).includes(`"og:image" content="${ADDRESS}icon-512.`));
  const sitemap = await (await fetch(`${ADDRESS}sitemap.xml`)).text();
  assert(sitemap.includes(`<loc>${ADDRESS}oware-es.html</loc>`));
});

test(`two browsers play a whole game over wss, among ${PLAYERS} players and a backup`, async () => {
  /** @type {Client[]} */
  const crowd = [];
  after(() => crowd.forEach((client) => client.close()));
  async function seatPair() {
    const [host, guest] = [
      await new Client().connect(ADDRESS),
      await new Client().connect(ADDRESS),
    ];
    host.send(`create ${host.secret} kalah4,invite,classic,host,-,unrated,public`);
    guest.send(`join ${guest.secret} ${(await host.room()).code}`);
    await host.room(({ presence }) => presence === "here/here");
    crowd.push(host, guest);
  }
  while (crowd.length < PLAYERS - 2) {
    const length = Math.min(50, (PLAYERS - 2 - crowd.length) / 2);
    await Promise.all(Array.from({ length }, seatPair));
  }

  const host = await (
    await newPlayer(browser, { means: "script" })
  ).visit(`${ADDRESS}?play=invite`);
  const link = await host.text("invite-link");
  assert(link.startsWith(`${ADDRESS}?join=`));
  const guest = await (await newPlayer(browser, { means: "script" })).visit(link);
  const playing = Promise.all([host.playOut(), guest.playOut()]);
  for (const south of crowd.filter((_, index) => index % 2 === 0))
    south.send(`move ${(await south.room()).code} 1 0 1`);
  execFileSync("sh", commandOf("mancala-backup.service"));
  const [seenByHost, seenByGuest] = await playing;

  assert.deepEqual(seenByHost, seenByGuest);
  assert.equal(seenByHost[6] + seenByHost[13], 48);
  for (const client of crowd) await client.room(({ record }) => record === "kalah4.S.1");
  const metrics = await (await fetch("http://127.0.0.1:8080/metrics")).text();
  assert.match(metrics, new RegExp(`^mancala_connections ${PLAYERS}$`, "m"));
  assert.match(readdirSync("/var/lib/mancala-backups").join(), /^[1-7]\.backup$/);
  assert.deepEqual([...host.errors, ...guest.errors], []);
});
