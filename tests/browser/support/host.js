// Stand-ins for what lies between a player and the game: a plain static host, and the network.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { extname, join } from "node:path";
import { createServer as createTlsServer } from "node:tls";

/** @type {Record<string, string>} Like many hosts, it does not know WebAssembly's type. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * @param {import("node:net").Server} server
 */
async function listen(server) {
  /** @type {Set<import("node:net").Socket>} */
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const drop = () => sockets.forEach((socket) => socket.destroy());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { port, drop, stop: () => (server.close(), drop()) };
}

/**
 * Serves a site from a sub-folder, with no headers of ours.
 * @param {(name: string) => string | undefined} folderOf Where each file is now, if anywhere.
 * @param {403 | 302 | 200} folderStatus How it answers the folder's own address.
 */
export async function staticHost(folderOf, folderStatus = 200) {
  const base = "/games/mancala/";
  const host = await listen(
    createServer(async (request, response) => {
      const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
      if (pathname === base && folderStatus !== 200)
        return void response.writeHead(folderStatus, { location: "index.html" }).end();
      const name = pathname.slice(base.length) || "index.html";
      const folder = pathname.startsWith(base) && folderOf(name);
      const file = folder && (await readFile(join(folder, name)).catch(() => undefined));
      response.writeHead(file ? 200 : 404, {
        "content-type": TYPES[extname(name)] ?? "text/plain",
      });
      response.end(file || "");
    }),
  );
  return { ...host, address: `http://127.0.0.1:${host.port}${base}` };
}

/**
 * A relay to the server at `address` that can be cut, and that speaks TLS if given a key.
 * @param {string} address
 * @param {{ key: Buffer, cert: Buffer }} [tls]
 */
export async function relay(address, tls) {
  let isCut = false;
  /** @param {import("node:net").Socket} near */
  const pass = (near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(new URL(address).port), "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .pipe(to);
    }
  };
  const line = await listen(tls ? createTlsServer(tls, pass) : createTcpServer(pass));
  return {
    address: `${tls ? "https" : "http"}://127.0.0.1:${line.port}/`,
    stop: line.stop,
    cut: () => ((isCut = true), line.drop()),
    mend: () => (isCut = false),
  };
}
