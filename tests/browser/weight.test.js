import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNoMachinePaths } from "./support/paths.js";
import { SITE, until } from "./support/programs.js";
import { suite } from "./support/suite.js";
import {
  FIRST_LOAD_BUDGET,
  INVITE_BUDGET,
  MEMORY_BUDGETS,
  countFirstLoad,
  wasmMemory,
  watchMemory,
} from "./support/weight.js";

const { address, player } = await suite();

test("the first load keeps its budget in the longest language", async (t) => {
  const me = await player({ locale: "pt-BR" });
  const firstLoad = await countFirstLoad(me, await me.page.context().newCDPSession(me.page));
  await me.visit(address);
  await me.sow("south-1");
  const kilobytes = await firstLoad();
  t.diagnostic(`${kilobytes} KB`);
  const wasm = readdirSync(SITE).find((name) => /^mancala\..*\.wasm\.br$/.test(name)) ?? "";
  assert(kilobytes > statSync(join(SITE, wasm)).size / 1000, "the count misses the game itself");
  assert(kilobytes <= FIRST_LOAD_BUDGET, `${kilobytes} KB is over ${FIRST_LOAD_BUDGET}`);
});

test("an invite can be played within its budget, before the extras have come", async (t) => {
  const [host, guest] = [await player({ means: "script" }), await player({ locale: "pt-BR" })];
  await host.visit(`${address}?play=invite&first=guest`);
  await guest.page.route(/extras\.\w+\.wasm/, () => {});
  const devtools = await guest.page.context().newCDPSession(guest.page);
  const firstLoad = await countFirstLoad(guest, devtools);
  await guest.visit(await host.text("invite-link"));
  await guest.press("accept");
  await guest.sow("north-1");
  await host.waitFor("status", /Your turn/);
  const kilobytes = await firstLoad();
  t.diagnostic(`${kilobytes} KB`);
  assert(kilobytes <= INVITE_BUDGET, `${kilobytes} KB is over ${INVITE_BUDGET}`);
});

test("the site holds no path of the machine that built it", () => {
  const names = readdirSync(SITE).filter((name) => /\.(wasm|js|html|css|txt)$/.test(name));
  assert(names.length > 8);
  for (const name of names) assertNoMachinePaths(name, readFileSync(join(SITE, name)));
});

test("memory is taken only when a level needs it, and is given back", async (t) => {
  const me = await player({ means: "script" });
  await watchMemory(me);
  await me.visit(`${address}?play=friend`);
  /** @param {keyof typeof MEMORY_BUDGETS} use */
  const check = async (use) => {
    const megabytes = await wasmMemory(me);
    t.diagnostic(`${use}: ${megabytes} MB`);
    assert(megabytes <= MEMORY_BUDGETS[use], `${use} holds ${megabytes} MB`);
  };
  await me.playOut(2);
  assert.equal(me.page.workers().length, 0);
  await check("friend");
  for (const level of /** @type {const} */ (["hard", "perfect", "medium"])) {
    await me.press("new-game", "tab-computer", `level-${level}`, "start", "confirm");
    await me.followHint();
    await me.playOut(1);
    await until("the old worker to go", () => me.page.workers().length === 1);
    await check(level);
  }
});
