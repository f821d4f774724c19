// The zip in a mock arcade: its page, the game's files and the server each have an origin of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after as afterAll, test } from "node:test";
import { staticHost } from "./support/host.js";
import { playMatch } from "./support/match.js";
import { Player } from "./support/player.js";
import { SITE, startServer, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const [unpacked, pages] = [0, 1].map(() => mkdtempSync(join(tmpdir(), "mancala-")));
execFileSync("unzip", ["-q", join(SITE, "../mancala-web.zip"), "-d", unpacked]);
const AS_SHIPPED = readFileSync(join(unpacked, "mancala.json"), "utf8");
const [files, arcade] = [await staticHost(() => unpacked), await staticHost(() => pages)];
const PAGE = `${arcade.address.replace("127.0.0.1", "localhost")}play.html`;
const { address, player } = await suite("--allow-embedding", new URL(PAGE).origin);
afterAll(() => {
  for (const host of [files, arcade]) host.stop();
  for (const folder of [unpacked, pages]) rmSync(folder, { recursive: true });
});

const [, SNIPPET] = /```html\n([^`]*)```/.exec(readFileSync("docs/arcade.md", "utf8")) ?? [];

/**
 * Sets the arcade up with the documented snippet, on a page that is long enough to scroll.
 * @param {string | object} settings
 */
function setUp(settings, { game = files.address, attributes = "" } = {}) {
  const text = typeof settings === "string" ? settings : JSON.stringify(settings);
  writeFileSync(join(unpacked, "mancala.json"), text);
  const snippet = SNIPPET.replace('"mancala/"', `"${game}"`).replace(
    "<iframe",
    `<iframe ${attributes}`,
  );
  const page = `<!doctype html><input autofocus>${snippet}<div style="height:3000px"></div>`;
  writeFileSync(join(pages, "play.html"), page);
}

/** Gives the arcade's page, and a player whose page is the frame in it. */
async function visit(link = PAGE) {
  const { page, errors } = await player({ viewport: { width: 500, height: 420 } });
  await page.goto(link);
  const frame = await until("the frame", async () =>
    page.frames().find((it) => it !== page.mainFrame() && it.url().startsWith("http")),
  );
  const inFrame = Object.assign(frame, { setDefaultTimeout() {}, on() {} });
  const me = new Player(/** @type {any} */ (inFrame), "script");
  return { page, frame, me, errors };
}

test(
  "two people finish an invite that was made in the frame and opens in the arcade's page",
  LONG,
  async () => {
    setUp({ server: address, page: PAGE, games: ["kalah"] });
    const host = await visit();
    await host.me.press("new-game", "rules", "seeds-3", "done", "tab-online");
    assert(!(await host.me.has("game")), "there is no other game to choose");
    await host.me.press("create-invite");
    const link = await host.me.text("invite-link");
    assert(link.startsWith(`${PAGE}?`), link);
    const guest = await visit(link);
    await playMatch([host.me, guest.me], { rules: "kalah3" });
    await guest.me.waitFor("result");
  },
);

test("as shipped it has no online play, and leaves its host's focus, scrolling and history alone", async () => {
  setUp(AS_SHIPPED);
  const { page, frame, me } = await visit();
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await me.waitFor("south-1");
  const host = () =>
    page.evaluate(() => [history.length, scrollY, document.activeElement?.tagName]);
  const [length] = await host();
  await me.press("new-game");
  assert(!(await me.has("tab-online")));
  await me.press("close", "home");
  await me.waitFor("home-friend");
  assert(!(await me.has("home-online")));
  await me.press("home-friend", "start");
  assert.deepEqual(await host(), [length, 0, "INPUT"]);

  await me.element("status").click({ force: true });
  await page.keyboard.press("3");
  await until("the move", async () => (await me.board()).counts[2] === 0);
  for (const key of ["ArrowDown", "ArrowDown", "Space", "Escape", "PageDown", "End"])
    await page.keyboard.press(key);
  await page.mouse.wheel(0, 300);
  await page.waitForTimeout(500);
  assert.deepEqual([await host(), sockets], [[length, 0, "IFRAME"], 0]);
  assert.equal(await frame.locator("link[rel=manifest]").count(), 0);
  await me.element("fullscreen").click();
  await until("a full screen", () => frame.evaluate(() => Boolean(document.fullscreenElement)));
});

test("a mistake in the settings is named", LONG, async () => {
  for (const [settings, cause] of /** @type {const} */ ([
    ['{"games": ["kalah",]}', /not JSON/],
    [{ games: ["mancala"] }, /"games" is \["mancala"\]/],
    [{ sever: "" }, /"sever" is no setting/],
    [{ server: "play.example" }, /"server" is "play.example"/],
    [{ page: "https://a.example/?id=3" }, /"page" is .* no \? or #/],
  ])) {
    setUp(settings);
    const { page, frame } = await visit();
    await frame.getByText(cause).waitFor();
    await page.close();
  }
});

test("in a frame that is sandboxed to scripts alone it names the cause", async () => {
  setUp(AS_SHIPPED, { attributes: 'sandbox="allow-scripts"' });
  const { frame, errors } = await visit();
  await frame.getByText("allow-same-origin").waitFor();
  assert.deepEqual(
    errors.splice(0).filter((error) => !/CORS|sandbox/.test(error)),
    [],
  );
});

test("it plays with storage, sharing and the clipboard denied", LONG, async () => {
  setUp({ server: address, games: ["oware"] }, { attributes: 'allow="" credentialless' });
  const { page, frame, me } = await visit();
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
  });
  await frame.goto(frame.url());
  await me.waitFor("note", /save/);
  await me.sow("south-6");
  assert.equal((await me.board()).counts[6], 0, "in Oware no seed is sown in a store");
  await me.press("new-game", "tab-online", "create-invite", "copy-link");
  await me.waitFor("note", /cop/i);
});

test("our server lets only the named site frame the game", async (t) => {
  setUp(AS_SHIPPED, { game: address });
  await (await visit()).me.sow("south-1");
  const strict = await startServer(["--web", SITE]);
  t.after(() => strict.stop());
  const policy = (await fetch(strict.address)).headers.get("content-security-policy");
  assert.match(policy ?? "", /frame-ancestors 'none';/);
});
