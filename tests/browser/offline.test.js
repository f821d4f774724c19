import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { relay, staticHost } from "./support/host.js";
import { launchChromium, newPlayer } from "./support/player.js";
import { SITE, after, cli, scratch, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, visitor } = await suite();

/** @typedef {import("./support/player.js").Player} Player */

/** @param {Player} me */
const isKept = (me) =>
  until("the service worker", () =>
    me.page.evaluate(() => Boolean(navigator.serviceWorker.controller)),
  );

/** @param {Player} me */
const version = (me) =>
  me.page.evaluate(() => [
    document.body.dataset.version,
    document.querySelector("#wasm")?.getAttribute("href"),
  ]);

/**
 * Empties the HTTP cache, which would hide a file that the service worker has not kept.
 * @param {Player} me
 */
async function clearCache({ page }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
}

/** A copy of the site as a later build would leave it: another version, and other game files. */
function nextVersion() {
  const folder = scratch();
  cpSync(SITE, folder, { recursive: true });
  const next = ["0123456789ab", "mancala.0123456789ab.wasm"];
  const changed = /\b(mancala|solver|worker|es)\.[0-9a-f]{12}\./g;
  /** @param {string} text */
  const renamed = (text) => text.replace(changed, `$1.${next[0]}.`);
  for (const name of readdirSync(folder))
    renameSync(join(folder, name), join(folder, renamed(name)));
  const old = readFileSync(join(folder, "index.html"), "utf8").match(/data-version="(\w+)"/)?.[1];
  for (const path of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    writeFileSync(path, renamed(readFileSync(path, "utf8").replace(old ?? "", next[0])));
  }
  return { folder, next };
}

for (const status of /** @type {const} */ ([403, 302])) {
  test(
    `on a host that answers the folder with ${status}, it is kept and its links work`,
    LONG,
    async (t) => {
      const host = await staticHost(() => SITE, status);
      t.after(host.stop);
      const me = await visitor(`${host.address}index.html?open=learn`);
      await isKept(me);
      await me.press("set-homework", "pick-kalah-capture", "make-link");
      const link = await me.text("homework-link");
      assert(link.startsWith(`${host.address}index.html?`), link);
      host.stop();
      await me.visit(link);
      await me.waitFor("start-homework");
    },
  );
}

for (const [name, open] of Object.entries({
  "its own server": () => relay(address),
  "a sub-folder of a static host": () => staticHost(() => SITE),
})) {
  test(`after one visit to ${name} the game starts and plays with no network`, async (t) => {
    const host = await open();
    t.after(host.stop);
    const me = await visitor(host.address);
    await isKept(me);
    host.stop();
    await clearCache(me);

    await me.visit(`${host.address}index.html?play=easy`);
    await me.sow("south-1");
    await me.turn();
    assert((await me.moves()).length > 1);
    await me.press("new-game", "tab-online", "create-invite");
    await me.waitFor("note", /Cannot reach the server/);
  });
}

test("after one visit Perfect, a review, puzzles and every language work offline", async (t) => {
  const host = await staticHost(() => SITE);
  t.after(host.stop);
  const me = await visitor(host.address, { means: "script" });
  await isKept(me);
  host.stop();
  await clearCache(me);

  await me.visit(`${host.address}?play=perfect&position=0,1,0,2,1,3,17,1,0,2,3,0,1,17+S`);
  await me.playOut();
  await me.press("review");
  await until("every value to be exact", async () => {
    const [known, all] =
      (await me.element("chart").getAttribute("aria-label"))?.match(/\d+/g) ?? [];
    return Number(all) > 3 && known === all;
  });
  await me.visit(`${host.address}?play=friend`);
  await me.press("home", "home-calendar", "puzzle-run");
  await me.solve();
  for (const [code, turn] of Object.entries({ es: /Turno del/, pt: /Vez do/ })) {
    await me.visit(`${host.address}?play=friend&lang=${code}`);
    await me.waitFor("status", turn);
  }
});

