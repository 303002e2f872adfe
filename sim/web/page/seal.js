// The seal, and the Storyteller's code. It is the same six presses as on a device.

import { change, gameOf } from "./games.js";
import { dots } from "./options.js";
import { ask, button, closePanels, openPanel, show } from "./screen.js";
import { Trouble } from "./trouble.js";
import { html } from "./vendor/lit-html.js";

const PRESSES = 6;
const BUTTONS = ["up", "down", "pull"];

/** @param {string} title @param {(code: string[]) => unknown} then */
export function withCode(title, then) {
  /** @type {string[]} */
  const code = [];
  const press = (/** @type {string} */ name) => () => {
    if (code.push(name) < PRESSES) return show();
    closePanels();
    return then(code);
  };
  closePanels();
  openPanel(
    title,
    () => html`<div class="code"><p class="small" aria-live="polite">${code.length} of ${PRESSES} presses</p>
    ${dots(code.length, code.length, PRESSES)}
    <div class="words">${BUTTONS.map((name) => button(name.toUpperCase(), press(name), "again"))}</div></div>`,
  );
}

/** @param {string} id */
const seal = (id) =>
  withCode("Choose a code", (code) =>
    withCode("The same code again", async (again) => {
      if (`${code}` !== `${again}`) throw new Trouble("Not sealed", "The two codes differ.");
      await change([id], (act) => void act("acting.seal", code));
      const { seal } = gameOf(id).status;
      await ask(
        `Sealed: ${seal}`,
        "Write this seal code down. It stands beside the name until the seal is opened or broken.",
        ["OK"],
      );
    }),
  );

/** @param {string} id */
async function breakSeal(id) {
  const why =
    "The game is kept. BROKEN stands in the seal code's place until it is sealed again, and the audit counts that as a fault.";
  if ((await ask("Break the seal?", why, ["Break it", "Cancel"])) !== "Break it") return;
  closePanels();
  await change([id], (act) => void act("acting.unseal", null));
}

/** @param {string} id */
export function openSeal(id) {
  const { sealed, seal: code } = gameOf(id).status;
  const unseal = () =>
    withCode("The Storyteller's code", (code) => change([id], (act) => void act("acting.unseal", code)));
  const said = sealed
    ? "The sheet is fixed, and the history cannot be cleared. Play goes on as usual."
    : `${code ? "The seal is broken. " : ""}The Storyteller seals a game with a secret code. The sheet is then fixed, and a seal code is always in sight.`;
  const choices = sealed
    ? [button("Open the seal", unseal, "main"), button("Break the seal", () => breakSeal(id), "danger")]
    : button("Seal it", () => seal(id), "main");
  openPanel(
    sealed ? `Sealed: ${code}` : "The seal",
    () => html`<p class="question">${said}</p><div class="choices">${choices}</div>`,
  );
}
