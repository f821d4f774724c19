// The walks of `screens.js` through a tournament, as its organiser and as a pupil.

import { enterCrowd } from "./support/classroom.js";

/** @typedef {import("./support/player.js").Player} Player */
/** @typedef {(me: Player) => Promise<unknown>} Step */

const NAMES =
  `Ana Júlia,Arthur,Benício,Bernardo,Cauã,Cecília,Davi Lucca,Eloá,Enzo Gabriel,Gael,Guilherme,Heitor,\
Helena,Heloísa,Ícaro,Isabela,João Miguel,João Pedro,Kauê,Lara,Laura,Lívia,Lorena,Luiza,Maitê,Manuela,\
Maria Eduarda da Silva,Maria Eduarda Lopes,Miguel Araújo,Miguel Borges,Nicolas,Otávio,Rafael,Samuel,Sofia,Théo,Valentina,Zoë`.split(
    ",",
  );
const LIST =
  "5º ano B\nNº;Nome;Turno\n1;Yasmin Conceição;Manhã\n2;Wellington Araújo;Manhã\n3;李明;Manhã";

/**
 * @param {Player} teacher
 * @param {number} tables
 */
async function enterResults(teacher, tables) {
  await teacher.press("tournament-games");
  for (let table = 1; table <= tables; table++) {
    await teacher.press(`table-${table}`, ["south-won", "north-won", "drawn"][table % 3]);
    if (await teacher.has("confirm")) await teacher.press("confirm");
  }
  await teacher.press("close");
}

/** @param {(link: string) => Promise<Player>} newVisitor */
export function tournamentWalks(newVisitor) {
  /** @type {Player} */
  let teacher;
  /** @type {(me: Player, names: string[]) => Promise<unknown>} */
  const gather = async (me, names) =>
    enterCrowd(me, { code: await me.text("invite-code"), names, moves: 6 });
  /** @type {Step} */
  const paste = (me) => me.element("class-list-text").fill(LIST);
  /** @type {Step} */
  const gatherClass = (me) => gather(me, NAMES).then(() => me.waitFor("list-heading", /38|40/));
  /** @type {Step} */
  const letPlay = (me) => me.page.waitForTimeout(3000);
  /** @type {Step} */
  const finishSome = (me) => enterResults(me, 3);
  /** @type {Step} */
  const finishAll = (me) => enterResults(me, 20);
  /** @type {Step} */
  const arrive = async (me) => {
    teacher = await newVisitor("?open=tournament");
    await teacher.press("create-tournament");
    await gather(teacher, NAMES.slice(0, 3));
    const link = await teacher.text("tournament-link");
    await teacher.press("entrants", "class-list");
    await paste(teacher);
    await teacher.press("add-names", "close");
    await me.visit(link);
    return me.waitFor("pick-4");
  };
  /** @type {Step} */
  const start = (me) => teacher.press("start-round").then(() => me.waitFor("resign"));
  /** @type {Step} */
  const rule = (me) => enterResults(teacher, 2).then(() => me.waitFor("result"));
  /** @type {Step} */
  const moveClass = (me) =>
    teacher.press("entrants", "move-class", "confirm").then(() => me.waitFor("pick-4"));
  /** @type {Step} */
  const comeBack = async (me) => {
    const names = ["Sofia", "Zoë", "Zoë", "Théo", "Lara"];
    await enterCrowd(me, { code: await me.text("invite-code"), names, moves: 0, first: 100 });
    return letPlay(me);
  };
  // prettier-ignore
  return /** @type {[{}, string, ...(string | Step)[]][]} */ ([
    [{}, "?open=tournament", "shorter", "longer", "#tournament-setup",
      "shorter", "shorter", "shorter", "create-tournament", "entrants", "class-list", paste, "#class-list", "add-names",
      "entrant-0", "no-device", "entrant-1", "#entrant", "no-device", "close", gatherClass, "#projector-gathering", "start-round",
      finishSome, letPlay, "#projector-round", "tournament-games", "table-4", "#result", "close", "close", finishAll,
      "#projector-standings", "start-round", finishAll, "#projector-podium", "more", "#tournament-more"],
    [{}, "?open=tournament", "create-tournament", gatherClass, "start-round", "entrants", "move-class", "confirm", comeBack,
      "#projector-requests", "entrants", "#requests", "admit-all", "#requests-together", "cancel", "request-2", "#request"],
    [{}, "", arrive, "#tournament-door", "pick-4", start, "#tournament-game", rule, "back-to-tournament", "#tournament",
      moveClass, "pick-4", "#tournament-request"],
  ]);
}
