// Files that leave the phone, and the choosing of one that comes to it.

import { firmware } from "./firmware.js";
import { noteBackup } from "./games.js";
import { ask } from "./screen.js";
import { wholeJournal } from "./storage.js";
import { Trouble } from "./trouble.js";

export const FILE_KIND = "beadbag game";
export const FILE_FORMAT = 2;

/** @param {(file: File) => unknown} take */
export function chooseFile(take, accept = "") {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  input.onchange = input.oncancel = () => {
    input.remove();
    if (input.files?.[0]) take(input.files[0]);
  };
  document.body.append(input);
  input.click();
}

/** False if the player closed the share sheet. @param {File} file @returns {Promise<boolean>} */
async function share(file, mayAsk = true) {
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
    if (!mayAsk) throw new Trouble("Not shared", `The browser would not hand the file over.\n${error}`);
    // Safari shares only straight after a tap, and making the file may have taken too long.
    return (
      (await ask("The file is ready", file.name, ["Share it", "Cancel"])) === "Share it" && share(file, false)
    );
  }
}

/**
 * By the share sheet or as a download. An iPhone's home-screen app cannot download, so it always shares.
 * @param {string} name @param {string} text @param {boolean} forSomebodyElse
 */
async function handOver(name, text, forSomebodyElse = false) {
  const file = new File([text], name, { type: name.endsWith(".toml") ? "application/toml" : "text/plain" });
  if (navigator.standalone || (forSomebodyElse && navigator.canShare?.({ files: [file] })))
    return share(file);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @param {Game} game */
const stem = ({ status }) =>
  status.name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "character";
const utcNow = () => new Date().toISOString().replace(/\.\d+/, "");
/** In a file's name, so that it replaces no other. @param {string} time */
const stamp = (time) => time.replace(/[-:Z]/g, "").replace("T", "-");

/** It is a .txt file, since browsers share few other kinds. @param {Game} game */
export async function shareLog(game) {
  const now = utcNow();
  const text = firmware("files.log", game.id, await wholeJournal(game), now);
  await handOver(`${stem(game)}-${game.id.slice(0, 4)}-log-${stamp(now)}.txt`, text, true);
}

/** @param {Game} game */
export async function saveSheet(game) {
  const { stringify } = await import("./vendor/toml/index.js");
  await handOver(`${stem(game)}.toml`, stringify(game.sheet));
}

/** @param {SavedGame} game */
export const checksumOf = (game) => firmware("files.checksum", JSON.stringify(game));

/** @param {Game} game */
async function forAFile(game) {
  const { id, sheet, night, atTable, played } = game;
  const copy = firmware("files.copy_for_a_file", game.journal);
  const journal = { ...copy, records: [...(await wholeJournal(game)).records, ...copy.records] };
  const saved = { id, sheet, night, atTable, played, newest: game.journal.records.at(-1) ?? "", journal };
  return { game: saved, checksum: checksumOf(saved) };
}

/** One file with the whole of each game. @param {Game[]} games */
export async function saveToFile(games) {
  const content = { kind: FILE_KIND, format: FILE_FORMAT, games: await Promise.all(games.map(forAFile)) };
  const name = games.length === 1 ? `${stem(games[0])}-game` : "beadbag-backup";
  if (await handOver(`${name}-${stamp(utcNow())}.txt`, `${JSON.stringify(content)}\n`))
    await noteBackup(games);
}
