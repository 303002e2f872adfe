// What is always in sight above the sheet. A tap on any of it opens the moves that change it.

import { openCharacter } from "./advancing.js";
import { charactersButton } from "./characters.js";
import { gameOf } from "./games.js";
import { openMenu } from "./menu.js";
import { openWounds, panelMoves } from "./moves.js";
import { dots } from "./options.js";
import { back, iconButton, openPanel } from "./screen.js";
import { openSeal } from "./seal.js";
import { html, nothing } from "./vendor/lit-html.js";

/** @param {string} id @param {string} title @param {string} name */
const opening = (id, title, name) => () => openPanel(title, () => panelMoves(id, name));

/** @param {Game} game */
export function woundsButton({ id, status: { wounds } }) {
  const { label, penalty, boxes } = wounds;
  const count = (/** @type {string} */ harm) => `${boxes.filter((box) => box === harm).length} ${harm}`;
  const harms = [...new Set(boxes.filter(Boolean))].map(count);
  const spoken = [`Wounds: ${label}`, penalty && `penalty ${penalty}`, ...harms].filter(Boolean).join(", ");
  return html`<button class="vital hurt" aria-label=${spoken} @click=${() => openWounds(id)}><small>Wounds</small>
    <b class=${boxes[0] ? "wounded" : ""}>${label}${penalty ? ` −${penalty}` : ""}</b>
    <span class="track">${boxes.map((harm) => html`<i class=${harm}></i>`)}</span></button>`;
}

/** @param {string} id @param {Status["points"][0]} point */
const pointButton = (id, { code, label, left, most }) =>
  html`<button class="vital ${code}" aria-label="${label}: ${left} of ${most}" @click=${opening(id, `${label}: ${left} of ${most}`, code)}>
    <small>${label}</small><b>${left}<small>/${most}</small></b>${dots(left, left, most)}</button>`;

/** @param {string} id */
function openEffects(id) {
  const listed = (/** @type {Status["effects"][0]} */ { name, left, does, holds }) =>
    html`<div><dt>${name} <small>${left}</small></dt><dd>${does}${holds ? "" : ". Not in this form."}</dd></div>`;
  openPanel(
    "Effects",
    () =>
      html`<div class="listed question"><dl class="facts">${gameOf(id).status.effects.map(listed)}</dl></div>${panelMoves(id, "effects")}`,
  );
}

/** @param {Game} game */
function running({ id, status: { frenzy, effects, moon } }) {
  /** @param {string} text @param {string} kind @param {() => unknown} tapped */
  const tag = (text, kind, tapped) =>
    html`<button @click=${tapped}><span class=${kind}>${text}</span></button>`;
  const tags = [
    frenzy && tag(frenzy, "frenzy", opening(id, frenzy, "frenzy")),
    ...effects.map(({ name, holds }) => tag(name, holds ? "" : "idle", () => openEffects(id))),
    moon && tag(`${moon} moon`, "moon", opening(id, `${moon} moon`, "moon")),
  ].filter(Boolean);
  return tags.length ? html`<div class="running strip">${tags}</div>` : nothing;
}

/** @param {Game} game @param {boolean} fromTable */
export function vitals(game, fromTable) {
  const { id, status } = game;
  const seal = html`<button class="seal" aria-label="Seal ${status.seal}" @click=${() => openSeal(id)}>
    <span class=${status.sealed ? "" : "broken"}>${status.seal}</span></button>`;
  const form = html`<button class="vital" aria-label="Form: ${status.form}" @click=${opening(id, `Form: ${status.form}`, "form")}>
    <small>Form</small><b>${status.form}</b><span class="dots"></span></button>`;
  return html`<header class="head">
    <div class="bar">${fromTable ? iconButton("back", "Back", back) : charactersButton()}
      <h1 tabindex="-1"><button class="name" @click=${() => openCharacter(id)}>${status.name}</button></h1>
      ${status.seal ? seal : nothing}${iconButton("menu", "Menu", () => openMenu(id))}</div>
    <div class="vitals">${status.form ? form : nothing}${status.points.map((point) => pointButton(id, point))}${woundsButton(game)}</div>
    ${running(game)}</header>`;
}
