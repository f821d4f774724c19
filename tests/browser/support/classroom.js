// The steps that the tests and the screenshots of a tournament share.

import { readFile } from "node:fs/promises";

export const PROJECTOR = /** @type {const} */ ({
  means: "script",
  viewport: { width: 1280, height: 720 },
});

/**
 * Presses a button that downloads a file, and gives the file's bytes.
 * @param {import("./player.js").Player} teacher
 * @param {string} id
 */
export async function download(teacher, id) {
  const [file] = await Promise.all([teacher.page.waitForEvent("download"), teacher.press(id)]);
  return readFile(await file.path());
}

/**
 * @param {import("./player.js").Player} teacher
 * @param {string} text
 */
export async function pasteList(teacher, text) {
  await teacher.press("entrants", "class-list");
  await teacher.element("class-list-text").fill(text);
  await teacher.waitFor("line-1");
  await teacher.press("add-names");
  await teacher.waitFor("entrant-0");
  await teacher.press("close");
}

/**
 * Enters pupils who have no screen, and who play the first so many moves of each game.
 * @param {import("./player.js").Player} host Whose page holds their sockets.
 * @param {{ code: string, names: string[], moves: number, first?: number }} crowd Its secrets
 *   are numbered from `first`.
 */
export function enterCrowd(host, crowd) {
  return host.page.evaluate(async ({ code, names, moves, first = 0 }) => {
    for (const [place, name] of names.entries()) {
      const index = first + place;
      const socket = new WebSocket(`ws://${location.host}/ws`);
      await new Promise((done) => (socket.onopen = done));
      let [followed, timer] = ["-", 0];
      socket.onmessage = ({ data }) => {
        const words = data.split(" ");
        if (data === "ping") socket.send("pong - 0");
        if (words[1] === "state") {
          const [entrants, games] = [11, 12].map((word) =>
            String(words[word])
              .split(";")
              .map((it) => it.split(",")),
          );
          const id = String(entrants.findIndex((entrant) => entrant[2] === words[4]));
          const game = games.find((game) => game[6] === "-" && game.slice(2, 4).includes(id));
          if (game && ![followed, "-"].includes(game[4]))
            socket.send(`follow ${(followed = game[4])}`);
        }
        // They know no rules, so they try a pit, and another when that is refused.
        const ply = words[0] === "room" ? words[13].split(".")[2].length : moves;
        const move = `move ${words[1]} 1 ${ply} ${1 + Math.floor(Math.random() * 6)}`;
        if (ply >= moves || words[14] !== "-") return;
        clearTimeout(timer);
        timer = window.setTimeout(() => socket.send(move), 500);
      };
      socket.send("hello 2 mancala");
      socket.send(`event attend ${String(index).padStart(32, "0")} ${code}`);
      socket.send(`event order ${index} enter ${index % 12}.1.1 "${name.split(" ").join("%20")}`);
    }
  }, crowd);
}
