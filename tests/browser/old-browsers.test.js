// None of the oldest browsers in docs/web.md can be run here. These tests hold the site to what
// those browsers have, and make Chromium lack what they lack.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { ESLint } from "eslint";
import loadWabt from "wabt";
import { ROOT, SITE } from "./support/programs.js";
import { LONG, suite } from "./support/suite.js";

const { address, player } = await suite();
// What ships has no exceptions, whatever its comments say.
const linter = new ESLint({
  cwd: ROOT,
  overrideConfigFile: "tests/eslint.config.js",
  allowInlineConfig: false,
});

/** @param {string} ending */
function builtFiles(ending) {
  const names = readdirSync(SITE).filter((name) => name.endsWith(ending));
  assert(names.length, `the site has no ${ending} file`);
  return names.map((name) => join(SITE, name));
}

test("the linter refuses newer syntax, functions and selectors", LONG, async () => {
  for (const [file, code, rule] of [
    ["main.js", "window.name ||= 'a';", "es-x/no-logical-assignment-operators"],
    ["main.js", "/(?<=a)b/.test('');", "es-x/no-regexp-lookbehind-assertions"],
    ["main.js", "[1].at(-1);", "es-x/no-array-prototype-at"],
    ["main.js", "structuredClone(1);", "tscompat/tscompat"],
    ["main.js", "document.body.replaceChildren();", "no-restricted-syntax"],
    ["main.js", "document.body.matches(':focus-visible');", "no-restricted-syntax"],
    ["main.js", "eval('1');", "no-eval"],
    ["too-old.js", "window.onload = () => {};", "es-x/no-arrow-functions"],
  ]) {
    const [{ messages }] = await linter.lintText(code, { filePath: join(ROOT, "web/js", file) });
    const broken = messages.map(({ ruleId }) => ruleId);
    assert(broken.includes(rule), `${code} ${JSON.stringify(messages)}`);
  }
});

test("the scripts that ship have no newer syntax, nor do the crates' parts", async () => {
  const results = await linter.lintFiles(builtFiles(".js"));
  assert.deepEqual(
    results.flatMap(({ messages }) => messages.map(({ line, message }) => `${line}: ${message}`)),
    [],
  );
});

test("the wasm uses only instructions that the oldest browsers have", async () => {
  const wabt = await loadWabt();
  const features = {
    bulk_memory: true,
    mutable_globals: true,
    sat_float_to_int: true,
    sign_extension: true,
    multi_value: false,
    reference_types: false,
    simd: false,
  };
  for (const file of builtFiles(".wasm")) {
    const read = (changes = {}) =>
      wabt.readWasm(new Uint8Array(readFileSync(file)), { check: true, ...features, ...changes });
    // Only a browser that has vector instructions loads this one.
    if (basename(file).startsWith("solver.")) {
      assert.throws(() => read());
      continue;
    }
    assert.throws(() => read({ bulk_memory: false }), "the check can fail");
    // Before Chrome 85, a 64-bit integer cannot pass between a script and the wasm. What the extras
    // import from the table's slots is wasm too.
    const text = read().toText({ inlineExport: true });
    const imported = [...text.matchAll(/\(import "(\w+)".*\(type (\d+)\)/g)];
    assert(imported.length);
    for (const [, , type] of imported.filter(([, from]) => from !== "slots"))
      assert.doesNotMatch(text, RegExp(`\\(type \\(;${type};\\).*i64`));
    assert.doesNotMatch(text, /\(func .*\(export .*i64/);
  }
});

test("a browser that reads the security policy as Safari 15 does can play online", async () => {
  const policy = ((await fetch(address)).headers.get("content-security-policy") ?? "")
    .replace("'wasm-unsafe-eval'", "")
    // For WebKit of that time, as for an http source, 'self' does not cover a socket.
    .replace("connect-src 'self'", `connect-src ${address}`)
    // Only a header may say this.
    .replace("frame-ancestors 'none';", "");
  const me = await player();
  await me.page.addInitScript((content) => {
    const meta = document.createElement("meta");
    Object.assign(meta, { httpEquiv: "content-security-policy", content });
    document.addEventListener("readystatechange", () => document.head.append(meta), { once: true });
  }, policy);
  await me.visit(`${address}?play=invite`);
  await me.waitFor("invite-code");
});

test("a browser that throws on :focus-visible still follows the focus", async () => {
  const me = await player({ means: "keyboard" });
  await me.page.addInitScript(() => {
    const { matches } = Element.prototype;
    Object.assign(Element.prototype, {
      /** @param {string} selector */
      matches(selector) {
        return matches.call(this, selector.replace(":focus-visible", ":unknown"));
      },
    });
  });
  await me.visit(`${address}?play=friend`);
  await me.tabTo("south-3");
  await me.page.keyboard.press("ArrowRight");
  await me.page.locator('[data-id="south-4"]:focus').waitFor();
});

/** @type {Record<string, (page: import("playwright-core").Page) => Promise<unknown>>} */
const TOO_OLD = {
  "parse the script": (page) =>
    page.route("**/game.*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "syntax ?! of the future" }),
    ),
  "compile while it downloads": (page) =>
    page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "compileStreaming")),
  "compile the wasm": (page) =>
    page.route("**/*.wasm", (route) =>
      route.fulfill({ contentType: "application/wasm", body: "\0asm of the future" }),
    ),
};

for (const [lack, arrange] of Object.entries(TOO_OLD)) {
  test(`a browser that cannot ${lack} is told that it is too old`, async () => {
    const me = await player();
    await arrange(me.page);
    await me.page.goto(address);
    await me.page.getByText("This browser is too old").filter({ visible: true }).waitFor();
    await me.page.evaluate(() => document.getElementById("stalled")?.getAnimations()[0]?.finish());
    assert.doesNotMatch(await me.page.locator("#status").innerText(), /connection|Loading/);
    // The browser reports the error that was arranged.
    me.errors.length = 0;
  });
}
