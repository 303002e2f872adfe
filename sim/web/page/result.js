// A result: the wolf and its ring, which the person opposite can read, and the dice or beads.

import { settings } from "./comfort.js";
import { gameOf, view } from "./games.js";
import { moveButton } from "./moves.js";
import { announce, iconButton, onTop, show } from "./screen.js";
import { recalled, remember } from "./storage.js";
import { html, nothing } from "./vendor/lit-html.js";
import { wolf } from "./wolf.js";

/** The number of each game's last result that was put away. @type {Record<string, string>} */
const dismissed = recalled("dismissed") ?? {};

/** A game that is brought back can come to the same number again, but not to the same record. */
const newest = (/** @type {string} */ id) => gameOf(id).journal.records.at(-1)?.slice(-8) ?? "";

/** @param {string} id */
export const resultOf = (id) =>
  dismissed[id] === newest(id) ? null : view("results.result", id, settings.blueOrange);

/** @param {string} id */
export function dismiss(id) {
  dismissed[id] = newest(id);
  remember("dismissed", dismissed);
  show();
}

/** Brings a new result into sight, with its reveal. @param {string} id */
export function showResult(id) {
  const [result, shown] = [resultOf(id), onTop(".result")];
  if (!result || !shown) return;
  announce(`Number ${result.number}, ${result.title}: ${result.headline}. ${result.verdict}.`);
  shown.scrollIntoView({ block: "start" });
  shown.toggleAttribute("data-fresh", true);
  for (const animation of shown.getAnimations({ subtree: true })) animation.currentTime = 0;
}

/** @param {Beads[]} kinds */
export const beadRows = (kinds) =>
  kinds
    .filter(({ count }) => count)
    .map(
      ({ name, count, colour }) => html`<p class="beads" .style=${`--hue: ${colour}`}>
        ${Array.from({ length: count }, () => html`<i class="bead"></i>`)}<span>${count} ${name}</span></p>`,
    );

/** @param {Result["dice"][0]} die */
function die([face, worth]) {
  const kind = worth === 2 ? "twice" : worth === null || worth > 0 ? "hit" : face === 1 ? "one" : "";
  return html`<span class="die ${kind}">${face}</span> `;
}

/** Its number is large, and its words small. @param {string} headline */
function inTheRing(headline) {
  const number = headline.match(/-?\d+/)?.[0];
  if (number === undefined) return html`<span class="word">${headline}</span>`;
  const [before, after] = headline.split(number).map((words) => words.trim());
  return html`<span>${before}</span> <b>${number}</b> <span class=${after.length > 7 ? "long" : ""}>${after}</span>`;
}

/** @param {string} id @param {Result} result */
export const resultCard = (
  id,
  { number, star, title, headline, outcome, verdict, ring, dice, beads, opposing },
) =>
  html`<section class="result ${outcome}" aria-label="Result">
    ${wolf(ring, inTheRing(headline))}
    <div class="told"><h2><span>#${number}${star ? "*" : ""}</span> ${title}</h2>
      <div class="drawn">${dice.map(die)}${beadRows(beads)}</div>
      <p class="small">${verdict}</p>
    <div class="opposing">${opposing.map((offer) => moveButton(id, offer))}</div></div>
    ${iconButton("close", "Put the result away", () => dismiss(id))}</section>`;

/** Beside the sheet on a wide screen, the wolf is there at rest too. @param {string} id */
export function atRest(id, withWolf = true) {
  const { ring, beads } = view("results.bag", id, settings.blueOrange);
  const bag = beads.length
    ? html`<div class="drawn bag" role="group" aria-label="The bag">${beadRows(beads)}</div>`
    : nothing;
  return withWolf ? html`<div class="result resting">${wolf(ring, nothing)}${bag}</div>` : bag;
}
