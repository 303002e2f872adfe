// The start: load the firmware and the games, go home, and take in a link if the page came by one.

import { applySettings } from "./comfort.js";
import { reopenDraft } from "./editor.js";
import { loadFirmware } from "./firmware.js";
import { loadGames } from "./games.js";
import { turnTo } from "./home.js";
import { takeLink } from "./links.js";
import { goOffline, update, updateWaits } from "./offline.js";
import { deadEnd, report, takeFromAddress } from "./screen.js";
import { beTheOnlyTab } from "./tabs.js";
import { watchTouches } from "./touch.js";
import { Trouble } from "./trouble.js";

async function followLink() {
  const link = takeFromAddress();
  if (link) await takeLink(link).catch(report);
}

/** @param {unknown} error */
function cannotStart(error) {
  const usual = `The first visit needs a connection, and a browser from 2023 or later.\n\n${error}`;
  const { title, message } = error instanceof Trouble ? error : new Trouble("Could not start", usual);
  if (updateWaits()) deadEnd(title, message, "Update and try again", update);
  else deadEnd(title, message, "Try again", () => location.reload());
}

/** A Trouble is told to the player, and is no fault for the console. @param {Event} event @param {unknown} error */
function caught(event, error) {
  if (error instanceof Trouble) event.preventDefault();
  report(error);
}

addEventListener("unhandledrejection", (event) => caught(event, event.reason));
addEventListener("error", (event) => caught(event, event.error));
watchTouches();
try {
  await Promise.all([beTheOnlyTab(), loadFirmware()]);
  const unreadable = await loadGames();
  turnTo();
  reopenDraft();
  applySettings();
  goOffline();
  if (unreadable.length) {
    report(
      new Trouble("A damaged game", `This cannot be read, and is left as it is: ${unreadable.join(", ")}.`),
    );
  }
  addEventListener("hashchange", followLink);
  await followLink();
} catch (error) {
  await goOffline();
  cannotStart(error);
}
