// The characters: the names in the bar, their cards, and the ways that one comes and goes.

import { allAnswered, ask, button, byId, find, make, onFile, Trouble } from "./dom.js";
import { edit } from "./editor.js";
import { firmware, hex } from "./firmware.js";
import { askToKeep } from "./offline.js";
import { play, playing, watcher } from "./play.js";
import { allGames, deleteGame, saveGame } from "./storage.js";

const MOST_FILE_BYTES = 200_000;
const LAST_PLAYED = "beadbag.playing";
const panel = find("characters", HTMLDialogElement);

/** @param {string} id */
const stored = async (id) => (await allGames()).find((game) => game.id === id);

/** @param {() => Promise<Game | undefined>} prepare */
async function turnTo(prepare) {
  await play(prepare);
  for (const open of document.querySelectorAll("dialog")) {
    if (open.id !== "question") open.close();
  }
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // Space is PULL
}

/** @param {Partial<Game>} parts */
function add(parts) {
  const id = hex(new Uint8Array(crypto.getRandomValues(new Uint32Array(2)).buffer));
  const empty = { id, name: "", about: "", sealed: false, sheet: "", memory: "" };
  askToKeep();
  return turnTo(() => saveGame({ ...empty, added: Date.now(), revision: 0, ...parts }));
}

/** @param {Game} game @param {Partial<Game>} parts */
const change = (game, parts) =>
  turnTo(async () => saveGame({ ...((await stored(game.id)) ?? game), ...parts }));

/** A link never replaces a sheet without asking. @param {string} name @param {string} file */
async function takeSheet(name, file) {
  const twins = (await allGames()).filter((game) => game.name === name);
  const twin = twins.find((game) => game.id === playing()?.id) ?? twins[0];
  const same = twins.find((game) => firmware("same_sheet", game.sheet, file));
  if (same) return turnTo(() => stored(same.id));
  if (!twin) return add({ name, sheet: file });
  if (twin.sealed) {
    const why =
      "The link has a different sheet. To take it, have the Storyteller open the seal, and use the link again.";
    await ask(`${name} is sealed`, why, ["OK"]);
    return turnTo(() => stored(twin.id));
  }
  const [update, another] = ["Update the sheet", "Add as another character"];
  const why = "The link has a different sheet. Updating keeps the game and its history.";
  const answer = await ask(`${name} is here already`, why, [update, another, "Keep my sheet"]);
  return answer === another
    ? add({ name, sheet: file })
    : change(twin, answer === update ? { sheet: file } : {});
}

/** @param {string} text */
export async function takeLink(text) {
  const { name, file, night, moon } = firmware("read_link", text);
  await takeSheet(name, file);
  const id = playing()?.id;
  if (!night || !id) return;
  await play(async () => {
    const game = await stored(id);
    const tonight = game && firmware("take_night", game, night, moon);
    return tonight ? saveGame({ ...game, ...tonight }) : game;
  });
}

/** @param {Game} game */
function editSheet(game) {
  if (game.sealed) {
    throw new Trouble("Sealed", "The sheet is fixed until the Storyteller opens the seal: MENU, Game.");
  }
  edit(game.name, firmware("draft", game), ({ file }) => change(game, { sheet: file }));
}

/** @param {File} file */
async function bringBack(file) {
  // Of a file that is too large, the firmware is given enough to say that it is no saved game.
  const game = firmware("bring_back", await file.slice(0, MOST_FILE_BYTES).text(), await allGames());
  const here = await stored(game.id);
  if (!here) return add(game);
  const why = `Here:\n${here.about}\nIn the file:\n${game.about}\n\nLater play is lost. The history will say that the game was brought back.${here.sealed ? " The seal breaks, until the Storyteller seals it again." : ""}`;
  if ((await ask(`Replace ${here.name}'s game?`, why, ["Replace", "Cancel"])) === "Replace") {
    await change(here, game);
  }
}

