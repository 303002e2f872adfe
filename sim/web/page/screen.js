// What is on the screen: a home page, with pages and panels stacked over it. Back takes one off.
// Text only ever goes in as text, since lit-html never reads a value as markup.

import { Trouble } from "./trouble.js";
import { html, noChange, nothing, render } from "./vendor/lit-html.js";

const root = /** @type {HTMLElement} */ (document.getElementById("layers"));
/** @type {Layer[]} */
let layers = [];
let saving = false;
let depthInHistory = history.state?.depth ?? 0;
/** @type {(() => void)[]} */
let whenShown = [];

const top = () => /** @type {Layer} */ (layers.at(-1));
const steps = () => layers.reduce((count, layer) => count + 1 + (layer.steps?.().length ?? 0), -1);

/** A page that another covers is left as it was. @param {Layer} layer @param {number} at */
function layerAt(layer, at) {
  const covered = layers.slice(at + 1).some((other) => !other.panel);
  const kind = `layer ${layer.panel ? "over" : "page"} ${covered ? "covered" : ""}`;
  const outside = (/** @type {Event} */ event) =>
    layer.panel && event.target === event.currentTarget && back();
  return html`<div class=${kind} ?inert=${layer !== top()} @click=${outside}>${covered ? noChange : layer.view()}</div>`;
}

export function show() {
  if (saving) return;
  layers = layers.filter((layer) => !layer.gone?.());
  render(layers.map(layerAt), root);
  // Entries are only added. Any that are left over are passed by when Back comes to them.
  while (depthInHistory < steps()) history.pushState({ depth: ++depthInHistory }, "");
  top()?.shown?.();
  for (const task of whenShown.splice(0)) task();
}

/** @param {() => void} task */
export function afterShowing(task) {
  whenShown.push(task);
  show();
}

/**
 * Nothing is painted while the firmware knows more than the disk does.
 * @template Result
 * @param {() => Promise<Result>} task
 */
export async function unshownDuring(task) {
  saving = true;
  try {
    return await task();
  } finally {
    saving = false;
    show();
  }
}

/** @param {string} selector */
export const onTop = (selector) =>
  /** @type {HTMLElement | null} */ (root.lastElementChild?.querySelector(selector));

const focusHeading = () => onTop("h1, h2")?.focus({ preventScroll: true });

/** @param {Layer} layer */
export function open(layer) {
  layer.opener = document.activeElement;
  layers.push(layer);
  afterShowing(focusHeading);
}

/** Takes a layer off, with all that lies over it. @param {Layer} layer */
export function close(layer = top()) {
  const at = layers.indexOf(layer);
  for (const closed of at > 0 ? layers.splice(at) : []) closed.closed?.();
  afterShowing(() => layer.opener instanceof HTMLElement && layer.opener.focus({ preventScroll: true }));
}

export function closePanels() {
  const lowest = layers[layers.findLastIndex((layer) => !layer.panel) + 1];
  if (lowest) close(lowest);
}

/** @param {Layer} layer */
export function goHome(layer) {
  for (const closed of layers) closed.closed?.();
  layers = [layer];
  if (!saving) render(nothing, root); // so that it starts from its top
  whenShown = [focusHeading];
  document.getElementById("waking")?.remove();
  show();
}

/** A page with one way on, which Back does not take. */
/** @param {string} title @param {string} text @param {string} answer @param {() => unknown} then */
export const deadEnd = (title, text, answer, then) =>
  goHome({
    view: () => html`<main class="scroll"><div class="column alone"><h1 tabindex="-1">${title}</h1>
      <p class="question">${text}</p>${button(answer, then, "main")}</div></main>`,
  });

export function back() {
  const step = top().steps?.()[0] ?? top().back;
  if (step) step();
  else close();
  show();
}

addEventListener("popstate", ({ state }) => {
  if (location.hash) return; // a link has come, and main.js takes it
  const before = depthInHistory;
  depthInHistory = state?.depth ?? 0;
  if (depthInHistory > before) return;
  if (steps() > 0) back();
  else history.back();
});
addEventListener("keydown", ({ key }) => key === "Escape" && layers.length && back());

/** Takes a link out of the address, so that a reload does not bring it in again. */
export function takeFromAddress() {
  const link = location.hash;
  if (link) history.replaceState({ depth: depthInHistory }, "", location.pathname + location.search);
  return link;
}

/** For a screen reader. @param {string} text */
export const announce = (text) => document.getElementById("spoken")?.replaceChildren(text);

/** @param {string} label @param {() => unknown} onclick */
export const button = (label, onclick, className = "") =>
  html`<button class=${className} @click=${() => onclick()}>${label}</button>`;

const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6.5 6.5l11 11m0-11l-11 11",
  copies: "M8.5 8.5h11v11h-11zM4.5 15.5v-11h11M14 11.5v5M11.5 14h5",
  menu: "M4 7h16M4 12h16M4 17h16",
  options: "M4 8h9m4 0h3M4 16h3m4 0h9M15 5.5v5M9 13.5v5",
  wolf: "M4 2.5l5 4.5h6l5-4.5.5 8 1.5 3.5-4.5 2.5L12 22l-5.5-5.5L2 14l1.5-3.5zM7.5 11.5l2.5 1.2m6.5-1.2L14 12.7M11 17.5h2",
};

/** @param {keyof typeof ICONS} icon @param {string} label @param {() => unknown} onclick */
export const iconButton = (icon, label, onclick, className = "") =>
  html`<button class="icon ${className}" aria-label=${label} @click=${() => onclick()}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]}></path></svg></button>`;

/** A whole page, with a way back. @param {string} title @param {unknown} body @param {unknown} footer */
export const page = (title, body, footer = nothing) =>
  html`<header class="bar">${iconButton("back", "Back", back)}<h1 tabindex="-1">${title}</h1></header>
    <main class="scroll"><div class="column">${body}</div></main>${footer}`;

/** Opens a panel over the page. @param {string} title @param {() => unknown} body @param {Partial<Layer>} more */
export function openPanel(title, body, more = {}) {
  const view = () => html`<section class="panel" role="dialog" aria-modal="true" aria-label=${title}>
    <header class="bar"><h2 tabindex="-1">${title}</h2>${iconButton("close", "Close", back)}</header>
    <div class="scroll">${body()}</div></section>`;
  const layer = { view, panel: true, ...more };
  open(layer);
  return layer;
}

/**
 * Gives the answer that was chosen. Closing the question chooses the last, which is the harmless one.
 * @param {string} title @param {string} text @param {string[]} answers
 * @returns {Promise<string>}
 */
export const ask = (title, text, answers) =>
  new Promise((resolve) => {
    const choose = (/** @type {string} */ answer) => () => {
      resolve(answer);
      close(layer);
    };
    const buttons = answers.map((answer, at) => button(answer, choose(answer), at ? "" : "main"));
    const body = () => html`<p class="question">${text}</p><div class="choices">${buttons}</div>`;
    const layer = openPanel(title, body, { closed: () => resolve(answers[answers.length - 1]) });
  });

/** @param {unknown} error */
export async function report(error) {
  if (!(error instanceof Trouble)) console.error(error);
  const { title, message, reloadHelps } =
    error instanceof Trouble
      ? error
      : new Trouble("Sorry: a fault", `Your saved games are as they were.\n${error}`, true);
  // An app on the home screen has no reload button of its own.
  if ((await ask(title, message, reloadHelps ? ["Reload", "OK"] : ["OK"])) === "Reload") location.reload();
}
