import assert from "node:assert/strict";
import { test } from "node:test";
import { after, cli, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { visitor } = await suite();

/** Only one of South's four moves wins. */
const ENDING = "2,0,3,1,0,2,19,1,2,0,3,1,0,14 S";

test("the tutorial is offered once, explains a wrong move, and can be finished", LONG, async () => {
  const me = await visitor("", { means: "touch" });
  await me.press("tutorial-offer");
  await me.sow("south-2");
  await me.waitFor("detail", /Too short/);
  await me.press("try-again");
  await me.solve();
  for (let lesson = 2; lesson <= 6; lesson++) {
    await me.press("next");
    await me.waitFor("status", RegExp(`^${lesson}/6`));
    await me.solve();
  }
  await me.press("finish");
  await me.reload();
  assert(!(await me.has("tutorial-offer")));
});

test(
  "a hint marks a pit that the solver agrees with, and the end screen counts it",
  LONG,
  async () => {
    const me = await visitor(`?play=easy&position=${ENDING}`, { means: "keyboard" });
    await me.press("hint");
    const pit = Number((await me.bestPit()).slice(-1));
    const { value, moves } = cli("solve", "--each-move", ENDING);
    assert.equal(moves[pit - 1], value);
    await me.waitFor("detail", RegExp(`number ${pit}\\)\\. It `));
    await me.playOut();
    await me.waitFor("result", /1 hint taken/);
  },
);

test(
  "a lost game is reviewed, retried from its turning point, and opened elsewhere by link",
  LONG,
  async () => {
    const me = await visitor(`?play=perfect&position=${ENDING}`);
    const { value, moves: values } = cli("solve", "--each-move", ENDING);
    const blunder =
      values.findIndex((/** @type {number | null} */ value) => value !== null && value < 0) + 1;
    assert(value > 0 && blunder > 0);
    await me.sow(`south-${blunder}`);
    const end = await me.playOut();
    const moves = await me.moves();
    await me.press("review", "turning-point");
    await me.sees(after("", ENDING).counts);
    assert.equal(values[Number((await me.bestPit()).slice(-1)) - 1], value);

    await me.press("share");
    const friend = await visitor(await me.text("game-link"));
    await friend.sees(after("", ENDING).counts);
    for (let ply = 0; ply < moves.length; ply++) await friend.press("next");
    await friend.sees(end);

    await me.press("close", "retry");
    await me.sow((await me.turn()).playable[0]);
    await me.playOut();
    await me.waitFor("result", /Not counted/);
  },
);

test("the daily puzzle is solved by the solver's moves, and stays solved", LONG, async () => {
  const me = await visitor();
  await me.press("learn", "daily-puzzle");
  while (!(await me.has("next"))) {
    const { counts } = await me.turn();
    await me.sow(`south-${cli("solve", `${counts} S`).move}`);
    assert(!(await me.has("try-again")));
  }
  await me.reload();
  await me.press("back", "learn");
  assert.match(await me.label("daily-puzzle"), /Solved/);
});

test(
  "the analysis board refuses an impossible position and prices a possible one",
  LONG,
  async () => {
    const me = await visitor();
    await me.press("learn", "analysis", "edit", "type");
    await me.page.getByRole("textbox").fill("1,2,3");
    await me.press("open-position");
    await me.waitFor("note", /14 numbers/);
    await me.page.getByRole("textbox").fill(ENDING);
    await me.press("open-position");
    const { value, move } = cli("solve", ENDING);
    await until("the pit's value", async () =>
      RegExp(`Wins by ${value}`).test(await me.label(`south-${move}`)),
    );
  },
);
