// Which page is home: a character's sheet, the Storyteller's table, or with no character the welcome.

import { charactersPage } from "./characters.js";
import { allGames, hasGame } from "./games.js";
import { goHome } from "./screen.js";
import { sheetPage } from "./sheet.js";
import { playedInTheSecondRelease, recalled, remember } from "./storage.js";
import { tablePage } from "./table.js";
import { emptyTray } from "./tray.js";

export const TABLE = "table";
/** @type {string} */
let home = recalled("home") ?? playedInTheSecondRelease();

export const homeIs = (/** @type {string} */ place) => place === home;

/** @param {string} place a game's id, or TABLE */
export function turnTo(place = home) {
  home = place === TABLE || hasGame(place) ? place : (allGames()[0]?.id ?? "");
  remember("home", home);
  emptyTray();
  goHome(home === TABLE ? tablePage() : home ? sheetPage(home) : charactersPage(true));
}
