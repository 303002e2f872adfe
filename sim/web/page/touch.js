// Telling a tap that was meant from one that was not.
//
// The second half of a double tap does nothing, unless it lands on a control that was there before
// the first, or on one that is made for tapping again, such as a stepper's plus.

import { html } from "./vendor/lit-html.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_DRAW_MS = 600; // a draw cannot be taken back, so a slow double tap counts as one too
const DOUBLE_TAP_PX = 48;
const LATEST_CLICK_MS = 5000; // a busy page hears of a press's click long after the press
const SWIPE_PX = 10;
const CONTROLS = "button, summary, label, input, select";

/** The finger that is down, or was last. */
let press = {
  x: 0,
  y: 0,
  lifted: -Infinity,
  strayed: true,
  doubled: false,
  onDraw: false,
  drew: false,
  sizeless: false,
};
/** The last click that a finger made, and not a keyboard or a screen reader. @type {Event | null} */
let fingersClick = null;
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
const cameFromPress = (click) =>
  (click.detail > 0 || press.drew) && click.timeStamp - press.lifted < LATEST_CLICK_MS;

export function watchTouches() {
  /** @type {<Kind extends keyof WindowEventMap>(kind: Kind, heed: (event: WindowEventMap[Kind]) => void) => void} */
  const first = (kind, heed) => addEventListener(kind, heed, true);
  first("pointerdown", (event) => {
    // VoiceOver's pointer has no size and may have no true place, so only its click counts.
    const strayed = !event.isPrimary || event.button !== 0 || !event.width;
    press = {
      x: event.clientX,
      y: event.clientY,
      lifted: -Infinity,
      strayed,
      doubled: isSecondHalf(event),
      onDraw: false,
      drew: false,
      sizeless: !event.width,
    };
  });
  for (const kind of /** @type {const} */ (["pointermove", "pointerup"])) {
    first(kind, (event) => {
      press.strayed ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > SWIPE_PX;
      if (kind === "pointerup" && !press.sizeless) press.lifted = event.timeStamp;
    });
  }
  first("click", (event) => {
    if (!cameFromPress(event)) return;
    [fingersClick, press.lifted] = [event, -Infinity];
    if (!press.doubled) return noteTap(event);
    event.preventDefault();
    event.stopPropagation();
  });
  first("keydown", (event) => {
    press.lifted = -Infinity;
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * The one button that draws. It acts when a finger lifts that came down on it and stayed there.
 * @param {string} verb @param {string} amount @param {string} label @param {(() => unknown) | null} draw
 */
export function drawButton(verb, amount, label, draw) {
  /** @param {PointerEvent} event */
  const down = (event) => {
    press.onDraw = isInside(/** @type {Element} */ (event.currentTarget), event.clientX, event.clientY);
  };
  /** @param {PointerEvent} event */
  const up = (event) => {
    const inside = isInside(/** @type {Element} */ (event.currentTarget), event.clientX, event.clientY);
    if (!press.onDraw || press.strayed || press.doubled || !inside) return;
    noteTap(event);
    press.drew = press.doubled = true; // the click that follows must not land on what the draw brings
    draw?.();
  };
  // A keyboard or a screen reader clicks with no finger.
  const click = (/** @type {MouseEvent} */ event) => event === fingersClick || draw?.();
  return html`<button class="draw" aria-label=${label} aria-disabled=${!draw}
      @pointerdown=${down} @pointerup=${up} @click=${click} @contextmenu=${ignore}>
    <svg viewBox="-5 -5 10 10" aria-hidden="true"><path d="M2.3-3.6q.2 3.4-2 6.8.8-3.6 2-6.8M0-4.6q0 4.4-2.6 8.8 1-4.6 2.6-8.8M-2.7-3.9q0 3.4-2.1 6.8.8-3.6 2.1-6.8" transform="translate(1.2)"></path></svg>
    <span>${verb}</span><b>${amount}</b></button>`;
}

const ignore = (/** @type {Event} */ event) => event.preventDefault();
