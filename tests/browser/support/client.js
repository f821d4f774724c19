// An online player with no game around it, who speaks protocol 1 (docs/protocol-1.md).
// Node 20 needs --experimental-websocket for this.

import { randomBytes } from "node:crypto";
import { after, nearestPit, until } from "./programs.js";

/** @param {string} message */
function readRoom(message) {
  const [, code, version, kind, side, opponent, , game, record, forfeit, offer] =
    message.split(" ");
  return { code, version: Number(version), kind, side, opponent, game, record, forfeit, offer };
}

/** @typedef {ReturnType<typeof readRoom>} Room */

export class Client {
  secret = randomBytes(16).toString("hex");
  /** All that this connection has been sent. @type {string[]} */
  #messages = [];
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * Opens a new connection, in place of the last.
   * @param {string} address The server's, as a browser would open it.
   */
  async connect(address) {
    this.close();
    const messages = (this.#messages = /** @type {string[]} */ ([]));
    const socket = (this.#socket = new WebSocket(`${address.replace(/^http/, "ws")}ws`));
    socket.onopen = () => socket.send("hello 1");
    socket.onmessage = ({ data }) => {
      messages.push(data);
      if (data === "ping") socket.send(`pong ${this.#room()?.version ?? 0}`);
    };
    await this.hears(/^welcome 1$/);
    return this;
  }

  close() {
    this.#socket?.close();
  }

  /** @param {string} message */
  send(message) {
    this.#socket?.send(message);
  }

  /** @param {RegExp} pattern */
  hears(pattern) {
    return until(`a message like ${pattern}`, () => this.#messages.find((m) => pattern.test(m)));
  }

  #room() {
    const message = this.#messages.findLast((message) => message.startsWith("room "));
    return message ? readRoom(message) : undefined;
  }

  /**
   * Waits until the room is as wanted.
   * @param {(room: Room) => boolean} isWanted
   */
  async room(isWanted = () => true) {
    const wanted = await until("the room", () => {
      const error = this.#messages.find((message) => message.startsWith("error "));
      if (error) throw new Error(`The server said: ${error}`);
      const room = this.#room();
      return room && isWanted(room) ? room : undefined;
    });
    return /** @type {Room} */ (wanted);
  }

  /** Sows the pit nearest the store, if it is this player's turn. Tells whether it was. */
  async move() {
    const room = await this.room();
    const { counts, side } = positionOf(room);
    if (side !== room.side) return false;
    const pit = nearestPit({ counts, side });
    this.send(`move ${room.game} ${room.record.split(".")[2].length} ${pit}`);
    await this.room(({ record }) => record.startsWith(room.record + pit));
    return true;
  }
}

/**
 * The counts and the side to move in a room that plays with no empty capture.
 * @param {Room} room
 */
export function positionOf({ record }) {
  const [rules, first, moves] = record.split(".");
  const row = `${rules.slice(-1)},`.repeat(6);
  return after(moves, `${row}0,${row}0 ${first}`);
}
