// Telling a tap that was meant from one that was not.
//
// The second half of a double tap does nothing, unless it lands on a control that was there before
// the first, or on one that is made for tapping again, such as a stepper's plus.

import { html } from "./vendor/lit-html.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_DRAW_MS = 600; // a draw cannot be taken back, so a slow double tap counts as one too
const DOUBLE_TAP_PX = 48;
const SWIPE_PX = 10;
const CONTROLS = "button, summary, label, input, select";

/** The finger that is down, or was last. */
let press = { x: 0, y: 0, lifted: -Infinity, strayed: true, doubled: false };
/** @type {{x: number, y: number, time: number, control: Element | null, near: Map<Element, string>} | null} */
let lastTap = null;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** A control is another one if it moves or is renamed. @param {Element} control */
function looks(control) {
  const { left, top } = control.getBoundingClientRect();
  return control.matches(".draw") ? "draw" : `${left} ${top} ${control.textContent}`;
}

/** @param {Event} event */
function noteTap(event) {
  const near = new Map();
  for (const control of document.querySelectorAll(`.layer:not([inert]) :is(${CONTROLS})`)) {
    if (control.checkVisibility?.({ contentVisibilityAuto: true }) === false) continue; // far off the screen
    const { top, bottom } = control.getBoundingClientRect();
    if (top - DOUBLE_TAP_PX < press.y && press.y < bottom + DOUBLE_TAP_PX) near.set(control, looks(control));
  }
  lastTap = { x: press.x, y: press.y, time: event.timeStamp, control: controlOf(event), near };
}

/** @param {PointerEvent} event */
function isSecondHalf(event) {
  if (!lastTap) return false;
  const [control, since] = [controlOf(event), event.timeStamp - lastTap.time];
  if (control?.matches(".draw") && control === lastTap.control) return since < DOUBLE_DRAW_MS;
  const distance = Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y);
  if (since >= DOUBLE_TAP_MS || distance > DOUBLE_TAP_PX) return false;
  if (!control || lastTap.near.get(control) !== looks(control)) return true;
  return control === lastTap.control && !control.matches(".again, input");
}

/** A browser bends a near miss on to the nearest button, so the finger's own place is checked. */
/** @param {Element} round @param {number} x @param {number} y */
function isInside(round, x, y) {
  const { left, top, width, height } = round.getBoundingClientRect();
  return Math.hypot(x - left - width / 2, y - top - height / 2) <= width / 2;
}

/** @param {MouseEvent} click */
const cameFromPress = (click) => click.detail > 0 && click.timeStamp - press.lifted < DOUBLE_TAP_MS;

export function watchTouches() {
  /** @type {<Kind extends keyof WindowEventMap>(kind: Kind, heed: (event: WindowEventMap[Kind]) => void) => void} */
  const first = (kind, heed) => addEventListener(kind, heed, true);
  first("pointerdown", (event) => {
    const strayed = !event.isPrimary || event.button !== 0;
    press = { x: event.clientX, y: event.clientY, lifted: -Infinity, strayed, doubled: isSecondHalf(event) };
  });
  for (const kind of /** @type {const} */ (["pointermove", "pointerup"])) {
    first(kind, (event) => {
      press.strayed ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SWIPE_PX;
      if (kind === "pointerup") press.lifted = event.timeStamp;
    });
  }
  first("click", (event) => {
    if (!cameFromPress(event)) return;
    if (!press.doubled) return noteTap(event);
    event.preventDefault();
    event.stopPropagation();
  });
  first("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

/**
 * The one button that draws. It acts when a finger lifts that came down on it and stayed there.
 * @param {string} verb @param {string} amount @param {string} label @param {(() => unknown) | null} draw
 */
export function drawButton(verb, amount, label, draw) {
  /** @param {PointerEvent} event */
  const down = (event) => {
    pressedOn = isInside(/** @type {Element} */ (event.currentTarget), event.clientX, event.clientY) && press;
  };
  /** @param {PointerEvent} event */
  const up = (event) => {
    const inside = isInside(/** @type {Element} */ (event.currentTarget), event.clientX, event.clientY);
    if (pressedOn !== press || press.strayed || press.doubled || !inside) return;
    noteTap(event);
    press.doubled = true; // the click that follows must not land on what the draw brings
    draw?.();
  };
  // A keyboard or a screen reader clicks with no finger.
  const click = (/** @type {MouseEvent} */ event) => cameFromPress(event) || draw?.();
  return html`<button class="draw" aria-label=${label} aria-disabled=${!draw}
      @pointerdown=${down} @pointerup=${up} @click=${click} @contextmenu=${ignore}>
    <svg viewBox="-5 -5 10 10" aria-hidden="true"><path d="M2.300-3.600q.2 3.400-2 6.800.8-3.600 2-6.800M0-4.600q0 4.400-2.600 8.800 1-4.600 2.600-8.800M-2.700-3.900q0 3.400-2.100 6.800.8-3.600 2.100-6.800" transform="translate(1.200)"></path></svg>
    <span>${verb}</span><b>${amount}</b></button>`;
}

/** The press that last came down inside the draw button. @type {typeof press | false} */
let pressedOn = false;
const ignore = (/** @type {Event} */ event) => event.preventDefault();
