// The form. It holds a draft of a sheet, which outlasts a reload, and shows what is wrong with it.

import { plain, write } from "./drafts.js";
import { fieldFor } from "./fields.js";
import { firmware } from "./firmware.js";
import { addGames, changeSheet, gameOf, hasGame, view } from "./games.js";
import { TABLE, turnTo } from "./home.js";
import { afterShowing, ask, button, close, onTop, open, page, show } from "./screen.js";
import { recalled, remember } from "./storage.js";
import { Trouble } from "./trouble.js";
import { html, nothing } from "./vendor/lit-html.js";

/** The one that has changes, if any does. @type {Draft | null} */
let unsaved = recalled("draft");

/** @param {Draft | null} draft */
function keep(draft) {
  unsaved = draft;
  remember("draft", draft);
}

/** @param {Draft} draft */
const sheetOf = ({ npc, table }) => (npc ? firmware("npcs.sheet_for", table) : table);
/** @param {Draft} draft */
const changesIn = ({ before, table }) => firmware("sheets.differences", before, table).join("\n");

/** @param {Draft} draft @param {Layer} layer */
async function save(draft, layer) {
  const sheet = sheetOf(draft);
  if (!hasGame(draft.id)) {
    const [id] = await addGames([sheet], draft.npc);
    keep(null);
    return turnTo(draft.npc ? TABLE : id);
  }
  // An award or a link may have changed the sheet while the draft waited.
  const lost = firmware("sheets.differences", draft.before, gameOf(draft.id).sheet).join("\n");
  const why = `Saving takes back what was changed since you began:\n\n${lost}`;
  if (lost && (await ask("The sheet has changed", why, ["Save", "Cancel"])) !== "Save") return;
  if (gameOf(draft.id).status.sealed && view("sheets.changes_play", draft.id, sheet)) {
    const free = "Only the tribe, the totem, experience, Renown and a Gift's level can change";
    throw new Trouble("Sealed", `${free} until the Storyteller opens the seal.`);
  }
  await changeSheet(draft.id, sheet);
  keep(null);
  close(layer);
}

/** @param {Draft} draft */
function openForm(draft) {
  const sections = firmware(draft.npc ? "npcs.sections" : "form.sections");
  /** They are shown from the first try to save, and each goes as it is mended. @type {Fault[] | null} */
  let faults = null;
  const check = () => {
    faults = firmware(draft.npc ? "npcs.faults" : "sheets.faults", draft.table);
  };
  /** @type {Form} */
  const form = {
    draft,
    set(path, value) {
      write(draft.table, path, value);
      form.changed();
    },
    changed() {
      keep(draft);
      if (faults) check();
      show();
    },
    faultsAt: (path, within = false) =>
      (faults ?? []).filter(
        (fault) =>
          (within || fault.path.length === path.length) &&
          path.every((step, at) => plain(step) === plain(fault.path[at])),
      ),
  };
  let saving = false;
  const submit = async () => {
    check();
    if (faults?.length) return afterShowing(showFirstFault);
    if (saving) return;
    saving = true;
    await save(draft, layer).finally(() => {
      saving = false;
    });
  };
  const leave = async () => {
    const changes = changesIn(draft);
    if (
      changes &&
      (await ask("Leave the form?", `This is not saved:\n\n${changes}`, ["Leave", "Stay"])) !== "Leave"
    )
      return;
    keep(null);
    close(layer);
  };
  const section = (/** @type {Section} */ { title, hint, fields }, /** @type {number} */ at) =>
    html`<details class="section" ?open=${!at}><summary>${title}</summary>
      ${hint ? html`<p class="small">${hint}</p>` : nothing}${fields.map((field) => fieldFor(field, form, []))}</details>`;
  const footer = () =>
    html`<footer class="column">${faults?.length ? html`<p class="fault" role="alert">${faultCount(faults)}</p>` : nothing}
      <div class="choices pairs">${button("Cancel", leave)}${button("Save", submit, "main")}</div></footer>`;
  /** @type {Layer} */
  const layer = { view: () => page(draft.title, sections.map(section), footer()), back: leave };
  open(layer);
}

/** @param {Fault[]} faults */
const faultCount = (faults) =>
  faults.length > 1 ? `${faults.length} things need mending.` : faults[0].whole;

function showFirstFault() {
  const fault = onTop("main .fault");
  for (let fold = fault?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
    fold.open = true;
  fault?.scrollIntoView({ block: "center" });
}

/** @param {string} title @param {string} id "" for a new character @param {Table} before */
async function begin(title, id, before, npc = false) {
  if (unsaved && changesIn(unsaved)) {
    if (unsaved.id === id && unsaved.npc === npc) return openForm(unsaved);
    const why = `“${unsaved.title}” has changes that are not saved:\n\n${changesIn(unsaved)}`;
    if ((await ask("Another form is half filled", why, ["Drop them", "Go on with it"])) !== "Drop them")
      return openForm(unsaved);
    keep(null);
  }
  openForm({ title, id, npc, before, table: structuredClone(before), typed: {} });
}

export const newCharacter = () => begin("New character", "", {});
export const newNpc = () => begin("New NPC", "", {}, true);
/** @param {Game} game */
export const editCharacter = ({ status, id, sheet }) => begin(`Edit ${status.name}`, id, sheet);
export const reopenDraft = () => unsaved && changesIn(unsaved) && openForm(unsaved);

export const draftNotice = () =>
  unsaved
    ? html`<div class="notice"><p><strong>A form is half filled:</strong> ${unsaved.title}.</p>
        ${button("Go on with it", () => unsaved && openForm(unsaved))}</div>`
    : nothing;
