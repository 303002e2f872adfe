// A move as a button, whatever the move. One that draws only goes into the tray.

import { change, gameOf, view } from "./games.js";
import { choiceButtons } from "./options.js";
import { announce, ask, closePanels, openPanel, show } from "./screen.js";
import { withCode } from "./seal.js";
import { arm, isArmed } from "./tray.js";
import { html, nothing } from "./vendor/lit-html.js";

const NUMBERS_AT_FIRST = 11; // of a long span. With "More" they fill two rows of a small phone.
/** What is lost by a move that cannot be undone, by its key. @type {Table} */
const WARNINGS = {
  "new-game": "It refills the points, heals every wound and ends every effect. The history is kept.",
};

/** @param {string} id @param {Offer} offer @param {unknown[]} answers @param {string[] | null} code */
async function make(id, offer, answers, code = null) {
  /** @type {ReturnType<Actions["acting.do"]>} */
  let obstacle = null;
  await change([id], (act) => {
    obstacle = act("acting.do", offer.key, answers, code);
  });
  const { needsCode, refusal, remedies = [] } = obstacle ?? /** @type {Obstacle} */ ({});
  if (needsCode) withCode("The Storyteller's code", (code) => make(id, offer, answers, code));
  else if (refusal)
    openPanel(offer.label, () => html`<p class="question">${refusal}</p>${moveButtons(id, remedies)}`);
  else announce(view("tray.tray", id, null).news);
}

/** @param {string} id @param {Offer} offer @param {unknown[]} answers */
async function take(id, offer, answers) {
  const warning = WARNINGS[offer.key];
  if (warning && (await ask(`${offer.label}?`, warning, [offer.label, "Cancel"])) !== offer.label) return;
  closePanels();
  arm(id, offer.draws ? { key: offer.key, answers, options: [] } : null);
  if (!offer.draws) await make(id, offer, answers);
}

/**
 * A move's questions. A tap on the first one's answer makes the move, so the others stand above it.
 * @param {string} id @param {Offer} offer
 * @param {Table} given the answers so far, by their codes, and `all` if a long span is shown whole
 */
export function questions(id, offer, given) {
  const [first, ...others] = offer.asks;
  const answer = (/** @type {Option} */ ask) => given[ask.code] ?? ask.value;
  const set = (/** @type {string} */ code) => (/** @type {unknown} */ value) => {
    given[code] = value;
    show();
  };
  const [low, high] = first.span ?? [0, 0];
  const cut = !given.all && high - low > NUMBERS_AT_FIRST;
  /** @type {Option} */
  const shown = {
    ...first,
    value: isArmed(id, offer.key)?.answers[0],
    span: cut ? [low, low + NUMBERS_AT_FIRST - 1] : first.span,
  };
  const more = cut
    ? html`<button aria-label="Higher numbers" @click=${() => set("all")(true)}>…</button>`
    : nothing;
  return html`<div class="asking">
    ${others.filter((ask) => ask.choices?.length !== 1).map((ask) => choiceButtons({ ...ask, value: answer(ask) }, set(ask.code)))}
    ${first.label === offer.label ? nothing : html`<p class="small">${first.label}</p>`}
    ${choiceButtons(shown, (value) => take(id, offer, [value, ...others.map(answer)]), more)}</div>`;
}

/** @param {string} id @param {Offer} offer @param {() => unknown} tapped */
export function moveButton(id, offer, tapped = () => choose(id, offer)) {
  const pressed = offer.draws ? Boolean(isArmed(id, offer.key)) : nothing;
  return html`<button class="move ${offer.refused ? "refused" : ""}" aria-pressed=${pressed} aria-current=${offer.current || nothing} @click=${tapped}>${offer.label}
    ${offer.note ? html`<small>${offer.note}</small>` : nothing}</button>`;
}

/** @param {string} id @param {Offer} offer */
function choose(id, offer) {
  if (!offer.asks.length) return take(id, offer, []);
  if (offer.refused)
    return take(
      id,
      offer,
      offer.asks.map((ask) => ask.value),
    ); // to hear why
  const given = {};
  openPanel(offer.label, () => questions(id, offer, given));
}

/** @param {string} id @param {Offer[]} offers */
export const moveButtons = (id, offers) =>
  offers.length ? html`<div class="moves">${offers.map((offer) => moveButton(id, offer))}</div>` : nothing;

/**
 * The moves of one of the firmware's panels. With `asking`, the first one's questions are in sight.
 * @param {string} id @param {string} name @param {Table | null} asking
 */
export const panelMoves = (id, name, asking = null) =>
  view("layout.panel", id, name).map(({ kind, title, offers = [] }, at) => {
    if (kind === "folded")
      return html`<details class="more"><summary>${title}</summary>${moveButtons(id, offers)}</details>`;
    const open = asking && !at && offers[0].asks.length && !offers[0].refused ? offers[0] : null;
    return html`${title ? html`<h3 class="rule">${title}</h3>` : nothing}
      ${open && asking ? html`<h3 class="rule">${open.label}</h3>${questions(id, open, asking)}` : nothing}
      ${moveButtons(id, open ? offers.slice(1) : offers)}`;
  });

/** @param {string} id */
export function openWounds(id) {
  const given = {};
  const { atTable, status } = gameOf(id);
  openPanel(`${atTable ? status.name : "Wounds"}: ${status.wounds.label}`, () =>
    panelMoves(id, "wounds", given),
  );
}
