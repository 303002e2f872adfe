// Every change to a game: the firmware makes it, the browser saves it, and only then is it shown.

import { applyEdits } from "./drafts.js";
import { firmware, hex, request } from "./firmware.js";
import { unshownDuring } from "./screen.js";
import { deleteGame, saveGames, storedGames } from "./storage.js";

/** As they are on the disk. @type {Map<string, Game>} */
const games = new Map();
/** What the firmware has said of each game that it has open, since that game last changed. */
/** @type {Map<string, Map<string, unknown>>} */
const views = new Map();
/** @type {Promise<unknown>} */
let lastTask = Promise.resolve();

export const allGames = () => [...games.values()].sort((one, other) => one.added - other.added);
/** @param {string} id */
export const hasGame = (id) => games.has(id);
/** @param {string} id */
export const gameOf = (id) => /** @type {Game} */ (games.get(id));
/** @param {string} name */
export const gamesCalled = (name) => allGames().filter((game) => game.status.name === name);

/**
 * Changes take turns, so a tap during a save waits and is not lost.
 * @template Result
 * @param {() => Promise<Result>} task
 */
export function inTurn(task) {
  const done = lastTask.then(() => unshownDuring(task));
  lastTask = done.catch(() => {});
  return done;
}

/** @param {string} id */
function opened(id) {
  if (!views.has(id)) {
    firmware("games.open_game", id, games.get(id)?.journal ?? null);
    views.set(id, new Map());
  }
  return /** @type {Map<string, unknown>} */ (views.get(id));
}

/** @param {string[]} ids */
function close(ids) {
  firmware("games.close_games", ...ids);
  for (const id of ids) views.delete(id);
}

/**
 * Asks the firmware about a game.
 * @template {keyof Views} View
 * @param {View} job @param {string} id @param {Parameters<Views[View]>} details
 * @returns {ReturnType<Views[View]>}
 */
export function view(job, id, ...details) {
  const [known, question] = [opened(id), JSON.stringify([job, details])];
  if (!known.has(question)) known.set(question, request(job, id, ...details));
  return /** @type {ReturnType<Views[View]>} */ (known.get(question));
}

/** Whether `view` has its answer already. @param {keyof Views} job @param {string} id */
export const isAtHand = (job, id) => Boolean(views.get(id)?.has(JSON.stringify([job, []])));

/** @param {Change[]} changes */
async function save(changes, meanwhile = () => {}) {
  for (const game of changes.length ? await saveGames(changes, meanwhile) : []) games.set(game.id, game);
}

/** @param {Partial<Game>} parts @returns {Game} */
const newGame = (parts, place = 0) =>
  /** @type {Game} */ ({
    added: Date.now() + place / 1000,
    revision: 0,
    pages: 0,
    night: "",
    atTable: false,
    backedUp: true, // there is no play to lose yet
    played: Date.now(),
    ...parts,
  });

/** @param {string} id @param {Partial<Game> | undefined} parts @param {number} place @returns {Change[]} */
function changesTo(id, parts, place) {
  const [before, unsaved] = [games.get(id), firmware("games.unsaved", id)];
  if (!unsaved && !parts) return [];
  const game = before ? { ...before, ...parts } : newGame({ id, ...parts }, place);
  if (before && (unsaved || parts?.sheet)) Object.assign(game, { backedUp: false, played: Date.now() });
  if (!unsaved) return [{ game, anew: false }];
  const { journal, status, cleared } = unsaved;
  const records = [...(before && !cleared ? before.journal.records : []), ...journal.records];
  return [{ game: { ...game, status, journal: { ...journal, records } }, anew: cleared }];
}

/**
 * Runs the firmware's actions on some games, and saves them together. `work` is called for each
 * game, and may give other parts of it to change. What a refused action left is saved too, since a
 * wrong button code is an entry.
 * @param {string[]} ids
 * @param {(act: Act, id: string) => Partial<Game> | undefined | void} work
 * @param {() => void} prepare asks for views during the save, so that they are ready when it ends
 */
export const change = (ids, work, prepare = () => {}) =>
  inTurn(async () => {
    /** @type {Change[]} */
    const changes = [];
    const refusals = [];
    try {
      for (const [place, id] of ids.entries()) {
        opened(id).clear();
        let parts;
        try {
          parts = work((job, ...details) => request(job, id, ...details), id) ?? undefined;
        } catch (error) {
          if (!games.has(id)) throw error;
          refusals.push(error);
        }
        changes.push(...changesTo(id, parts, place));
      }
      await save(changes, prepare);
    } catch (error) {
      close(ids);
      throw error;
    }
    if (refusals.length) throw refusals[0];
  });

/** @param {string} id @param {Table} sheet */
export const changeSheet = (id, sheet) =>
  change([id], (act) => {
    act("sheets.take_sheet", sheet);
    return { sheet };
  });

/** Gives their ids. @param {Table[]} sheets @param {boolean} atTable */
export async function addGames(sheets, atTable = false) {
  const newId = () => hex(new Uint8Array(crypto.getRandomValues(new Uint32Array(2)).buffer));
  const ids = sheets.map(newId);
  await change(ids, (act, id) => {
    const sheet = sheets[ids.indexOf(id)];
    act("sheets.take_sheet", sheet);
    return { sheet, atTable };
  });
  navigator.storage?.persist?.();
  return ids;
}

/** Puts whole games in, each in place of any with its id. @param {(Partial<Game> & {id: string})[]} whole */
export const putGames = (whole) =>
  inTurn(async () => {
    const over = (/** @type {(typeof whole)[0]} */ parts, /** @type {number} */ place) => ({
      game: { ...(games.get(parts.id) ?? newGame({}, place)), ...parts },
      anew: true,
    });
    await save(whole.map(over));
    close(whole.map(({ id }) => id));
  });

/** Those that have not changed since. @param {Game[]} inTheFile */
export const noteBackup = (inTheFile) =>
  inTurn(() => {
    const same = inTheFile.filter((game) => games.get(game.id) === game && !game.backedUp);
    return save(same.map((game) => ({ game: { ...game, backedUp: true }, anew: false })));
  });

/** @param {string} id */
export const removeGame = (id) =>
  inTurn(async () => {
    await deleteGame(id);
    games.delete(id);
    close([id]);
  });

/** @param {{id: string, sheet: string, memory: string}} released */
export function fromRelease({ id, sheet: file, memory }) {
  const { journal, status, edits } = firmware("released.convert", file, memory);
  return { id, journal, status, sheet: applyEdits(JSON.parse(file).sheet, edits) };
}

/** Gives the names of any that cannot be read. Those stay on the disk as they are. */
export async function loadGames() {
  const unreadable = [];
  for (const stored of await storedGames()) {
    if ("journal" in stored) {
      games.set(stored.id, stored);
      continue;
    }
    const { added, revision } = stored;
    let game;
    try {
      game = newGame({ ...fromRelease(stored), added, revision, backedUp: false, played: 0 });
    } catch {
      unreadable.push(stored.name);
    }
    if (game) await save([{ game, anew: true }]);
  }
  return unreadable;
}
