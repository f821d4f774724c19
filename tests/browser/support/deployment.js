// Today's server, with a site that is changed while it runs, as in an update or a rollback.

import { cpSync, readFileSync, readdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./programs.js";
import { RELEASE, TODAY } from "./release.js";
import { suite } from "./suite.js";

/** @typedef {import("./release.js").Version} Version */

/** @param {string} site */
function stampOf(site) {
  return readFileSync(join(site, "index.html"), "utf8").match(/data-version="(\w+)"/)?.[1] ?? "";
}

/**
 * A copy of a site under another version stamp. Until the game first changes after a release, the
 * two sites have the same stamp, and a browser would see no update.
 * @param {string} site
 */
function restamped(site) {
  const copy = scratch();
  const isStale = /(\.html|sw\.js)\.(br|gz)$/;
  cpSync(site, copy, { recursive: true, filter: (path) => !isStale.test(path) });
  for (const name of readdirSync(copy).filter((name) => /(\.html|^sw\.js)$/.test(name))) {
    const path = join(copy, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(stampOf(site), "0123456789ab"));
  }
  return copy;
}

/**
 * A `suite` whose server has the released site until another is deployed.
 * @param {string[]} serverFlags
 */
export async function deployment(...serverFlags) {
  const sites = { [RELEASE.name]: RELEASE.site, [TODAY.name]: restamped(TODAY.site) };
  const link = join(scratch(), "site");
  /** @param {Version} version */
  function deploy({ name }) {
    symlinkSync(sites[name], `${link}.next`);
    renameSync(`${link}.next`, link);
  }
  deploy(RELEASE);
  const { address, visitor } = await suite("--web", link, ...serverFlags);

  /**
   * Whether a tab is running that version.
   * @param {import("./player.js").Player} me
   * @param {Version} version
   */
  async function runs(me, { name }) {
    return (await me.page.locator("body").getAttribute("data-version")) === stampOf(sites[name]);
  }

  /**
   * Deploys a version, and opens it in a fresh profile.
   * @param {Version} version
   * @param {Parameters<typeof visitor>[1]} [options]
   */
  async function visitorOf(version, link = "", options) {
    deploy(version);
    const me = await visitor(link, { means: "script", ...options });
    if (!(await runs(me, version))) throw new Error(`The page is not ${version.name}`);
    return me;
  }

  return { address, deploy, runs, visitorOf };
}
