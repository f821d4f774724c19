// The site as search engines, chats and parents read it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { staticHost } from "./support/host.js";
import { PROGRAMS, ROOT, SITE } from "./support/programs.js";
import { suite } from "./support/suite.js";

const { address, player, visitor } = await suite("--trust-forwarded");
const LANGUAGES = ["pt", "en", "es"];

/**
 * @param {string} path
 * @param {Record<string, string>} headers
 */
const get = async (path, headers = {}) => (await fetch(address + path, { headers })).text();

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);

test("behind a proxy, the sitemap leads to each page, which names its translations", async () => {
  const headers = { "x-forwarded-proto": "https", "x-forwarded-prefix": "/jogo" };
  const site = `${address.replace("http", "https")}jogo/`;
  const [front, ...pages] = all(await get("sitemap.xml", headers), /<loc>(.*?)</g);
  assert.deepEqual([front, pages.length], [site, 12]);
  assert((await get("robots.txt", headers)).includes(`Sitemap: ${site}sitemap.xml`));
  const titles = new Set();
  for (const page of pages) {
    const name = page.slice(site.length);
    const html = await get(name, headers);
    const translations = [...LANGUAGES, "en"].map((code) =>
      page.replace(/-..\.html/, `-${code}.html`),
    );
    assert.deepEqual(all(html, /hreflang="[\w-]+" href="(.*?)"/g), translations);
    assert.deepEqual(all(html, /"canonical" href="(.*?)"/g), [page]);
    assert(all(html, /"og:image" content="(.*?)"/g)[0].startsWith(site));
    assert(html.includes(`<html lang="${name.slice(-7, -5)}`) && all(html, /<p>(.)/g).length > 8);
    assert((await get("")).includes(`href="${name}"`), `the front page does not lead to ${name}`);
    titles.add(all(html, /<title>(.*?)</g)[0]);
  }
  assert.equal(titles.size, 12);
  assert(!(await get("", { ...headers, "x-forwarded-prefix": '/"><b>' })).includes("<b>"));
});

test("a link's preview says what it is in the sender's language, and takes no seat", async () => {
  const host = await visitor("?play=invite");
  const code = (await host.text("invite-link")).split("=")[1];
  /** @type {[string, string, RegExp][]} */
  const cases = [
    [`?join=${code}`, "*", /^Convite/],
    [`?join=${code}`, "de-DE, en;q=0.8", /^An invite/],
    [`?watch=${code}&lang=es`, "en", /^Mira/],
    [`index.html?event=${code}`, "pt-BR", /^Torneio/],
    [`?rejoin=${code}`, "en", /^Mancala: jogue/],
  ];
  for (const [link, language, title] of cases) {
    const html = await get(link, { "accept-language": language });
    assert.match(all(html, /"og:title" content="(.*?)"/g)[0], title, link);
  }
  const guest = await visitor(`?join=${code}`);
  await host.sow("south-1");
  await guest.sees([0, 5, 5, 5, 5, 4, 0, 4, 4, 4, 4, 4, 4, 0]);
});

test("on a static host, the rules lead to their game, which says that it has no server", async (t) => {
  const host = await staticHost(() => SITE);
  t.after(() => host.stop());
  const me = await player({ means: "script" });
  await me.page.goto(`${host.address}oware-es.html`);
  await me.page.getByRole("link", { name: "Jugar Oware" }).click();
  await me.sow("south-6");
  assert.match(await me.saved("game"), /oware4/);
  await me.press("new-game", "tab-online");
  await me.waitFor("note", /no tiene servidor/);
  // The browser logs the request by which the page found that out.
  me.errors = me.errors.filter((error) => !error.includes("404"));
});

test("the privacy page states the server's default times, and the backups'", async () => {
  const help = String(execFileSync(join(PROGRAMS, "mancala-server"), ["-h"]));
  const days = (/** @type {string} */ flag) =>
    all(help, RegExp(`${flag} [^[]*\\[default: (\\d+)`, "g"))[0];
  const [profile, room, finished] = ["profile-days", "days", "event-days"].map((name) =>
    days(`--keep-${name}`),
  );
  const [unfinished] = all(help, /once it is over, and otherwise (\d+)/g);
  // One backup for each day of the week.
  assert.match(
    readFileSync(join(ROOT, "tools/deploy/mancala-backup.service"), "utf8"),
    /date \+%%u/,
  );
  const expected = [profile, room, profile, profile, unfinished, finished, "7"];

  for (const code of LANGUAGES) {
    const me = await visitor(`?open=privacy&lang=${code}`);
    await me.waitFor("privacy-sheet");
    const sheet = (await me.page.locator("#elements").textContent()) ?? "";
    for (const text of [sheet, await get(`privacy-${code}.html`)])
      assert.deepEqual(all(text, /(\d+) (?:days|d[ií]as)/g), expected, code);
  }
});
