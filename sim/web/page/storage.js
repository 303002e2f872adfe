// The games, in IndexedDB. It is the one store that says when a write has reached the disk.
//
// A game holds its newest records. Older ones move out into pages, which never change, so a save
// takes no longer when the history is long.

import { Trouble } from "./trouble.js";

const PAGE = 64; // records
/** @type {IDBDatabase | null} */
let database = null;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("beadbag", 2);
    request.onupgradeneeded = ({ oldVersion }) => {
      if (!oldVersion) request.result.createObjectStore("games", { keyPath: "id" });
      request.result.createObjectStore("pages");
    };
    request.onblocked = () =>
      reject(new Trouble("Open in another tab", "An older beadbag is open there. Close it first.", true));
    resultOf(request).then((opened) => {
      opened.onversionchange = () => opened.close();
      resolve(opened);
    }, reject);
  });

/**
 * Done only when the work is on the disk. Safari drops the connection while the page is in the
 * background, so a failure gets one more try on a new one.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore, pages: IDBObjectStore) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function transact(mode, work, triesLeft = 2) {
  try {
    database ??= await connect();
    const both = database.transaction(["games", "pages"], mode, { durability: "strict" });
    const ended = new Promise((resolve) => {
      both.oncomplete = both.onabort = ({ type }) => resolve(type);
    });
    const result = await work(both.objectStore("games"), both.objectStore("pages")).catch((error) => {
      if (!both.error) both.abort();
      throw error;
    });
    if ((await ended) !== "complete") throw both.error;
    return result;
  } catch (error) {
    if (error instanceof Trouble) throw error;
    database?.close();
    database = null;
    if (triesLeft > 1) return transact(mode, work, triesLeft - 1);
    const remedy =
      error instanceof DOMException && error.name === "QuotaExceededError"
        ? "Free some room on the phone, and try again."
        : "Reload the page. If that does not help, allow it to keep site data, and leave private browsing.";
    throw mode === "readonly"
      ? new Trouble("The games cannot be read", remedy, true)
      : new Trouble("Not saved", `The browser could not save that, so it did not happen. ${remedy}`, true);
  }
}

/** @param {string} id */
const pagesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** @returns {Promise<(Game | ReleasedGame)[]>} */
export const storedGames = () => transact("readonly", (games) => resultOf(games.getAll()));

/** Its journal with every record. @param {Game} game @returns {Promise<Journal>} */
export async function wholeJournal({ id, journal }) {
  const pages = await transact("readonly", (_, pages) => resultOf(pages.getAll(pagesOf(id))));
  return { ...journal, records: [...pages.flat(), ...journal.records] };
}

/** The game as it will be stored, and the pages that it sheds. @param {Change} change */
function paged({ game, anew }) {
  const { records } = game.journal;
  const count = Math.max(0, Math.floor(records.length / PAGE) - 1);
  const shed = Array.from({ length: count }, (_, at) => records.slice(at * PAGE, (at + 1) * PAGE));
  const journal = { ...game.journal, records: records.slice(count * PAGE) };
  const pages = (anew ? 0 : game.pages) + count;
  return { anew, shed, game: { ...game, journal, pages, revision: game.revision + 1, mark: Math.random() } };
}

/**
 * Saves all of these or none. It is refused if a stored game is not the one that was read, which
 * keeps two tabs apart even where the browser has no locks.
 * @param {Change[]} changes
 * @param {() => void} meanwhile what to do while the disk is at work
 * @returns {Promise<Game[]>}
 */
export function saveGames(changes, meanwhile) {
  const saves = changes.map(paged);
  return transact("readwrite", async (games, pages) => {
    const before = saves.map(({ game }) => games.get(game.id));
    for (const { game, shed, anew } of saves) {
      if (anew) pages.delete(pagesOf(game.id));
      for (const [at, page] of shed.entries()) pages.put(page, [game.id, game.pages - shed.length + at]);
      games.put(game);
    }
    await resultOf(before[before.length - 1]); // requests are answered in order
    for (const [at, { result: stored }] of before.entries()) {
      const { revision, mark } = saves[at].game;
      // With its own mark there, the first try was saved after all.
      if ((stored?.revision ?? 0) + 1 === revision || stored?.mark === mark) continue;
      throw new Trouble(
        "Played in another tab",
        "This game has moved on there, so nothing was done here.",
        true,
      );
    }
    games.transaction.commit();
    queueMicrotask(meanwhile); // apart, so that a fault in it cannot pass for a failed save
    return saves.map(({ game }) => game);
  });
}

/** @param {string} id */
export const deleteGame = (id) =>
  transact("readwrite", async (games, pages) => {
    games.delete(id);
    pages.delete(pagesOf(id));
  });

/** Small things that no game depends on. @param {string} name @returns {Table[string]} */
export function recalled(name) {
  try {
    return JSON.parse(localStorage.getItem(`beadbag.${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`beadbag.${name}`, JSON.stringify(value));
  } catch {} // with a full store it lasts until the page is closed
}

/** That page kept the id as it was, and not as JSON. */
export function playedInTheSecondRelease() {
  try {
    return localStorage.getItem("beadbag.playing") ?? "";
  } catch {
    return "";
  }
}
