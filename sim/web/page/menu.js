// The menu: what is not needed in every turn.

import { openCharacter } from "./advancing.js";
import { deleteCharacter } from "./characters.js";
import { lock, openSettings } from "./comfort.js";
import { editCharacter } from "./editor.js";
import { saveSheet, saveToFile, shareLog } from "./files.js";
import { change, gameOf } from "./games.js";
import { openHistory, openTally } from "./history.js";
import { panelMoves } from "./moves.js";
import { button, closePanels, openPanel } from "./screen.js";
import { openSeal } from "./seal.js";
import { copyToTable } from "./table.js";
import { html } from "./vendor/lit-html.js";

/** @param {string} id */
export function openMenu(id) {
  /** @param {string} label @param {(game: Game) => unknown} then */
  const item = (label, then, kind = "") =>
    button(
      label,
      () => {
        closePanels();
        return then(gameOf(id));
      },
      `move ${kind}`,
    );
  /** @param {string} title @param {unknown[]} items */
  const group = (title, ...items) => html`<h3 class="rule">${title}</h3><div class="moves">${items}</div>`;
  const seat = (/** @type {Game} */ { atTable }) => change([id], () => ({ atTable: !atTable }));
  const body = () => [
    panelMoves(id, "game"),
    group(
      "This game",
      item("History", () => openHistory(id)),
      item("Correct", () => openPanel("Correct", () => panelMoves(id, "corrections"))),
      item("Tally", () => openTally(id)),
      item("The seal", () => openSeal(id)),
      item("Share log", shareLog),
      item("Save to a file", (game) => saveToFile([game])),
    ),
    group(
      "This character",
      item("Experience", () => openCharacter(id)),
      item("Edit", editCharacter),
      item("Save as TOML", saveSheet),
      item(gameOf(id).atTable ? "Leave the table" : "Seat at the table", seat),
      item("More of this one", copyToTable),
      item("Delete", deleteCharacter, "danger"),
    ),
    group("This phone", item("Pocket lock", lock), item("Settings", openSettings)),
  ];
  openPanel("Menu", body);
}