test("a browser with no vector instructions keeps only the plain solver, which gives the same values", async (t) => {
  const [host, old] = await Promise.all([
    staticHost(() => SITE),
    launchChromium(["--js-flags=--no-enable-sse4-1"]),
  ]);
  t.after(() => Promise.all([host.stop(), old.close()]));
  const players = [await visitor(host.address), await (await newPlayer(old)).visit(host.address)];
  await Promise.all(players.map(isKept));
  host.stop();

  const position = "2,0,8,0,2,0,11,0,1,2,0,10,9,3";
  const { value, move } = cli("solve", position);
  const kept = [];
  for (const me of players) {
    await clearCache(me);
    const files = await me.page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => url);
    });
    kept.push(files.flatMap((file) => file.match(/[\w-]*solver/) ?? []));
    await me.visit(`${host.address}?lang=en&position=${position}`);
    await until("the pit's value", async () =>
      RegExp(`(Wins|Loses) by ${Math.abs(value)}\\b`).test(await me.label(`south-${move}`)),
    );
  }
  assert.deepEqual(kept, [["solver"], ["plain-solver"]]);
});

test("after one visit a homework, its refutations and the analysis work offline", async (t) => {
  const host = await staticHost(() => SITE);
  t.after(host.stop);
  const me = await visitor(host.address, { means: "script" });
  await isKept(me);
  host.stop();
  await clearCache(me);

  await me.visit(`${host.address}?lang=en&puzzles=2022,nonsense,5001`);
  await me.waitFor("note", /nonsense/);
  await me.press("start-homework");
  await me.sow("south-1");
  await me.waitFor("detail", /The other side captured 11/);
  await me.press("try-again");
  await me.solve();
  await me.press("next");
  await me.waitFor("status", /2\/2/);
  await me.sow("south-5");
  await me.press("next");
  await me.waitFor("homework-result", /^1 of 2 at the first try/);

  await me.visit(`${host.address}?position=1,2,0,3,1,2,14,2,1,0,2,3,1,16`);
  await me.sow("south-1");
  await me.press("undo");
  await me.sow("south-2");
  await me.reload();
  await me.press("lines", "listed-variation-1-1-1");
  await me.sees([0, 3, 0, 3, 1, 2, 14, 2, 1, 0, 2, 3, 1, 16]);
});

test(
  "a tab that runs the old version keeps its worker and its parts through an update",
  LONG,
  async (t) => {
    const { folder, next } = nextVersion();
    let site = SITE;
    const host = await staticHost(() => site);
    t.after(host.stop);
    const old = await visitor(`${host.address}?play=hard&first=computer`, { means: "script" });
    await isKept(old);
    await old.turn();

    site = folder;
    const other = await old.openTab(host.address);
    await other.update();
    await other.turn();
    assert.deepEqual(await version(other), next);
    await other.page.close();

    // The host now has none of the old version's files.
    await clearCache(old);
    await old.sow("south-1");
    await old.turn();
    // A worker that fails is started again, which needs the old version's script and solver.
    await old.page
      .workers()[0]
      .evaluate("setTimeout(() => onmessage = () => postMessage('failed'))");
    await old.followHint();
    await old.turn();
    await old.press("menu", "language-es");
    await old.waitFor("status", /Tu turno/);
  },
);

test("an update arrives whole or not at all, waits for the player, and keeps the game", async (t) => {
  const { folder, next } = nextVersion();
  /** @type {(name: string) => string} */
  let folderOf = () => SITE;
  const host = await staticHost((name) => folderOf(name));
  t.after(host.stop);
  const me = await visitor(host.address);
  await isKept(me);
  await me.press("new-game", "tab-friend", "start");
  await me.sow("south-1");
  const first = await version(me);
  const fateOfUpdate = () =>
    me.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      return new Promise((done) =>
        worker?.addEventListener("statechange", () => done(worker.state)),
      );
    });

  // Uploads that are half done: the page, the game or a part is still the old one.
  for (const late of [".html", ".wasm", ".txt"]) {
    folderOf = (name) => (name.endsWith(late) ? SITE : folder);
    assert.equal(await fateOfUpdate(), "redundant");
    assert(!(await me.has("update")));
  }
  folderOf = () => folder;
  assert.equal(await fateOfUpdate(), "installed");
  await me.waitFor("update");
  await me.sow("north-2");
  await me.reload();
  assert.deepEqual(await version(me), first);

  host.stop();
  await Promise.all([
    me.page.waitForEvent("load"),
    me.page.mouse.click(...(await me.aim("update"))),
  ]);
  await me.sees(after("12").counts);
  assert.deepEqual(await version(me), next);
  await until(
    "the old version to go",
    async () => (await me.page.evaluate(() => caches.keys())).length === 1,
  );
});

test("the manifest is sound, and its icons are the sizes that it says", async () => {
  const me = await visitor();
  const devtools = await me.page.context().newCDPSession(me.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons } = JSON.parse(data ?? "");
  assert.equal(icons.length, 3);
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(address + src)).arrayBuffer());
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
});
