// The whole character on one page, with what happens between evenings: awards, raises and Rank.

import { applyEdits } from "./drafts.js";
import { editCharacter } from "./editor.js";
import { firmware } from "./firmware.js";
import { changeSheet, gameOf, hasGame, view } from "./games.js";
import { dots, optionRow } from "./options.js";
import { button, closePanels, open, openPanel, page, show } from "./screen.js";
import { Trouble } from "./trouble.js";
import { html, nothing } from "./vendor/lit-html.js";

/** @param {string} id @param {Edit[]} edits */
async function make(id, edits) {
  const sheet = applyEdits(gameOf(id).sheet, edits);
  if (gameOf(id).status.sealed && view("sheets.changes_play", id, sheet)) {
    throw new Trouble("Sealed", "This changes the sheet, so the Storyteller has to open the seal first.");
  }
  await changeSheet(id, sheet);
  closePanels();
}

/** Rows that fill in `answers`. @param {Option[]} options @param {Table} answers */
const questions = (options, answers) =>
  options.map((option) =>
    optionRow({ ...option, value: answers[option.code] ?? option.value }, (value) => {
      answers[option.code] = value;
      show();
    }),
  );

/** @param {string} id @param {Option[]} options */
function openAward(id, options) {
  const amounts = {};
  const take = () => make(id, firmware("advancing.award", gameOf(id).sheet, amounts));
  openPanel(
    "Take an award",
    () => html`${questions(options, amounts)}<div class="choices">${button("Take it", take, "main")}</div>`,
  );
}

/** What it costs, and the button that pays. @param {string} id @param {Table} wish */
function price(id, wish) {
  const { sheet } = gameOf(id);
  const { said, cost, most } = firmware("advancing.price", sheet, wish);
  const asked = {
    code: "cost",
    label: "The Storyteller's price",
    value: cost ?? 0,
    span: /** @type {[number, number]} */ ([0, most]),
  };
  const buy = () => make(id, firmware("advancing.buy", sheet, { cost: asked.value, ...wish }));
  return html`<p class="question">${said}</p>${
    most
      ? html`${questions([asked], wish)}<div class="choices">${button(`Buy for ${wish.cost ?? asked.value}`, buy, "main")}</div>`
      : nothing
  }`;
}

/** @param {string} id @param {Option[]} options */
function openLearning(id, options) {
  /** @type {Table} */
  const wish = { name: "", ...Object.fromEntries(options.map(({ code, value }) => [code, value])) };
  const name = (/** @type {Typing} */ { target }) => {
    wish.name = target.value.normalize("NFC").trim();
    show();
  };
  const rows = () =>
    questions(
      options.filter(({ code }) => code === "kind" || wish.kind === "gift"),
      wish,
    );
  const body = () => html`<label class="field wide">Name<input autocomplete="off" @input=${name}></label>
    ${rows()}${wish.name ? price(id, wish) : nothing}`;
  openPanel("Learn something new", body);
}

/** @param {string} id @param {Rated} rated */
function ratedRow(id, { trait, label, rating, note, cost }) {
  const wish = { trait };
  return html`<button class="rated" @click=${() => openPanel(`Raise ${label}`, () => price(id, wish))}>
    <span>${label}<span class="unseen"> ${rating}</span>${note ? html`<small>${note}</small>` : nothing}</span>
    ${dots(rating)}<small class="price">${cost === null ? "" : cost ? `${cost} XP` : "open"}</small></button>`;
}

/** @param {string} id */
function body(id) {
  const whole = view("advancing.whole_character", id, gameOf(id).sheet);
  const facts = (/** @type {[string, string][]} */ pairs) =>
    html`<dl class="facts">${pairs.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
  return html`${facts(whole.facts)}
    <div class="notice good"><p><strong>${whole.experience} experience.</strong> ${whole.rank.join(" ")}</p>
      ${button("Take an award", () => openAward(id, whole.award))}</div>
    <div class="choices pairs">${button("Learn something new", () => openLearning(id, whole.learning))}
      ${button("Edit", () => editCharacter(gameOf(id)))}</div>
    <p class="small">Tap a rating to see what raising it costs.</p>
    ${whole.ratings.map(([title, rows]) => html`<h2 class="rule">${title}</h2><div class="ratings">${rows.map((row) => ratedRow(id, row))}</div>`)}
    ${whole.lists.map(([title, pairs]) => html`<h2 class="rule">${title}</h2><div class="listed">${facts(pairs)}</div>`)}`;
}

/** @param {string} id */
export function openCharacter(id) {
  view("advancing.whole_character", id, gameOf(id).sheet); // so that a sheet with a fault says so first
  closePanels();
  open({ view: () => page(gameOf(id).status.name, body(id)), gone: () => !hasGame(id) });
}
