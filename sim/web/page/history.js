// All that has happened, the newest first; and the tally, for when somebody says the dice are rigged.

import { change, gameOf, view } from "./games.js";
import { ask, back, button, open, openPanel, page, show } from "./screen.js";
import { wholeJournal } from "./storage.js";
import { html, nothing } from "./vendor/lit-html.js";

const AT_A_TIME = 50;

/** @param {HistoryRow} row */
const row = ({ number, star, title, seal, details }) =>
  details
    ? html`<li><span>#${number}${star ? "*" : ""}</span><span>${title}: <strong>${details[0]}</strong></span><small>${seal}</small>
        <span class="small">${details.slice(1).join(" · ")}</span></li>`
    : html`<li><span></span><span class="small">${title}</span></li>`;

/** @param {string} id @param {number} count */
async function clear(id, count) {
  const why = `Its ${count} entries and the tally go for good. The sheet and the game stay as they are.`;
  if ((await ask("Clear the history?", why, ["Clear it", "Keep it"])) !== "Clear it") return;
  await change([id], (act) => void act("acting.clear_history"));
  back();
}

/** @param {string} id */
export async function openHistory(id) {
  const records = (await wholeJournal(gameOf(id))).records.reverse();
  /** @type {HistoryRow[]} */
  const rows = [];
  const older = () => {
    rows.push(...view("results.history", id, records.slice(rows.length, rows.length + AT_A_TIME)));
    show();
  };
  older();
  const body = () => html`<ol class="history">${rows.map(row)}</ol>
    ${rows.length < records.length ? button(`Older: ${records.length - rows.length} more`, older) : nothing}
    ${gameOf(id).status.sealed ? nothing : button("Clear the history", () => clear(id, records.length), "quiet danger")}`;
  open({ view: () => page("History", body()) });
}

/** @param {string} id */
export function openTally(id) {
  const rows = view("results.tally", id).map(
    ([name, seen, fair]) =>
      html`<tr><th scope="row">${name}</th><td>${seen}</td><td>${fair.toFixed(1)}</td></tr>`,
  );
  const table = html`<table class="tally"><tr><td></td><th>Seen</th><th>On average</th></tr>${rows}</table>`;
  openPanel("Tally", () => (rows.length ? table : html`<p class="question">Nothing has been drawn yet.</p>`));
}
