// The sheet that a player touches: its traits and tests, between the vitals and the tray.

import { gameOf, hasGame, inTurn, isAtHand, view } from "./games.js";
import { moveButton, moveButtons, questions } from "./moves.js";
import { dots } from "./options.js";
import { atRest, dismiss, resultCard, resultOf } from "./result.js";
import { onTop, show } from "./screen.js";
import { arm, isArmed, POOL, pickOf, showDifficulty, tray } from "./tray.js";
import { html, nothing } from "./vendor/lit-html.js";
import { vitals } from "./vitals.js";

/** There is room for the result and the tray beside the sheet. */
export const wide = matchMedia("(min-width: 35em) and (orientation: landscape), (min-width: 46em)");
wide.addEventListener("change", show);

/**
 * A pool is an attribute and a second trait. A tap puts a trait in, in place of one of its kind, or
 * takes it out again. A second attribute goes in only while there is no ability.
 * @param {string} id @param {string} trait @param {string[]} attributes
 */
function toggle(id, trait, attributes) {
  const pick = isArmed(id, POOL);
  let [first, second] = /** @type {string[]} */ (pick?.answers ?? ["", ""]);
  if (trait === second) second = "";
  else if (trait === first) [first, second] = attributes.includes(second) ? [second, ""] : ["", second];
  else if (!attributes.includes(trait)) second = trait;
  else if (first && (!second || attributes.includes(second))) second = trait;
  else first = trait;
  arm(id, first || second ? { key: POOL, answers: [first, second], options: pick?.options ?? [] } : null);
}

/** @param {string} id @param {SheetSection} section @param {string[]} attributes */
function traits(id, { kind, traits = [] }, attributes) {
  const inPool = isArmed(id, POOL)?.answers ?? [];
  return html`<div class="traits ${kind}">${traits.map(
    ([
      name,
      label,
      rating,
      own,
      special,
    ]) => html`<button class=${special ? "special" : ""} aria-pressed=${inPool.includes(name)}
      aria-label="${label} ${rating}" @click=${() => toggle(id, name, attributes)}>${label}${dots(rating, own, kind === "untrained" ? 0 : 5)}</button>`,
  )}</div>`;
}

/** @param {string} id @param {SheetSection[]} all @param {Table} given */
function sections(id, all, given) {
  const attributes = all.find(({ kind }) => kind === "attributes")?.traits?.map(([name]) => name) ?? [];
  return all.map((section) => {
    const { kind, title, offers } = section;
    let body;
    if (!offers) body = traits(id, section, attributes);
    else if (kind === "recent")
      body = html`<div class="strip">${offers.map((offer) => moveButton(id, offer))}</div>`;
    else body = kind === "asking" ? questions(id, offers[0], given) : moveButtons(id, offers);
    return html`<h2 class="rule">${title}</h2>${section.note ? html`<p class="danger-line">${section.note}</p>` : nothing}${body}`;
  });
}

/** @param {string} id @returns {Layer} */
export function sheetPage(id, fromTable = false) {
  const given = {};
  let listed = view("layout.sheet", id);
  // A result is painted first, and the moves below it a frame later.
  const catchUp = () => inTurn(async () => hasGame(id) && view("layout.sheet", id));
  const whole = () => {
    const result = resultOf(id);
    const behind = Boolean(result) && !isAtHand("layout.sheet", id);
    if (behind) requestAnimationFrame(() => setTimeout(catchUp, 10));
    else listed = view("layout.sheet", id);
    const shown = result ? resultCard(id, result) : atRest(id, wide.matches);
    return html`<div class="play ${wide.matches ? "wide" : ""}">${vitals(gameOf(id), fromTable)}
      <main class="scroll" aria-busy=${behind}>${wide.matches ? nothing : shown}<div class="column">${sections(id, listed, given)}</div></main>
      <div class="side">${wide.matches ? html`<div class="beside">${shown}</div>` : nothing}${tray(id)}</div></div>`;
  };
  const steps = () => [
    ...(pickOf(id) ? [() => arm(id, null)] : []),
    ...(resultOf(id) ? [() => dismiss(id)] : []),
  ];
  let fighting = gameOf(id).status.fight;
  const shown = () => {
    showDifficulty();
    if (!isAtHand("layout.sheet", id)) return;
    if (gameOf(id).status.fight && !fighting) onTop("main")?.scrollTo(0, 0); // the fight's moves are now first
    fighting = gameOf(id).status.fight;
  };
  return { view: whole, steps, shown, gone: () => !hasGame(id) };
}
