import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after as atTheEnd, test } from "node:test";
import { pathToFileURL } from "node:url";
import { startDesktop, startDisplay } from "../support/desktop.js";
import { assertNoMachinePaths } from "../support/paths.js";
import { ROOT, scratch, startServer, until } from "../support/programs.js";
import { suite } from "../support/suite.js";

const { visitor } = await suite();
const display = await startDisplay();
atTheEnd(() => display.stop());

/** @param {string} programs */
async function playsEveryGame(programs) {
  for (const [rules, language] of [
    ["kalah4", "pt"],
    ["oware4", "en"],
    ["avalanche4", "es"],
  ]) {
    const [link, data] = [`play=hard&rules=${rules}&start=classic&lang=${language}`, scratch()];
    const game = await startDesktop(display, { programs, link, data });
    try {
      await game.keys("1");
      await until("the computer's reply", () => /^1\d/.test(game.moves() ?? ""));
      assert.match(readFileSync(join(data, "game.txt"), "utf8"), RegExp(rules));
      assert.match(readFileSync(join(data, "settings.txt"), "utf8"), RegExp(`"${language}"`));
    } finally {
      await game.stop();
    }
  }
}

test("the archive, unpacked elsewhere, runs the game, the tool and the server with its site", async (t) => {
  const version = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m)?.[1];
  const name = `mancala-${version}-${execFileSync("rustc", ["--print", "host-tuple"])}`.trim();
  const place = scratch();
  execFileSync("tar", ["-xzf", join(ROOT, "dist", `${name}.tar.gz`), "-C", place]);
  const programs = join(place, name);
  for (const program of ["mancala", "mancala-cli", "mancala-server"])
    assertNoMachinePaths(program, readFileSync(join(programs, program)));

  await playsEveryGame(programs);
  const answer = execFileSync(join(programs, "mancala-cli"), ["perft", "--depth", "2", "--json"]);
  assert.equal(JSON.parse(String(answer)).sequences, 35);
  const server = await startServer([], programs);
  t.after(() => server.stop());
  for (const query of ["rules=kalah4&lang=pt", "rules=oware4&lang=en", "rules=avalanche4&lang=es"])
    await (await visitor(`${server.address}?play=invite&${query}`)).waitFor("invite-code");
});

for (const source of [
  ["--path", ROOT],
  ["--git", pathToFileURL(ROOT).href],
]) {
  test(`cargo install ${source[0]} gives a game that needs no development package`, async () => {
    const root = scratch();
    const build = join(process.env.TARGET_DIR ?? join(ROOT, "target"), "install");
    // Cargo would take one source's build for the other's, and hide a file that git lacks.
    const clean = ["clean", "--quiet", "--release", "--workspace", "--target-dir", build];
    execFileSync("cargo", clean, { cwd: ROOT });
    execFileSync(
      "cargo",
      ["install", "--quiet", ...source, "--root", root, "--target-dir", build],
      { cwd: root, stdio: "pipe" },
    );
    assert.deepEqual(readdirSync(join(root, "bin")), ["mancala"]);
    const libraries = String(execFileSync("ldd", [join(root, "bin/mancala")]));
    assert.doesNotMatch(libraries, /asound|X11|GL|ssl/);
    await playsEveryGame(join(root, "bin"));
  });
}
