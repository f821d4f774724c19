// An online player with no game around it, who speaks the protocol of docs/protocol.md.
// Node 20 needs --experimental-websocket for this.

import { randomBytes } from "node:crypto";
import { until } from "./programs.js";

/** @param {string} message */
function readRoom(message) {
  const words = message.split(" ");
  return { code: words[1], version: words[2], presence: words[7], record: words[13] };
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
    socket.onopen = () => socket.send("hello 2 mancala");
    socket.onmessage = ({ data }) => {
      messages.push(data);
      if (data !== "ping") return;
      const room = this.#room();
      socket.send(room ? `pong ${room.code} ${room.version}` : "pong - 0");
    };
    await this.hears(/^welcome 2$/);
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
}
