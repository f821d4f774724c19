// A tournament's CSV files, as LibreOffice reads them when it is set to Brazilian Portuguese.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PROJECTOR, download, pasteList } from "../support/classroom.js";
import { scratch } from "../support/programs.js";
import { suite } from "../support/suite.js";

const { visitor } = await suite();
/** Semicolons, quotes, UTF-8, from line 1, in pt-BR, with special numbers and formulas detected. */
const IMPORT = "Text - txt - csv (StarCalc):59,34,76,1,,1046,false,true,false,false,false,,true";

/**
 * Each cell as a number, a text, or `{ other }` if it has become a formula or a date.
 * @param {import("../support/player.js").Player} teacher Whose browser parses the XML.
 * @param {Buffer} csv
 */
function cellsOf(teacher, csv) {
  const folder = scratch();
  writeFileSync(join(folder, "sheet.csv"), csv);
  const profile = `-env:UserInstallation=file://${folder}/profile`;
  const flags = [profile, "--headless", `--infilter=${IMPORT}`, "--convert-to", "fods"];
  execFileSync("soffice", [...flags, "sheet.csv"], { cwd: folder });
  const xml = readFileSync(join(folder, "sheet.fods"), "utf8");
  return teacher.page.evaluate((xml) => {
    const sheet = new DOMParser().parseFromString(xml, "text/xml");
    return [...sheet.getElementsByTagName("table:table-row")].map((row) =>
      [...row.children].flatMap((cell) => {
        const kind = cell.getAttribute("table:formula") ?? cell.getAttribute("office:value-type");
        const values = {
          float: Number(cell.getAttribute("office:value")),
          string: cell.textContent?.trim(),
        };
        const value =
          kind === "float" || kind === "string" ? values[kind] : kind && { other: kind };
        return Array(Number(cell.getAttribute("table:number-columns-repeated") ?? 1)).fill(value);
      }),
    );
  }, xml);
}

test("accents are whole, scores are numbers, and a name is never a formula", async () => {
  const teacher = await visitor("?open=tournament&lang=pt", PROJECTOR);
  await teacher.press("wooden", "shorter", "shorter", "shorter", "shorter", "create-tournament");
  await pasteList(teacher, "João Conceição\n=1+1\n<b>\nZé");
  await teacher.press("entrants", "entrant-3");
  await teacher.element("new-name").fill('Zé; o "Grande"');
  await teacher.press("rename", "close", "start-round", "board-1");
  await teacher.element("seeds").fill("18");
  await teacher.press("count-seeds", "board-2", "drawn", "results");

  const [heading, ...rows] = await cellsOf(teacher, await download(teacher, "save-standings"));
  assert.deepEqual(heading.slice(0, 3), ["Lugar", "Nome", "Pontos"]);
  const names = ["'<b>", "'=1+1", "João Conceição", 'Zé; o "Grande"'];
  assert.deepEqual(rows.map((row) => row[1]).sort(), names);
  assert.deepEqual(
    rows.map(([place, , ...figures]) => [place, ...figures]),
    [
      [1, 2, 0, 12, 1, 0, 0, 0],
      [2, 1, 1, 0, 0, 1, 0, 0],
      [2, 1, 1, 0, 0, 1, 0, 0],
      [4, 0, 2, -12, 0, 0, 1, 0],
    ],
  );
  const [, ...games] = await cellsOf(teacher, await download(teacher, "save-games"));
  assert.deepEqual(games.flatMap((row) => row.slice(2, 4)).sort(), names);
  assert.deepEqual(
    games.map((row) => [...row.slice(0, 2), ...row.slice(4, 8)]),
    [
      [1, 1, 0, 2, -12, "Anotada"],
      [1, 2, 1, 1, 0, "Anotada"],
    ],
  );
});
