// The Storyteller's table: every NPC at a glance, the order of initiative, and whose turn it is.

import { charactersButton } from "./characters.js";
import { applyEdits } from "./drafts.js";
import { newNpc } from "./editor.js";
import { addGames, allGames, change, view } from "./games.js";
import { TABLE, turnTo } from "./home.js";
import { moveButton } from "./moves.js";
import { choiceButtons } from "./options.js";
import { atRest, resultCard, resultOf } from "./result.js";
import {
  afterShowing,
  announce,
  ask,
  back,
  button,
  closePanels,
  iconButton,
  onTop,
  open,
  openPanel,
  show,
} from "./screen.js";
import { sheetPage, wide } from "./sheet.js";
import { recalled, remember } from "./storage.js";
import { drawButton } from "./touch.js";
import { arm, heldBy, pickOf, pool, showDifficulty, tray, trayOf } from "./tray.js";
import { html, noChange, nothing } from "./vendor/lit-html.js";
import { woundsButton } from "./vitals.js";
import { wolf } from "./wolf.js";

const LONGEST_NAME = 40;
/** Players have only a name. `totals` and `turn` go by a game's id or a player's. */
/** @type {{players: {id: string, name: string}[], totals: Record<string, number>, turn: string}} */
const fight = { players: [], totals: {}, turn: "", ...recalled("table") };

const seated = () => allGames().filter((game) => game.atTable);

function keep() {
  remember("table", fight);
  show();
}

/** The highest total first, and those with none last. */
function order() {
  const npcs = seated().map((game) => ({ id: game.id, name: game.status.name, game }));
  const total = (/** @type {{id: string}} */ { id }) => fight.totals[id] ?? -1000;
  return [...fight.players.map((player) => ({ ...player, game: null })), ...npcs].sort(
    (one, other) => total(other) - total(one),
  );
}

const acting = () => order().filter(({ id }) => id in fight.totals);

/** @param {string} id */
function giveTurn(id = "") {
  fight.turn = id;
  announce(order().find((seat) => seat.id === id)?.name ?? "");
  arm("", null);
  keep();
  afterShowing(() => onTop('.seat[aria-current="true"]')?.scrollIntoView({ block: "nearest" }));
}

/** Does the same for every NPC, and then names those for whom it could not be done. */
/** @param {string} title @param {Game[]} games @param {(act: Act, id: string) => string | undefined} refusal */
async function forAll(title, games, refusal) {
  /** @type {string[]} */
  const left = [];
  await change(
    games.map(({ id }) => id),
    (act, id) => {
      const why = refusal(act, id);
      if (why) left.push(`${games.find((game) => game.id === id)?.status.name}: ${why}`);
    },
  );
  return () => left.length && ask(title, left.join("\n"), ["OK"]);
}

const withDice = () => seated().filter(({ status }) => status.game === "dice");

async function rollInitiative() {
  const totals = { ...fight.totals };
  const tell = await forAll("No initiative for these", withDice(), (act, id) => {
    const total = act("acting.initiative");
    delete totals[id];
    if (typeof total === "string") return total;
    totals[id] = total;
  });
  navigator.vibrate?.(35);
  fight.totals = totals;
  giveTurn(acting()[0]?.id);
  tell();
}

async function nextTurn() {
  const tell = await forAll(
    "These are still in the last turn",
    withDice(),
    (act) => act("acting.do", "next-turn", [], null)?.refusal,
  );
  giveTurn(acting()[0]?.id);
  tell();
}

async function endFight() {
  closePanels();
  const fighting = seated().filter(({ status }) => status.fight);
  const tell = await forAll(
    "These are still in the fight",
    fighting,
    (act) => act("acting.do", "end-fight", [], null)?.refusal,
  );
  fight.totals = {};
  giveTurn();
  tell();
}

/** "Fomor" gets "Fomor 2" and so on, after the highest number that is here. @param {Game} game */
export function copyToTable({ status, sheet, id }) {
  const stem = status.name
    .replace(/ \d+$/, "")
    .slice(0, LONGEST_NAME - 4)
    .trim();
  const numbers = allGames().map(({ status: { name } }) =>
    name.startsWith(`${stem} `) ? Number(name.slice(stem.length)) || 1 : 1,
  );
  const copy = async (/** @type {unknown} */ count) => {
    closePanels();
    const named = (/** @type {unknown} */ _, /** @type {number} */ at) =>
      applyEdits(sheet, [[["name"], `${stem} ${Math.max(...numbers) + at + 1}`]]);
    await addGames(Array.from({ length: Number(count) }, named), true);
    await change([id], () => ({ atTable: true }));
    turnTo(TABLE);
  };
  openPanel(`How many more of ${status.name}?`, () =>
    choiceButtons({ code: "", label: "How many more", value: 0, span: [1, 12] }, copy),
  );
}

function openPlayers() {
  /** The last row is empty, and becomes a player with its first letter. @param {number} at */
  const row = (at) => {
    const rename = (/** @type {Typing} */ { target }) => {
      fight.players[at] = { id: fight.players[at]?.id ?? `player ${Math.random()}`, name: target.value };
      keep();
    };
    return html`<input aria-label="Player ${at + 1}" placeholder="A player's name" maxlength=${LONGEST_NAME} autocomplete="off"
      .value=${fight.players[at]?.name ?? ""} @input=${rename}>`;
  };
  const closed = () => {
    fight.players = fight.players.filter(({ name }) => name.trim());
    remember("table", fight);
  };
  const rows = () => Array.from({ length: fight.players.length + 1 }, (_, at) => row(at));
  closePanels();
  openPanel(
    "Players",
    () =>
      html`${rows()}<p class="small">Type each total in the player's row. An empty name leaves the table.</p>${button("Done", back, "main")}`,
    { closed },
  );
}

