// A push service on loopback, and the browser behind it. It decrypts by RFC 8291 with Node's own
// cryptography, and so shares no code with the sender.

import assert from "node:assert/strict";
import crypto from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";

/** @param {string} text */
export const bytes = (text) => Buffer.from(text, "base64url");

/**
 * @param {Buffer} body
 * @param {crypto.ECDH} keys The browser's.
 * @param {Buffer} auth
 */
export function decrypt(body, keys, auth) {
  const [salt, end] = [body.subarray(0, 16), 21 + body[20]];
  const [sender, record] = [body.subarray(21, end), body.subarray(end)];
  assert.ok(record.length <= body.readUInt32BE(16), "a push is one record");
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), keys.getPublicKey(), sender]);
  const material = Buffer.from(
    crypto.hkdfSync("sha256", keys.computeSecret(sender), auth, info, 32),
  );
  const derive = (/** @type {string} */ name, /** @type {number} */ length) =>
    Buffer.from(crypto.hkdfSync("sha256", material, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = crypto.createDecipheriv(
    "aes-128-gcm",
    derive("aes128gcm", 16),
    derive("nonce", 12),
  );
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

/**
 * Checks a token of RFC 8292, and gives its claims and its key.
 * @param {string} header
 */
function readToken(header) {
  const [, head, claims, signature, key] = header.match(/^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/) ?? [];
  const [x, y] = [1, 33].map((at) =>
    bytes(key)
      .subarray(at, at + 32)
      .toString("base64url"),
  );
  const publicKey = crypto.createPublicKey({
    format: "jwk",
    key: { kty: "EC", crv: "P-256", x, y },
  });
  const signed = Buffer.from(`${head}.${claims}`);
  assert.ok(
    crypto.verify(
      "sha256",
      signed,
      { key: publicKey, dsaEncoding: "ieee-p1363" },
      bytes(signature),
    ),
  );
  assert.equal(JSON.parse(bytes(head).toString()).alg, "ES256");
  return { key, claims: JSON.parse(bytes(claims).toString()) };
}

/**
 * @typedef {object} Browser
 * @property {string} endpoint
 * @property {{ p256dh: string, auth: string }} keys
 * @property {crypto.ECDH} pair
 * @property {(number | "silence")[]} answers
 * @property {{ code: string, text: string, data: string, key: string, claims: any, headers: any }[]} pushes
 */

export async function pushService() {
  /** @type {Map<string, Browser>} */
  const browsers = new Map();
  const paths = /** @type {string[]} */ ([]);
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    paths.push(request.url ?? "");
    const browser = browsers.get(request.url ?? "");
    if (!browser) return void response.writeHead(404).end();
    const data = decrypt(body, browser.pair, bytes(browser.keys.auth));
    const token = readToken(request.headers.authorization ?? "");
    browser.pushes.push({ ...JSON.parse(data), ...token, data, headers: request.headers });
    const answer = browser.answers.shift() ?? 201;
    if (answer !== "silence")
      response.writeHead(answer, { "retry-after": "1", location: "/moved" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;

  /** @param {(number | "silence")[]} answers What it says to its first pushes. Then it takes them. */
  function subscribe(...answers) {
    const [pair, path] = [crypto.createECDH("prime256v1"), `/${browsers.size}`];
    const keys = {
      p256dh: pair.generateKeys("base64url"),
      auth: crypto.randomBytes(16).toString("base64url"),
    };
    /** @type {Browser} */
    const browser = { endpoint: `http://${address}${path}`, keys, pair, answers, pushes: [] };
    browsers.set(path, browser);
    return browser;
  }

  function stop() {
    server.closeAllConnections();
    server.close();
  }
  return { address, paths, subscribe, stop };
}
