// The firmware, running on MicroPython. Only text passes either way, so neither side holds on to
// the other's objects.

import { Trouble } from "./trouble.js";
import { loadMicroPython } from "./vendor/micropython.js";

/** @type {(request: string) => string} */
let answer;

/** @param {ArrayLike<number>} bytes */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export async function loadFirmware() {
  const [python, sources] = await Promise.all([
    loadMicroPython({ url: "vendor/micropython.wasm", heapsize: 8 << 20, pystack: 16 << 10 }),
    fetch("firmware.json").then((response) => response.json()),
  ]);
  for (const [name, source] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${name.slice(0, name.lastIndexOf("/"))}`);
    python.FS.writeFile(`/lib/${name}`, source);
  }
  python.registerJsModule("from_page", {
    now: () => String(Math.floor(performance.now())), // a whole number would be cut to 32 bits on the way
    random: (/** @type {number} */ count) => hex(crypto.getRandomValues(new Uint8Array(count))),
  });
  ({ answer } = python.pyimport("beadbag_phone.jobs"));
}

/** @param {unknown[]} request the job's module and name, the id of its game or null, and its details */
export function request(...request) {
  const { result, trouble } = JSON.parse(answer(JSON.stringify(request)));
  if (trouble) throw new Trouble(trouble.title, trouble.text);
  return result;
}

/**
 * A job that needs no open game. games.js has those that do.
 * @template {keyof Jobs} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>} details
 * @returns {ReturnType<Jobs[Job]>}
 */
export const firmware = (job, ...details) => request(job, null, ...details);
