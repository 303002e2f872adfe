// The tray under the thumb: the test that is picked, its options, and the one button that draws.

import { settings } from "./comfort.js";
import { change, gameOf, hasGame, view } from "./games.js";
import { moveButton } from "./moves.js";
import { choicesOf, optionRow } from "./options.js";
import { dismiss, showResult } from "./result.js";
import { ask, back, button, iconButton, onTop, openPanel, show } from "./screen.js";
import { drawButton } from "./touch.js";
import { html, nothing } from "./vendor/lit-html.js";

const BUZZ_MS = 35;
export const POOL = "pool"; // the move that takes two traits
/** @type {Table} */
const SHORT_LABELS = { willpower: "+ Will", defence: "Defence" };

/** Whose turn at the tray it is. With no pick, the firmware fills it with the likeliest test. */
/** @type {{id: string, pick: Picked | null}} */
let held = { id: "", pick: null };

export const heldBy = () => (hasGame(held.id) ? held.id : "");
/** @param {string} id */
export const pickOf = (id) => (held.id === id ? held.pick : null);
/** @param {string} id @param {string} key */
export const isArmed = (id, key) => (pickOf(id)?.key === key ? pickOf(id) : null);

export function emptyTray() {
  held = { id: "", pick: null };
}

/** @param {string} id @param {Picked | null} pick */
export function arm(id, pick) {
  held = { id, pick };
  show();
}

/** Where the row is too long for the screen, the chosen difficulty is brought into sight. */
export function showDifficulty() {
  const chosen = onTop('.difficulty [aria-pressed="true"]');
  const row = chosen?.parentElement;
  if (!row || row.dataset.shows === chosen.textContent) return;
  const from = chosen.offsetLeft - row.scrollLeft;
  if (!row.dataset.shows || from < 0 || from + chosen.offsetWidth > row.clientWidth) {
    row.scrollLeft = chosen.offsetLeft + (chosen.offsetWidth - row.clientWidth) / 2;
  }
  row.dataset.shows = chosen.textContent ?? "";
}

/** @param {string} id @param {Picked} pick */
async function draw(id, pick) {
  held = { id, pick: null }; // now, so that a tap during the save begins the next pool
  const before = gameOf(id).status.tests;
  const drawing = (/** @type {Act} */ act) => {
    dismiss(id); // if this draw is not saved, the last result must not pass for it
    act("acting.draw", pick);
  };
  await change([id], drawing, () => {
    view("results.result", id, settings.blueOrange);
    view("tray.tray", id, null);
  });
  navigator.vibrate?.(BUZZ_MS);
  if (gameOf(id).status.tests > before) showResult(id);
}

/** @param {string} id */
const armedOf = (id) => view("tray.tray", id, pickOf(id)).armed;

/** @param {string} id @param {string} code @param {unknown} value */
function setOption(id, code, value) {
  const pick = armedOf(id)?.pick;
  if (!pick) return;
  /** @type {Picked} */
  const changed = { ...pick, options: [...pick.options.filter(([other]) => other !== code), [code, value]] };
  const problem = view("tray.tray", id, changed).armed?.problem;
  if (problem) ask("Not for this test", problem, ["OK"]);
  else arm(id, changed);
}

/** @param {Armed} armed */
const sumAndChance = ({ sum, chance, cost }) =>
  html`<small>${sum}</small><span class="chance">${[chance, cost && `costs ${cost}`].filter(Boolean).join(" · ")}</span>`;

/** @param {string} id @param {string} title @param {string} only an option's code, or "" for all */
function openOptions(id, title, only = "") {
  openPanel(title, () => {
    const armed = /** @type {Armed} */ (armedOf(id));
    const row = (/** @type {Option} */ option) =>
      optionRow(option, (value) => {
        if (only && (option.choices || choicesOf(option).length <= 11)) back();
        setOption(id, option.code, value);
      });
    return html`<p class="says" aria-live="polite"><strong>${armed.amount}</strong>${sumAndChance(armed)}</p>
      ${armed.options.filter(({ code }) => !only || code === only).map(row)}${button("Done", back, "main")}`;
  });
}

/** Will has the same place in every test, however long a specialty's name is. */
const willFirst = (/** @type {Option} */ one, /** @type {Option} */ other) =>
  Number(other.code === "willpower") - Number(one.code === "willpower");

