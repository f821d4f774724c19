import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "./support/programs.js";
import { suite } from "./support/suite.js";

const { address, player, visitor } = await suite();

/** @typedef {import("./support/player.js").Player} Player */

/** @param {Player} me */
const workerOf = (me) => until("a worker", () => me.page.workers()[0]);

/** Ways for a worker to die, as scripts that it runs. */
const DEATHS = {
  "is killed without a word": "close()",
  crashes: "solver = { mancala_think() { throw new Error('arranged') }, mancala_request: () => 1 }",
};

for (const [death, script] of Object.entries(DEATHS)) {
  test(`a worker that ${death} is started again, and the computer moves`, async () => {
    const me = await visitor("?play=hard&first=computer", { means: "script" });
    await me.turn();
    const first = await workerOf(me);
    await first.evaluate(script);
    await me.sow("south-1");
    await me.turn();
    assert.notEqual(await workerOf(me), first);
    assert(!(await me.has("retry-download")));
    me.errors = me.errors.filter((error) => !error.includes("arranged"));
  });
}

/** @type {Record<string, (me: Player) => Promise<() => Promise<unknown>>>} Each gives its cure. */
const REFUSALS = {
  async "the browser refuses a worker"({ page }) {
    await page.addInitScript("window.RealWorker = Worker; Worker = undefined");
    return () => page.evaluate("void (Worker = RealWorker)");
  },
  async "the worker's script does not arrive"({ page }) {
    await page.context().route("**/worker.*.js", (route) => route.abort());
    return () => page.context().unrouteAll();
  },
  async "the solver does not arrive"({ page }) {
    await page.context().route("**/*solver.*.wasm", (route) => route.fulfill({ body: "Log in" }));
    return () => page.context().unrouteAll();
  },
};

for (const [trouble, arrange] of Object.entries(REFUSALS)) {
  test(`if ${trouble}, Medium plays, and Hard says so and can be retried`, async () => {
    const me = await player({ means: "script", serviceWorkers: "block" });
    const cure = await arrange(me);
    await me.visit(`${address}?play=medium`);
    await me.sow("south-1");
    await me.turn();
    assert((await me.moves()).length > 1);

    await me.press("new-game", "level-hard", "start", "confirm");
    await me.sow("south-1");
    await me.waitFor("detail", /Easy and Medium still play/);
    await cure();
    await me.press("retry-download");
    await me.turn();
    assert((await me.moves()).length > 1);
  });
}

test("a worker rests in a hidden tab and once its question is cancelled", async () => {
  const me = await visitor("?game=kalah6.S.2233445566", { means: "script" });
  const worker = await workerOf(me);
  await until("the solver", () => worker.evaluate("Boolean(solver)"));
  // This solver never finishes, so it rests only when the page tells it to.
  await worker.evaluate(`
    var slices = 0;
    solver = { ...solver, mancala_think: () => ++slices };
  `);
  const count = () => worker.evaluate("slices");
  const isThinking = async () => (await count()) !== (await sleep(300).then(count));
  /** @param {boolean} hidden */
  const hide = (hidden) =>
    me.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  await until("it to think", isThinking);
  await hide(true);
  await until("it to rest", async () => !(await isThinking()));
  await hide(false);
  await until("it to go on", isThinking);
  await me.page.keyboard.press("Escape");
  await me.waitForNo("chart");
  await until("it to rest again", async () => !(await isThinking()));
});
