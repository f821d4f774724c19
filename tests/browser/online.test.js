import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { relay } from "./support/host.js";
import { playMatch } from "./support/match.js";
import { PROGRAMS, SITE, after, scratch, startServer, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, player, visitor } = await suite();

test("a whole game by invite link, though the host reloads first, and then a rematch", async () => {
  const host = await visitor("", { permissions: ["clipboard-read", "clipboard-write"] });
  await host.press("new-game", "tab-online", "create-invite", "copy-link");
  await host.hears(/Copied/);
  const link = await host.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, await host.text("invite-link"));
  await host.reload();
  const guest = await visitor(link, { means: "touch" });
  await playMatch([host, guest]);

  await host.press("rematch");
  await guest.press("rematch");
  await guest.sow("north-1");
  await host.waitFor("status", /Your turn/);
});

test("a whole game by typed code, through a dead network and a reload", LONG, async (t) => {
  const line = await relay(address);
  t.after(line.stop);
  const [host, guest] = [await visitor("?play=invite"), await visitor(line.address)];
  const code = (await host.text("invite-code")).toLowerCase();
  await guest.press("new-game", "tab-online");
  await guest.page.getByRole("textbox").fill(` ${code.slice(0, 3)}-${code.slice(3)}`);
  await guest.page.keyboard.press("Enter");
  await guest.waitFor("status", /Opponent’s turn/);
  await host.sow("south-1");
  await guest.turn();
  await guest.page.evaluate(() => navigator.serviceWorker.ready);

  line.cut();
  await guest.sow("north-1");
  await guest.waitFor("detail", /has not been sent/);
  await guest.reload();
  line.mend();
  await playMatch([host, guest], { moves: "11" });
});

test("a whole quick match, in which a tab with no frames still gets its move", LONG, async () => {
  const both = [await visitor("?play=quick"), await visitor("?play=quick")];
  const mover = await until("a match", async () => {
    for (const me of both) if ((await me.board()).playable.includes("south-1")) return me;
  });
  const hidden = both[1 - both.indexOf(mover)];
  await hidden.waitFor("status", /Opponent’s turn/);
  await hidden.settle();
  const show = await hidden.page.evaluateHandle(() => {
    const requestFrame = window.requestAnimationFrame;
    /** @type {FrameRequestCallback[]} */
    const held = [];
    /** @param {boolean} value */
    const hide = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    window.requestAnimationFrame = (callback) => held.push(callback) + 1e9;
    hide(true);
    return () => {
      window.requestAnimationFrame = requestFrame;
      held.forEach((callback) => requestFrame(callback));
      hide(false);
    };
  });
  assert.doesNotMatch(await hidden.page.title(), /Your turn/);
  await mover.sow("south-1");
  await until("the title to change", async () => /Your turn/.test(await hidden.page.title()));
  await hidden.sees(after("1").counts);
  await show.evaluate((show) => show());
  await playMatch(both, { moves: "1" });
});

test("with no clipboard, as on plain HTTP, the link can be selected", async () => {
  const me = await player();
  await me.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
  await me.visit(`${address}?play=invite`);
  await me.press("invite-link");
  const selected = await me.page.evaluate(() => String(getSelection()).trim());
  assert.equal(selected, `${address}?join=${await me.text("invite-code")}`);
  assert(!(await me.has("copy-link")));
});

test("an online game leaves the offline one as it was", LONG, async () => {
  const host = await visitor("?play=friend");
  await host.sow("south-2");
  await host.visit(`${address}?play=invite`);
  const guest = await visitor(await host.text("invite-link"));
  await playMatch([host, guest], { limit: 2 });
  await host.press("leave");
  await host.sees(after("2").counts);
});

test(
  "players who have seen later moves, or hold an unsent one, follow a restored game",
  LONG,
  async (t) => {
    const [flags, backup] = [["--database", `sqlite:${scratch()}/rooms.db`], `${scratch()}/backup`];
    const order = (/** @type {string} */ verb) =>
      execFileSync(`${PROGRAMS}/mancala-server`, [verb, backup, ...flags]);
    let server = await startServer([...flags, "--web", SITE]);
    t.after(() => server.stop());
    const host = await visitor(`${server.address}?play=invite`, { means: "script" });
    const both = [host, await visitor(await host.text("invite-link"), { means: "script" })];
    const backedUp = await playMatch(both, { limit: 2 });
    order("backup");
    const later = await playMatch(both, { moves: backedUp, limit: 4 });

    await server.stop("SIGKILL");
    const mover = both[after(later).side === "S" ? 0 : 1];
    await mover.sow((await mover.turn()).playable[0]);
    order("restore");
    server = await startServer([...flags, "--web", SITE, "--listen", new URL(server.address).host]);
    await playMatch(both, { moves: backedUp, limit: 2 });
  },
);
