// The one WebSocket. A socket that has been replaced is never heard from again.

import { tell } from "./game.js";

/** @type {WebSocket | undefined} */
let socket;

export function disconnect() {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  socket = undefined;
}

/** @param {string} address */
export function connect(address) {
  disconnect();
  try {
    socket = new WebSocket(address);
  } catch {
    // The address is malformed, or insecure on a secure page.
    tell({ kind: "closed" });
    return;
  }
  socket.onopen = () => tell({ kind: "opened" });
  socket.onclose = () => tell({ kind: "closed" });
  socket.onmessage = ({ data }) =>
    typeof data === "string" && tell({ kind: "received", text: data });
}

/** @param {string} text */
export function send(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}
