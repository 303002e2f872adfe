// A file that the player opens: saved games, a TOML sheet, or a link that was saved as a file.

import { aboutGame } from "./characters.js";
import { inOrderOf } from "./drafts.js";
import { checksumOf, FILE_FORMAT, FILE_KIND } from "./files.js";
import { firmware } from "./firmware.js";
import { fromRelease, gameOf, hasGame, putGames } from "./games.js";
import { turnTo } from "./home.js";
import { takeLink, takeSheet } from "./links.js";
import { ask } from "./screen.js";
import { Trouble } from "./trouble.js";

const MOST_MB = 100;
const MOST_SHEET_LETTERS = 100_000;

/** @param {Table} content @returns {SavedGame} */
function releasedGame({ id, sheet, memory, checksum }) {
  if (!memory || firmware("files.checksum", [id, sheet, memory].join("\n")) !== checksum) throw new Error();
  const { journal, sheet: table } = fromRelease({ id, sheet, memory });
  return {
    id,
    journal,
    sheet: table,
    night: "",
    atTable: false,
    played: 0,
    newest: journal.records.at(-1) ?? "",
  };
}

/** @param {string} text @returns {SavedGame[]} */
function gamesIn(text) {
  try {
    const content = JSON.parse(text);
    if (content.format > FILE_FORMAT)
      throw new Trouble("A newer game", "A later release saved it. Update the page first.");
    if (content.format === 1) return [releasedGame(content)];
    /** @type {{game: SavedGame, checksum: number}[]} */
    const games = content.games;
    if (games.length && games.every(({ game, checksum }) => checksumOf(game) === checksum))
      return games.map(({ game }) => game);
  } catch (error) {
    if (error instanceof Trouble) throw error;
  }
  throw new Trouble("A damaged game", "The file was changed or cut short, so it was not used.");
}

/** @param {SavedGame} saved */
const isHere = ({ id, newest, sheet }) =>
  hasGame(id) &&
  gameOf(id).journal.records.at(-1) === newest &&
  !firmware("sheets.differences", gameOf(id).sheet, sheet).length;

/** The game as it will be here. @param {SavedGame} saved */
function broughtBack({ id, sheet, night, atTable, played, journal }) {
  const added = firmware("files.bring_back", journal, hasGame(id) && Boolean(gameOf(id).status.seal));
  const records = [...journal.records, ...added.journal.records];
  return {
    id,
    sheet,
    night,
    atTable,
    played,
    status: added.status,
    journal: { ...added.journal, records },
    backedUp: true,
  };
}

/** @param {ReturnType<typeof broughtBack>} game */
function whatIsLost(game) {
  const here = gameOf(game.id);
  const lines = [here.status.name, `Here: ${aboutGame(here)}`, `In the file: ${aboutGame(game)}`];
  if (here.status.sealed) lines.push("The seal breaks, until the Storyteller seals it again.");
  return [...lines, ...firmware("sheets.differences", here.sheet, game.sheet)].join("\n");
}

/** @param {SavedGame[]} saved */
async function bringBack(saved) {
  let games = saved.filter((game) => !isHere(game)).map(broughtBack);
  if (!games.length) throw new Trouble("Nothing to bring back", "All that the file holds is here already.");
  const [twins, others] = [games.filter(({ id }) => hasGame(id)), games.filter(({ id }) => !hasGame(id))];
  if (twins.length) {
    const title =
      twins.length > 1
        ? `Replace ${twins.length} games?`
        : `Replace ${gameOf(twins[0].id).status.name}'s game?`;
    const why = `${twins.map(whatIsLost).join("\n\n")}\n\nPlay that is not in the file is lost.`;
    const keep = `Add only the other ${others.length}`;
    const answer = await ask(title, why, ["Replace", ...(others.length ? [keep] : []), "Cancel"]);
    if (answer === "Cancel") return;
    if (answer === keep) games = others;
  }
  await putGames(games);
  turnTo(games[0].id);
}

/** @param {string} text */
async function openToml(text) {
  const { parse, TomlError } = await import("./vendor/toml/index.js");
  let table;
  try {
    table = JSON.parse(JSON.stringify(parse(text.normalize("NFC")))); // a date becomes text, for the validator to name
  } catch (error) {
    const where = error instanceof TomlError ? `Line ${error.line} is not TOML. ` : "";
    const what =
      "The page opens TOML sheets, saved games and links. For a roster or a Foundry actor, make a link with “beadbag link”.";
    throw new Trouble("Not a sheet", where + what);
  }
  turnTo(await takeSheet(inOrderOf(table, firmware("sheets.as_typed", table))));
}

/** Windows' Notepad marks UTF-16 at the file's start. @param {Uint8Array} bytes */
function textOf(bytes) {
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Trouble(
      "The file cannot be read",
      "It is not text in UTF-8. If it is a sheet, save it as UTF-8.",
    );
  }
}

/** @param {File} file */
export async function openFile(file) {
  if (file.size > MOST_MB * 1e6) throw new Trouble("The file is too large", `The most is ${MOST_MB} MB.`);
  const text = textOf(new Uint8Array(await file.arrayBuffer())).trimEnd();
  if (!text) throw new Trouble("The file is empty", "It may not have been copied whole.");
  if (text.startsWith("beadbag:"))
    throw new Trouble("Not a saved game", "That is a log, for the Storyteller.");
  if (/^\s*\{/.test(text) && text.includes(FILE_KIND)) return bringBack(gamesIn(text));
  if (/^\s*\S+#c=/.test(text)) return takeLink(text);
  if (text.length > MOST_SHEET_LETTERS)
    throw new Trouble("The file is too large", `A sheet has ${MOST_SHEET_LETTERS} letters at most.`);
  return openToml(text);
}
