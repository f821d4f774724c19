// An online game between browsers, held to the rules after every move.

import { START, after, until } from "./programs.js";

/**
 * Makes `limit` more moves, or plays until everyone sees the result. Returns all the moves so far.
 * @param {import("./player.js").Player[]} people The two players, and any spectators.
 * @param {{ moves?: string, rules?: string, limit?: number }} game `moves` are those already made.
 */
export async function playMatch(people, { moves = "", rules = "kalah4", limit = Infinity } = {}) {
  for (; ; limit--) {
    const { counts, side } = after(moves, START, rules);
    await Promise.all(people.map((me) => me.sees(counts)));
    if (limit === 0) return moves;
    if (side === "-") break;
    const [mover, pit] = await until("someone's turn", async () => {
      for (const me of people) {
        const pit = (await me.board()).playable.at(-1);
        if (pit) return /** @type {const} */ ([me, pit]);
      }
    });
    await mover.sow(pit);
    moves += pit.slice(-1);
  }
  await Promise.all(people.map((me) => me.waitFor("result")));
  return moves;
}
