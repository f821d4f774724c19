// A teacher at a projector and five pupils on phones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PROJECTOR, download, pasteList } from "./support/classroom.js";
import { until } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, player, visitor } = await suite();
const PHONE = /** @type {const} */ ({ means: "script", viewport: { width: 320, height: 568 } });

/**
 * Sends an order with the secret that this pupil's phone has stored, and gives the answer.
 * @param {import("./support/player.js").Player} pupil
 * @param {string} order
 */
async function forge(pupil, order) {
  const [, secret, code] = (await pupil.saved("seats")).match(/event\|(\w+)\|(\w+)/) ?? [];
  const messages = ["hello 2 mancala", `event attend ${secret} ${code}`, `event order 1 ${order}`];
  return pupil.page.evaluate(
    (messages) =>
      new Promise((done) => {
        const socket = new WebSocket(`ws://${location.host}/ws`);
        socket.onopen = () => messages.forEach((message) => socket.send(message));
        socket.onmessage = ({ data }) => /^(error|event done)/.test(data) && done(data);
      }),
    messages,
  );
}

test(
  "a class plays to the podium, with a late arrival, a reload and a corrected result",
  LONG,
  async () => {
    const teacher = await visitor("?open=tournament", PROJECTOR);
    await teacher.element("tournament-title").fill("5º B <i>");
    await teacher.press("shorter", "shorter", "shorter", "create-tournament");
    const [code, link] = [await teacher.text("invite-code"), await teacher.text("tournament-link")];
    assert.equal(link, `${new URL(address).href}?event=${code}`);
    await pasteList(teacher, "Nº\tNome\n1\tJoão\n\n2\t<b>");

    /** @type {string[]} */
    const fetched = [];
    /**
     * @param {string} name
     * @param {string} [pick] Its button, if the name is on the list.
     */
    async function arrive(name, pick) {
      const pupil = await player(PHONE);
      pupil.page.context().on("request", (request) => fetched.push(request.url()));
      await pupil.visit(name === "Bia" ? address : link);
      if (name === "Bia") {
        await pupil.press("new-game", "tab-online");
        await pupil.element("join-code").fill(code.toLowerCase());
        await pupil.press("join");
      }
      if (!pick) await pupil.element("entrant-name").fill(name);
      await pupil.press(pick ?? "enter");
      if (name === "Caio") {
        await pupil.waitFor("withdraw-1");
        const request = `request-${await pupil.text("invite-code")}`;
        await teacher.press("entrants", request, "admit-new", "close");
      }
      await pupil.waitFor("own-place-1", new RegExp(name));
      return pupil;
    }
    const pupils = [await arrive("João", "pick-0"), await arrive("<b>", "pick-1")];
    pupils.push(await arrive("Bia"), await arrive("Íris"));
    await teacher.waitFor("list-heading", /4 entrants/);
    for (const order of ["round 1", "remove 0", "delete"])
      assert.match(String(await forge(pupils[2], order)), /^error forbidden/);

    await teacher.press("start-round");
    await Promise.all(pupils.map((pupil) => pupil.waitFor("detail", /^Round 1: /)));
    const notices = await Promise.all(pupils.map((pupil) => pupil.text("detail")));
    const table = pupils.filter((_, index) => notices[index] === notices[0]);
    const { counts } = await table[0].board();
    await table[0].reload();
    await table[0].sees(counts);
    pupils.push(await arrive("Caio"));
    await Promise.all(table.map((pupil) => pupil.playOut()));

    // The other game is too slow. The teacher ends it with one result, and then corrects that.
    const slow = (await teacher.label("board-1")).includes("João") ? "board-2" : "board-1";
    await teacher.press(slow, "south-won", "confirm");
    await teacher.waitFor("start-round");
    await teacher.press("tournament-games", slow.replace("board", "table"), "drawn", "close");
    const drawn = pupils.slice(0, 4).find((pupil) => !table.includes(pupil));
    assert(drawn, "all four pupils were at one table");
    await drawn.press("back-to-tournament");
    await drawn.waitFor("own-place-1", /: 1 point\./);

    await teacher.reload();
    await teacher.press("start-round");
    await teacher.waitFor("board-3");
    assert.match(await teacher.label("board-3"), /Bye$/);
    const bye = (await teacher.label("board-3")).split(/[:.] /)[1];
    const names = ["João", "<b>", "Bia", "Íris", "Caio"];
    const playing = pupils.filter((_, index) => names[index] !== bye);
    await Promise.all(playing.map((pupil) => pupil.waitFor("detail", /^Round 2: /)));
    await teacher.press("pause-clocks");
    await playing[0].waitFor("detail", /paused/);
    await teacher.press("resume-clocks");
    for (const pupil of playing) {
      await until("the pause to end", async () => !/paused/.test(await pupil.text("detail")));
    }
    await playing[0].press("resign", "confirm");
    await until("one game to be left", async () =>
      /1 game in play/.test(await teacher.text("tournament-status")),
    );
    await teacher.press(
      /Playing now$/.test(await teacher.label("board-1")) ? "board-1" : "board-2",
      "north-won",
      "confirm",
    );
    await teacher.waitFor("podium-3");

    await teacher.press("results");
    const rows = String(await download(teacher, "save-standings"))
      .trim()
      .split("\r\n")
      .slice(1);
    const points = rows.map((row) => Number(row.split(";")[2]));
    assert.equal(
      points.reduce((sum, each) => sum + each),
      10,
    );
    assert((await teacher.page.locator("b, i:not(#spinner i)").count()) === 0);
    await teacher.page.evaluate(() => (window.print = () => {}));
    await teacher.press("print");
    await teacher.page.emulateMedia({ media: "print" });
    await teacher.page.getByRole("cell", { name: "<b>" }).first().waitFor();
    assert.equal(await teacher.page.locator("#game").isVisible(), false);
    assert.deepEqual(
      fetched.filter((file) => file.includes("organiser")),
      [],
    );
  },
);
