import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { relay, staticHost } from "./support/host.js";
import { SITE, after, scratch, until } from "./support/programs.js";
import { suite } from "./support/suite.js";

const { address, player, visitor } = await suite();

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

/** A copy of the site as a later build would leave it: another version, and another game file. */
function nextVersion() {
  const folder = scratch();
  cpSync(SITE, folder, { recursive: true });
  const page = readFileSync(join(folder, "index.html"), "utf8");
  const [old, wasm] = [/data-version="(\w+)"/, /(mancala\.\w+\.wasm)/].map(
    (form) => page.match(form)?.[1] ?? "",
  );
  const next = ["0123456789ab", "mancala.0123456789ab.wasm"];
  renameSync(join(folder, wasm), join(folder, next[1]));
  for (const path of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    writeFileSync(path, readFileSync(path, "utf8").replace(old, next[0]).replace(wasm, next[1]));
  }
  return { folder, next };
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
    const devtools = await me.page.context().newCDPSession(me.page);
    await devtools.send("Network.clearBrowserCache");

    await me.visit(`${host.address}index.html?play=easy`);
    await me.sow("south-1");
    await me.turn();
    assert((await me.moves()).length > 1);
    await me.press("new-game", "tab-online", "create-invite");
    await me.waitFor("note", /Cannot reach the server/);
  });
}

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

  // Uploads that are half done: the page, and then the game, is still the old one.
  for (const late of [".html", ".wasm"]) {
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
  const me = await (await player()).visit(address);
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