/**
 * By the phone's share sheet if it has one, and otherwise as a download. Both kinds of file are
 * .txt, since browsers share few others.
 * @param {Game} game @param {string} what @param {string} text @param {boolean} share
 */
async function handOver(game, what, text, share) {
  const stem = game.name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  const name = `${stem || "character"}-${game.id.slice(0, 4)}-${what}.txt`;
  const files = [new File([text], name, { type: "text/plain" })];
  if (share && navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ files });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const href = URL.createObjectURL(files[0]);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The time is in the log for the audit, and in its name so that it replaces no other. @param {Game} game */
function shareLog(game) {
  const now = new Date().toISOString().replace(/\.\d+/, "");
  const stamp = now.replace(/[-:Z]/g, "").replace("T", "-");
  return handOver(game, `log-${stamp}`, firmware("log", game, now), true);
}

/** @param {Game} game */
async function remove(game) {
  const why = "The sheet, the game and its history go for good, unless you have saved them to a file.";
  if ((await ask(`Delete ${game.name}?`, why, ["Delete", "Keep"])) !== "Delete") return;
  await play(async () => {
    await deleteGame((await stored(game.id)) ?? game);
    return lastPlayed();
  });
}

/** @param {Game} game @param {string} className @param {(Node | string)[]} label */
function playButton(game, className, ...label) {
  const onclick = () => turnTo(() => stored(game.id));
  const ariaCurrent = `${game.id === playing()?.id}`;
  return make("button", { type: "button", className, onclick, ariaCurrent }, ...label);
}

/** @param {Game} game */
function card(game) {
  const about = make("span", { className: "small" }, game.about);
  const jobs = [
    button("Edit", () => editSheet(game)),
    button("Share log", () => shareLog(game)),
    button("Save file", () => handOver(game, "game", firmware("game_file", game), false)),
    button("Delete", () => remove(game), "danger"),
  ];
  for (const job of jobs) job.ariaLabel = `${job.textContent}: ${game.name}`;
  const name = playButton(game, "play", make("strong", {}, game.name), about);
  return make("li", {}, name, make("div", { className: "jobs" }, ...jobs));
}

/** Short of room, the last word gets a line of its own, since it tells Guard 1 from Guard 2. @param {Game} game */
function tab(game) {
  const split = game.name.lastIndexOf(" ");
  const last = make("span", {}, game.name.slice(split + 1));
  return playButton(game, "", ...(split < 0 ? [] : [make("span", {}, game.name.slice(0, split)), " "]), last);
}

async function list() {
  const games = await allGames();
  byId("names").replaceChildren(...games.map(tab));
  byId("names").querySelector('[aria-current="true"]')?.scrollIntoView({ inline: "nearest" });
  byId("cards").replaceChildren(...games.map(card));
  panel.classList.toggle("empty", !games.length);
  return games;
}

export async function showCharacters() {
  await allAnswered(); // or the panel would cover the question
  await list();
  if (!panel.open) panel.showModal();
}

export async function lastPlayed() {
  const games = await allGames();
  return games.find((game) => game.id === localStorage.getItem(LAST_PLAYED)) ?? games[0];
}

export function wireCharacters() {
  watcher.addEventListener("changed", async () => {
    list();
    try {
      localStorage.setItem(LAST_PLAYED, playing()?.id ?? "");
    } catch {} // with a full store, the page opens on the first character
  });
  watcher.addEventListener("left", showCharacters);
  // With no character there is nothing behind the panel to go back to.
  panel.onclose = () => panel.classList.contains("empty") && !playing() && showCharacters();
  byId("open-characters").onclick = showCharacters;
  byId("make").onclick = () => edit("New character", {}, ({ name, file }) => add({ name, sheet: file }));
  byId("example").onclick = async () => takeLink(await (await fetch("example.txt")).text());
  onFile("bring-back", "game-file", bringBack);
}
