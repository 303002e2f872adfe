// This phone's own settings, for the dark and for the pocket. None of them is part of a game.

import { optionRow } from "./options.js";
import { button, close, closePanels, open, openPanel, show } from "./screen.js";
import { recalled, remember } from "./storage.js";
import { html } from "./vendor/lit-html.js";

/** @type {Option[]} */
const SETTINGS = [
  { code: "red", label: "Dim red, for the dark", value: false },
  { code: "blueOrange", label: "Blue and orange beads", value: false },
  { code: "reveal", label: "Light the ring bead by bead", value: true },
  { code: "awake", label: "Keep the screen on", value: false },
];
const LOCK_KEYS = [1, 2, 3];

/** @type {Table} */
export const settings = {
  ...Object.fromEntries(SETTINGS.map(({ code, value }) => [code, value])),
  ...recalled("settings"),
};
/** @type {WakeLockSentinel | undefined} */
let awake;

function paint() {
  for (const code of ["red", "reveal"]) document.documentElement.classList.toggle(code, settings[code]);
}

/** A browser lets the lock go whenever the page is hidden. */
async function keepAwake() {
  await awake?.release();
  awake =
    settings.awake && !document.hidden
      ? await navigator.wakeLock?.request().catch(() => undefined)
      : undefined;
}

/** @param {string} code @param {unknown} value */
function set(code, value) {
  settings[code] = value;
  remember("settings", settings);
  paint();
  keepAwake();
  show();
}

export function openSettings() {
  const offered = SETTINGS.filter(({ code }) => code !== "awake" || navigator.wakeLock);
  const row = (/** @type {Option} */ each) =>
    optionRow({ ...each, value: settings[each.code] }, (value) => set(each.code, value));
  openPanel("This phone", () => offered.map(row));
}

/** It opens to three keys in order. Any other touch starts again, so a pocket cannot open it. */
export function lock() {
  let pressed = 0;
  /** @param {number} key */
  const press = (key) => {
    pressed = key === pressed + 1 ? key : 0;
    if (pressed < LOCK_KEYS.length) return show();
    close(layer);
  };
  const missed = (/** @type {Event} */ { target }) => target instanceof HTMLButtonElement || press(0);
  const view = () => html`<main class="locked" @pointerdown=${missed}><h1 tabindex="-1">Locked</h1>
    <p>Tap 1, 2 and 3.</p>
    <div>${LOCK_KEYS.map((key) => button(`${key}`, () => press(key), key <= pressed ? "lit" : ""))}</div></main>`;
  const layer = { view, back: () => {}, closed: () => set("locked", false) };
  closePanels();
  set("locked", true);
  open(layer);
}

export function applySettings() {
  keepAwake();
  document.addEventListener("visibilitychange", keepAwake);
  if (settings.locked) lock();
}

paint(); // before the first frame, so that the dark is not broken