/** @param {string} id @param {Option} option */
function chip(id, option) {
  const { code, label, value, note, span, choices } = option;
  const name = note || (SHORT_LABELS[code] ?? label);
  const chosen = choicesOf(option).find(([each]) => each === value)?.[1];
  const tapped = () => (span || choices ? openOptions(id, label, code) : setOption(id, code, !value));
  return html`<button aria-pressed=${Boolean(value)} @click=${tapped}>${value && chosen ? `${name}: ${chosen}` : name}</button>`;
}

/** @param {string} id @param {Option | undefined} option */
const difficulties = (id, option) =>
  option
    ? html`<div class="difficulty" role="group" aria-label="Difficulty">${choicesOf(option).map(
        ([
          value,
          label,
        ]) => html`<button aria-pressed=${value === option.value} aria-label="Difficulty ${label}"
          @click=${() => setOption(id, option.code, value)}>${label}</button>`,
      )}</div>`
    : nothing;

/** The tray's lowest part. It is one template, so that the draw button stays the same element. */
/** @param {unknown} title @param {unknown} said @param {unknown} chips @param {unknown} draws */
export const pool = (title, said, chips, draws) =>
  html`<div class="pool"><p class="says" aria-live="polite"><strong>${title}</strong>${said}</p>
    <div class="chips strip">${chips}</div>${draws}</div>`;

/** @param {string} id @param {Armed | null} armed @param {string} whose @param {unknown} clear */
function poolOf(id, armed, whose, clear) {
  const dice = gameOf(id).status.game === "dice";
  const idle = drawButton(dice ? "Roll" : "Pull", "", "Nothing to draw", null);
  if (!armed) {
    const usual = view("tray.tray", id, null).owed
      ? "One of these comes first."
      : `Tap what to ${dice ? "roll" : "pull"}.`;
    const hint = pickOf(id) ? "Now tap an attribute." : usual;
    return pool(whose, html`<small>${hint}</small>`, clear, idle);
  }
  const { pick, refusal, verb, amount } = armed;
  const title = whose ? `${whose}: ${armed.title}` : armed.title;
  if (refusal) {
    const remedy = (/** @type {Offer} */ offer) =>
      offer.key === "to-heal"
        ? moveButton(id, offer, () => arm(id, { ...pick, toHeal: true }))
        : moveButton(id, offer);
    return pool(
      title,
      html`<span class="fault">${refusal}</span>`,
      [armed.remedies.map(remedy), clear],
      idle,
    );
  }
  const chips = [
    armed.options.length ? iconButton("options", "Options", () => openOptions(id, armed.title)) : nothing,
    armed.options
      .filter((option) => option.atHand)
      .sort(willFirst)
      .map((option) => chip(id, option)),
    clear,
  ];
  return pool(
    title,
    sumAndChance(armed),
    chips,
    drawButton(verb, amount, `${verb} ${title}, ${amount}`, () => draw(id, pick)),
  );
}

/** @param {unknown} next @param {unknown} difficulty @param {unknown} lowest */
export const trayOf = (next, difficulty, lowest) =>
  html`<section class="tray" aria-label="Tray">${next}${difficulty}${lowest}</section>`;

/** At the Storyteller's table it says whose test it holds, and can be given back. @param {string} id */
export function tray(id, atTable = false) {
  const pick = pickOf(id);
  const unfinished = pick?.key === POOL && !pick.answers[0];
  const { armed, next, news, undo } = view("tray.tray", id, unfinished ? null : pick);
  const steps = next
    .filter(({ key }) => !atTable || key !== "next-turn")
    .map((offer) => moveButton(id, offer));
  const undoing = () => change([id], (act) => void act("acting.undo"));
  const clear = pick || atTable ? iconButton("close", "Clear", () => arm(atTable ? "" : id, null)) : nothing;
  const shown = unfinished ? null : armed;
  return trayOf(
    steps.length || news
      ? html`<div class="next"><div class="strip ${shown ? "" : "whole"}">${steps}<p class="news-line">${news}</p></div>
          ${undo ? button("Undo", undoing, "quiet") : nothing}</div>`
      : nothing,
    difficulties(
      id,
      shown?.options?.find(({ code }) => code === "difficulty"),
    ),
    poolOf(id, shown, atTable ? gameOf(id).status.name : "", clear),
  );
}
