// Working offline, new releases, and what the browser does and does not promise.
//
// worker.js keeps each release in a cache of its own, and serves the oldest. So a new release
// waits, even through a restart of the browser, until the player takes it here.

import { button, show } from "./screen.js";
import { html, nothing } from "./vendor/lit-html.js";

const prefix = `beadbag ${new URL(".", location.href)} `;
let known = { releases: 0, tried: false, persisted: true };

/** The caches of whole releases, oldest first. */
async function releases() {
  const whole = [];
  for (const cacheName of await caches.keys()) {
    if (cacheName.startsWith(prefix) && (await caches.match("./", { cacheName }))) whole.push(cacheName);
  }
  return whole;
}

export const updateWaits = () => known.releases > 1;

export async function update() {
  for (const old of (await releases()).slice(0, -1)) await caches.delete(old);
  location.reload();
}

/** @param {ServiceWorker | null | undefined} worker */
const settled = (worker) =>
  new Promise((resolve) => {
    if (worker) worker.onstatechange = resolve;
    else resolve(null);
  });

export async function goOffline() {
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    if (!registration.installing) await registration.update();
    await settled(registration.installing);
  } catch {} // no connection, or no service workers: the notices say what follows from that
  const kept = isSecureContext ? await releases().catch(() => []) : [];
  known = { releases: kept.length, tried: true, persisted: Boolean(await navigator.storage?.persisted?.()) };
  show();
}

/** @param {string} title @param {string} text */
const notice = (title, text) => html`<p class="notice"><strong>${title}</strong> ${text}</p>`;

export const updateNotice = () =>
  updateWaits()
    ? html`<div class="notice good"><p><strong>A new release is ready.</strong> It keeps every game.</p>
        ${button("Update now", update)}</div>`
    : nothing;

/** Only Safari on an iPhone or an iPad has `standalone`. It is true in the home screen's copy. */
function keepingNotice() {
  if (navigator.standalone === false) {
    return notice(
      "Safari clears your games after a week without a visit.",
      "To keep them, add this page to your home screen. That copy starts empty: back up here first, and open the file there.",
    );
  }
  if (known.persisted || navigator.standalone) return nothing;
  return notice(
    "This browser may clear your games",
    "when it is short of room. Add this page to your home screen, and back up now and then.",
  );
}

function offlineNotice() {
  if (known.releases) return html`<p class="small">Ready to play offline.</p>`;
  if (!isSecureContext) {
    return notice(
      "This page will not open offline,",
      "because its address is not https. Keep the tab open, or use an https address.",
    );
  }
  if (!known.tried) return nothing;
  return notice(
    "This page will not open offline yet.",
    "Load it again with a connection, outside private browsing.",
  );
}

export const browserNotices = () => [keepingNotice(), offlineNotice()];
