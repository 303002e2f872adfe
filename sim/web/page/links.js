// Characters that come by a link or as a TOML sheet. Neither replaces a sheet without asking.

import { firmware } from "./firmware.js";
import { addGames, change, changeSheet, gameOf, gamesCalled, view } from "./games.js";
import { homeIs, TABLE, turnTo } from "./home.js";
import { ask } from "./screen.js";
import { Trouble } from "./trouble.js";

const MOST_IN_A_ROSTER = 100;

/** The game of that name with this very sheet, or else the likeliest of that name. @param {Table} sheet */
function twinOf(sheet) {
  const twins = gamesCalled(firmware("sheets.name_of", sheet)).map((game) => ({
    game,
    changes: firmware("sheets.differences", game.sheet, sheet),
  }));
  const sealed = twins.find(({ game }) => game.status.sealed);
  return (
    sealed ??
    twins.find(({ changes }) => !changes.length) ??
    twins.find(({ game }) => homeIs(game.id)) ??
    twins[0]
  );
}

/** @param {Game} game @param {Table} sheet */
const sealForbids = (game, sheet) => game.status.sealed && view("sheets.changes_play", game.id, sheet);

/** Gives the id of the game that is now this character's. @param {Table} sheet */
export async function takeSheet(sheet) {
  const twin = twinOf(sheet);
  if (!twin) return (await addGames([sheet]))[0];
  const { game, changes } = twin;
  if (!changes.length) return game.id;
  const [name, listed] = [game.status.name, changes.join("\n")];
  if (sealForbids(game, sheet)) {
    const why = `The new sheet was not taken. Have the Storyteller open the seal, and try again. It would change:\n\n${listed}`;
    await ask(`${name} is sealed`, why, ["OK"]);
    return game.id;
  }
  const [update, another] = ["Update the sheet", "Add as another character"];
  const why = `Updating keeps the game and its history, and changes:\n\n${listed}`;
  const answer = await ask(`${name} is here already`, why, [update, another, "Keep my sheet"]);
  if (answer === update) await changeSheet(game.id, sheet);
  return answer === another ? (await addGames([sheet]))[0] : game.id;
}

/** Seats them all at the Storyteller's table, and gives their ids. @param {Table[]} sheets */
async function takeRoster(sheets) {
  if (sheets.length > MOST_IN_A_ROSTER) {
    throw new Trouble(
      "The roster is too long",
      `It has ${sheets.length} characters; the most is ${MOST_IN_A_ROSTER}.`,
    );
  }
  const pairs = sheets.map((sheet) => ({ sheet, twin: twinOf(sheet) }));
  const here = pairs.filter(({ twin }) => twin);
  const changed = here.filter(({ sheet, twin }) => twin.changes.length && !sealForbids(twin.game, sheet));
  const listed = changed
    .map(({ twin }) => `${twin.game.status.name}\n${twin.changes.join("\n")}`)
    .join("\n\n");
  const question = () =>
    ask("Some are here already", `Updating keeps their games, and changes:\n\n${listed}`, [
      "Update their sheets",
      "Keep my sheets",
    ]);
  const updating = changed.length && (await question()) === "Update their sheets";
  const ids = here.map(({ twin }) => twin.game.id);
  await change(ids, (act, id) => {
    const sheet = updating && changed.find(({ twin }) => twin.game.id === id)?.sheet;
    if (!sheet) return { atTable: true };
    act("sheets.take_sheet", sheet);
    return { atTable: true, sheet };
  });
  return [
    ...ids,
    ...(await addGames(
      pairs.filter(({ twin }) => !twin).map(({ sheet }) => sheet),
      true,
    )),
  ];
}

/** @param {string} text */
export async function takeLink(text) {
  const { sheet, roster, night, moon } = JSON.parse(firmware("links.read_link", text));
  const ids = roster ? await takeRoster(roster) : [await takeSheet(sheet)];
  // A night begins once, and an older link cannot bring its moon back.
  await change(night ? ids : [], (act, id) => {
    if (night <= gameOf(id).night) return;
    act("nights.begin_night", night, moon);
    return { night };
  });
  turnTo(roster ? TABLE : ids[0]);
}
