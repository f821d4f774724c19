import assert from "node:assert/strict";
import { test } from "node:test";
import { LOOK_MILLIS } from "./support/player.js";
import { after, cli, until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, player, visitor } = await suite();

/** Only one of South's four moves wins. */
const ENDING = "2,0,3,1,0,2,19,1,2,0,3,1,0,14 S";

test(
  "with no GPU, taps where the hand points pass the lessons and lead to Capi",
  LONG,
  async () => {
    const me = await player({ means: "touch" });
    await me.page.addInitScript(
      () =>
        (HTMLCanvasElement.prototype.getContext = new Proxy(
          HTMLCanvasElement.prototype.getContext,
          {
            apply: (getContext, canvas, given) =>
              given[0] === "2d" ? Reflect.apply(getContext, canvas, given) : null,
          },
        )),
    );
    await me.visit(address);
    let taps = 0;
    do {
      // The hand would come by itself, seven seconds later.
      if (taps && !(await me.has("hand"))) await me.press("hint");
      await me.waitFor("hand");
      await me.page.waitForTimeout(LOOK_MILLIS);
      const finger = await me.element("hand").boundingBox();
      if (finger) await me.tap(finger.x + 1, finger.y + 1);
      await me.page.waitForTimeout(LOOK_MILLIS);
      assert(++taps < 80);
    } while (!(await me.has("undo")) || taps < 2);
    assert.equal(await me.text("north-player"), "Capi");
    assert.equal((await me.saved("lessons")).match(/kalah-/g)?.length, 6);
  },
);

test("only a voice on the device reads aloud, and with none there is no button", async () => {
  const me = await player({ locale: "pt-BR" });
  await me.page.addInitScript(() => {
    const voices = [{ lang: "pt-BR", name: "remote", localService: false }];
    const spoken = /** @type {unknown[]} */ ([]);
    Object.assign(speechSynthesis, { getVoices: () => voices, speak: spoken.push.bind(spoken) });
    Object.assign(window, { voices, spoken, SpeechSynthesisUtterance: String });
  });
  await me.visit(`${address}?lesson=kalah-extra`);
  await me.waitFor("hand");
  assert(!(await me.has("speak")));
  await me.page.evaluate(`
    voices.push({ lang: "pt-PT", name: "far", localService: true }, { lang: "pt_BR", name: "near", localService: true });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));`);
  await me.press("speak");
  assert.deepEqual(await me.page.evaluate("spoken.map((it) => [String(it), it.voice.name])"), [
    [await me.text("detail"), "near"],
  ]);
});

test("text follows the browser's own size of text, its zoom, and the setting", async () => {
  const me = await visitor("?play=friend", { viewport: { width: 1920, height: 1080 } });
  const height = async () => (await me.element("status").boundingBox())?.height ?? 0;
  const usual = await height();
  // A zoom of 200% halves the window in the page's pixels, each of which is then twice as large.
  await me.page.setViewportSize({ width: 960, height: 540 });
  await until("the narrower board", async () => (await me.centre("menu"))[0] < 960);
  assert.equal(await height(), usual);
  const browser = await me.page.context().newCDPSession(me.page);
  await browser.send("Page.enable");
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await me.page.setViewportSize({ width: 1920, height: 1080 });
  // Chromium applies that to the next page that it loads.
  await me.page.reload();
  await until("150%", async () => Math.abs((await height()) / usual - 1.5) < 0.02);
  await me.press("menu", "text-size", "text-size", "text-size", "close");
  await until("200%", async () => Math.abs((await height()) / usual - 2) < 0.02);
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
    await me.waitFor("detail", /starred pit\. It /);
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
  await me.press("home", "home-daily");
  while (!(await me.has("next"))) {
    const { counts } = await me.turn();
    await me.sow(`south-${cli("solve", `${counts} S`).move}`);
    assert(!(await me.has("try-again")));
  }
  await me.reload();
  await me.press("back");
  assert.match(await me.label("home-daily"), /Solved/);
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
