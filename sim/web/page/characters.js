// The list of characters, and the ways that one comes and goes. With none, it is the welcome.

import { draftNotice, newCharacter } from "./editor.js";
import { chooseFile, saveToFile } from "./files.js";
import { allGames, removeGame } from "./games.js";
import { homeIs, TABLE, turnTo } from "./home.js";
import { takeLink } from "./links.js";
import { browserNotices, updateNotice, updateWaits } from "./offline.js";
import { openFile } from "./opening.js";
import { openReceiving } from "./receive.js";
import { ask, button, iconButton, open, page } from "./screen.js";
import { html, nothing } from "./vendor/lit-html.js";
import { wolf } from "./wolf.js";

const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const WELCOME_RING = "ggggg...R.R.R...".split("").map((bead) => ({ g: "#00ff20", R: "#3f0200" })[bead] ?? "");

/** Enough to tell two games of one name apart. @param {{status: Status, played: number}} game */
export const aboutGame = ({ status, played }) =>
  [status.about, played ? DAY_AND_TIME.format(played) : ""].filter(Boolean).join(" · ");

const notBackedUp = () => allGames().filter((game) => !game.backedUp);

/** @param {Game} game */
export async function deleteCharacter(game) {
  const kept = game.backedUp ? "" : " No backup holds its latest play.";
  const why = `${aboutGame(game)}\n\nThe sheet, the game and its history go for good.${kept}`;
  if ((await ask(`Delete ${game.status.name}?`, why, ["Delete", "Keep"])) !== "Delete") return;
  await removeGame(game.id);
  turnTo();
}

/** @param {string} place @param {string} name @param {string} about @param {string} mark */
const card = (place, name, about, mark = "") =>
  html`<li><button class="card" aria-current=${homeIs(place)} @click=${() => turnTo(place)}>
    <strong>${name}</strong><span class="small">${about}</span>
    ${mark ? html`<span class="small warn">${mark}</span>` : nothing}</button></li>`;

function backup() {
  const count = notBackedUp().length;
  const whose = count === 1 ? notBackedUp()[0].status.name : `${count} characters`;
  return html`<div class="notice ${count ? "" : "good"}">
    <p>${count ? html`<strong>No backup holds the latest play</strong> of ${whose}.` : "No play is waiting for a backup."}</p>
    ${button("Back up all", () => saveToFile(allGames()))}</div>`;
}

const waysIn = (/** @type {boolean} */ first) =>
  html`<div class="choices pairs">
    ${button("Make a character", newCharacter, first ? "main" : "")}
    ${button("Scan or paste a link", openReceiving)}
    ${button("Open a file", () => chooseFile(openFile))}
    ${button("Try the example", async () => takeLink(await (await fetch("example.txt")).text()))}
  </div>`;

const welcome = () =>
  html`<main class="scroll"><div class="column welcome">
    ${wolf(WELCOME_RING, html`<h1 tabindex="-1">beadbag</h1>`)}
    <p>A sealed bag of beads, and dice, for Werewolf. Everything stays on this phone.</p>
    ${updateNotice()}${draftNotice()}${waysIn(true)}
    ${button("Run a Storyteller's table", () => turnTo(TABLE), "quiet")}${browserNotices()}</div></main>`;

function list() {
  const seated = allGames().filter((game) => game.atTable).length;
  const own = allGames().filter((game) => !game.atTable);
  return html`${updateNotice()}${draftNotice()}
    <ul class="cards">
      ${own.map((game) => card(game.id, game.status.name, aboutGame(game), game.backedUp ? "" : "Not backed up"))}
      ${card(TABLE, "Storyteller's table", seated ? `${seated} at the table` : "Run a fight with many NPCs")}
    </ul>
    ${allGames().length ? backup() : nothing}${waysIn(false)}${browserNotices()}`;
}

/** @returns {Layer} */
export const charactersPage = (first = false) => ({
  view: first ? welcome : () => page("Characters", list()),
});

/** It has a dot while there is play that no backup holds, or a new release. */
export function charactersButton() {
  const news = updateWaits()
    ? "a new release is ready"
    : notBackedUp().length
      ? "some play is not backed up"
      : "";
  return iconButton(
    "wolf",
    news ? `Characters: ${news}` : "Characters",
    () => open(charactersPage()),
    news && "news",
  );
}
