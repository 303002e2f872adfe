// One tab plays at a time. Where there are no locks, storage.js still refuses a second tab's save.

import { deadEnd } from "./screen.js";

const LOCK = "beadbag";
const PATIENCE_MS = 700; // after a reload, the page before may take a moment to let go

async function takeOver() {
  await navigator.locks.request(LOCK, { steal: true }, () => {});
  location.reload();
}

/** Done when this tab may play. If another tab takes over, this one goes dark. */
export function beTheOnlyTab() {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve(null);
    const hold = () => {
      resolve(null);
      return new Promise(() => {});
    };
    /** @param {unknown} error */
    const lost = (error) => {
      // A browser that may keep no data gives no locks either, and storage.js says so.
      if (error instanceof DOMException && error.name === "SecurityError") return resolve(null);
      const why = "beadbag plays in one tab at a time, so that no result is drawn twice.";
      deadEnd("Open in another tab", why, "Play here", takeOver);
    };
    navigator.locks
      .request(LOCK, { ifAvailable: true }, (lock) => lock && hold())
      .then(() => navigator.locks.request(LOCK, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold))
      .catch(lost);
  });
}
