// What the site's owner has set in mancala.json. docs/arcade.md describes it.

const FILE = "mancala.json";
const ALL_GAMES = (document.body.dataset.games ?? "").split(" ");

/** The server and the page are whole addresses, or empty for none. */
export const siteSettings = { server: "", page: "", games: ALL_GAMES };

export class SettingsMistake extends Error {}

/** @param {string} cause */
function refuse(cause) {
  throw new SettingsMistake(`${FILE}: ${cause}`);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {RegExp} form
 * @param {string} expected
 */
function readAddress(name, value, form, expected) {
  if (typeof value !== "string" || !(value === "" || form.test(value)))
    refuse(`"${name}" is ${JSON.stringify(value)}. It must be ${expected}, or "" for none.`);
  return String(value);
}

/** @param {string} text */
function readSettings(text) {
  let given;
  try {
    given = JSON.parse(text);
  } catch (error) {
    refuse(`it is not JSON. ${/** @type {Error} */ (error).message}`);
  }
  if (given?.constructor !== Object)
    refuse("it must be a pair of braces with the settings inside.");
  const { server = "", page = "", games = ALL_GAMES, ...others } = given;
  for (const name in others) refuse(`"${name}" is no setting. They are server, page and games.`);
  if (!Array.isArray(games) || !games.length || !games.every((it) => ALL_GAMES.includes(it)))
    refuse(
      `"games" is ${JSON.stringify(games)}. It must list some of ${JSON.stringify(ALL_GAMES)}.`,
    );
  const address = readAddress(
    "server",
    server,
    /^(\.|(http|ws)s?:\/\/[\w.:[\]-]+(\/[\w./~%-]*)?)$/,
    "an address like https://play.example.org/",
  );
  if (location.protocol === "https:" && /^(http|ws):/.test(address))
    refuse(`"server" must begin with https://, as this site does.`);
  return {
    server: address === "." ? new URL(".", location.href).href : address,
    page: readAddress(
      "page",
      page,
      /^https?:\/\/[\w.:-]+(\/[\w./~%+@,=-]*)?$/,
      "an address with no ? or #, like https://example.org/mancala.html",
    ),
    games,
  };
}

export async function fetchSettings() {
  const response = await fetch(FILE, { cache: "no-cache" });
  if (response.status === 404) refuse("it is missing from the game's folder.");
  if (!response.ok) throw new Error(`${FILE}: ${response.status}`);
  Object.assign(siteSettings, readSettings(await response.text()));
}
