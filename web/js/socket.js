// The one WebSocket. A socket that has been replaced is never heard from again.

import { tell } from "./game.js";

/** @type {WebSocket | undefined} */
let socket;
let isHostKnown = false;

/**
 * A socket never says why it failed. A static host has no `healthz`, where a server that is down
 * gives another answer or none.
 * @param {string} address
 */
async function askHost(address) {
  const plain = new URL("healthz", address.replace("ws", "http"));
  if (isHostKnown || plain.origin !== location.origin) return;
  isHostKnown = true;
  const answer = await fetch(plain.href, { method: "HEAD" }).catch(() => undefined);
  if (answer?.status === 404) tell({ kind: "no-server" });
}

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
  socket.onopen = () => {
    isHostKnown = true;
    tell({ kind: "opened" });
  };
  socket.onclose = () => {
    tell({ kind: "closed" });
    askHost(address);
  };
  socket.onmessage = ({ data }) =>
    typeof data === "string" && tell({ kind: "received", text: data });
}

/** @param {string} text */
export function send(text) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}