/** The order changes only when the box is left, so that the row stays under the finger. @param {string} id @param {string} name */
function totalBox(id, name) {
  const take = (/** @type {Typing} */ { target }) => {
    const [first, total] = [acting()[0]?.id, Number.parseInt(target.value, 10)];
    target.value = `${fight.totals[id] ?? ""}`; // this box may now be somebody else's
    if (Number.isNaN(total)) delete fight.totals[id];
    else fight.totals[id] = total;
    if (!fight.turn || fight.turn === first) fight.turn = acting()[0]?.id ?? "";
    target.blur();
    keep();
  };
  return html`<input class="total" inputmode="numeric" maxlength="3" placeholder="–" autocomplete="off" aria-label="Initiative of ${name}"
    .value=${`${fight.totals[id] ?? ""}`} @change=${take}>`;
}

/** @param {ReturnType<typeof order>[0]} seat */
function seat({ id, name, game }) {
  const current = fight.turn === id;
  if (!game) {
    return html`<li class="seat player" aria-current=${current}><div class="bar">${totalBox(id, name)}<span class="who">${name}</span></div></li>`;
  }
  const { status } = game;
  const { form, points, effects, frenzy, wounds } = status;
  const lasting = [frenzy, ...effects.map((effect) => effect.name)].filter(Boolean).join(" · ");
  const about = [form, ...points.map(({ label, left }) => `${label}\u00a0${left}`)];
  return html`<li class="seat ${wounds.boxes.at(-1) ? "down" : ""}" aria-current=${current} aria-label=${name}>
    <div class="bar">${totalBox(id, name)}
      <button class="who" @click=${() => open(sheetPage(id, true))}><strong>${name}</strong><small>${about.filter(Boolean).join(" · ")}</small></button>
      ${woundsButton(game)}</div>
    ${lasting ? html`<p class="small lasting">${lasting}</p>` : nothing}
    <div class="words">${view("layout.row", id).map((offer) => moveButton(id, offer))}
      ${status.fight ? nothing : iconButton("copies", "More of this one", () => copyToTable(game))}</div></li>`;
}

function turns() {
  const seats = acting();
  const at = seats.findIndex(({ id }) => id === fight.turn);
  if (!seats.length) return nothing;
  return html`<div class="turns"><p><small>Acting now</small><strong>${seats[at]?.name ?? "Nobody"}</strong></p>
    ${at < seats.length - 1 ? button("Next", () => giveTurn(seats[at + 1].id), "again") : nothing}
    ${button("Next turn", nextTurn, at === seats.length - 1 ? "main" : "")}</div>`;
}

const addNpc = () => {
  closePanels();
  newNpc();
};
const tableJobs = () =>
  html`<div class="choices pairs">${button("Add an NPC", addNpc)}${button("Players", openPlayers)}</div>`;

function forEverybody() {
  const count = withDice().length;
  const said = html`<small>${count ? "For every NPC at once." : "Add an NPC, or open a roster's link."}</small>`;
  return trayOf(
    nothing,
    nothing,
    pool(
      "Initiative",
      said,
      nothing,
      drawButton("Roll", "for all", "Roll initiative for all", count ? rollInitiative : null),
    ),
  );
}

/** @returns {Layer} */
export function tablePage() {
  const menu = () =>
    openPanel("The table", () => html`${tableJobs()}${button("End the fight for all", endFight)}`);
  /** What each row was last drawn from. A tap then draws only the rows that it changes. @type {unknown[][]} */
  const drawn = [];
  const row = (/** @type {ReturnType<typeof order>[0]} */ each, /** @type {number} */ at) => {
    const from = [
      each.id,
      each.name,
      each.game,
      fight.totals[each.id],
      fight.turn === each.id,
      pickOf(each.id),
    ];
    if (from.every((part, place) => part === drawn[at]?.[place])) return noChange;
    drawn[at] = from;
    return seat(each);
  };
  const view = () => {
    const [id, seats] = [heldBy(), order()];
    drawn.length = Math.min(drawn.length, seats.length);
    const result = id && resultOf(id);
    const shown = result ? resultCard(id, result) : nothing;
    return html`<div class="play table ${wide.matches ? "wide" : ""}">
      <header class="head"><div class="bar">${charactersButton()}<h1 tabindex="-1">Storyteller's table</h1>${iconButton("menu", "Menu", menu)}</div>${turns()}</header>
      <main class="scroll"><div class="column"><ol class="seats">${seats.map(row)}</ol>${tableJobs()}</div></main>
      <div class="side"><div class="beside">${result || !wide.matches ? shown : id ? atRest(id) : sleepingWolf()}</div>${id ? tray(id, true) : forEverybody()}</div></div>`;
  };
  return { view, steps: () => (heldBy() ? [() => arm("", null)] : []), shown: showDifficulty };
}

const sleepingWolf = () => html`<div class="result resting">${wolf(Array(24).fill(""), nothing)}</div>`;
