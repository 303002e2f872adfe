// One control for each kind of option: a flag, a number in a span, or one of some choices.

import { html, nothing } from "./vendor/lit-html.js";

const MOST_IN_A_ROW = 11; // a longer span gets a stepper

/** @param {Option} option @returns {[unknown, string][]} */
export function choicesOf({ span, choices }) {
  if (!span) return choices ?? [];
  return Array.from({ length: span[1] - span[0] + 1 }, (_, at) => [span[0] + at, `${span[0] + at}`]);
}

/** @param {Option} option @param {(value: unknown) => unknown} choose @param {unknown} more */
export const choiceButtons = (option, choose, more = nothing) =>
  html`<div class="${option.span ? "numbers" : "words"}" role="group" aria-label=${option.label}>
    ${choicesOf(option).map(
      ([value, label]) =>
        html`<button aria-pressed=${value === option.value} @click=${() => choose(value)}>${label}</button>`,
    )}${more}</div>`;

/** @param {string} label @param {unknown} middle @param {(by: number) => unknown} step */
export const stepper = (label, middle, step) =>
  html`<div class="stepper">
    <button class="again" aria-label="Less ${label}" @click=${() => step(-1)}>−</button>${middle}
    <button class="again" aria-label="More ${label}" @click=${() => step(1)}>+</button></div>`;

/** @param {Option} option @param {(value: unknown) => unknown} choose */
export function optionRow(option, choose) {
  const { label, value, span, choices } = option;
  if (span && span[1] - span[0] >= MOST_IN_A_ROW) {
    const step = (/** @type {number} */ by) =>
      choose(Math.max(span[0], Math.min(span[1], Number(value) + by)));
    return html`<div class="field"><span>${label}</span>${stepper(label, html`<output>${value}</output>`, step)}</div>`;
  }
  if (span || choices)
    return html`<div class="field wide"><span>${label}</span>${choiceButtons(option, choose)}</div>`;
  return html`<button class="switch" role="switch" aria-checked=${Boolean(value)} @click=${() => choose(!value)}>${label}</button>`;
}

/** A rating as on a paper sheet. What a form or an effect adds is in another colour. */
/** @param {number} rating @param {number} own @param {number} places */
export function dots(rating, own = rating, places = 5) {
  const kind = (/** @type {number} */ at) => (at >= rating ? "" : at < own ? "on" : "on lent");
  if (!places && !rating) return nothing;
  return html`<span class="dots" aria-hidden="true">${Array.from({ length: Math.max(places, rating) }, (_, at) => html`<i class=${kind(at)}></i>`)}</span>`;
}
