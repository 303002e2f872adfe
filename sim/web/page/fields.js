// One control for each kind of field. The firmware gives their names, choices and limits.

import { plain, read, write } from "./drafts.js";
import { stepper } from "./options.js";
import { afterShowing, button } from "./screen.js";
import { html, nothing } from "./vendor/lit-html.js";

/** @typedef {(field: Field, form: Form, path: Path) => unknown} Control */

/** Phones put hard spaces and loose accents into what is typed. @param {string} text */
const tidied = (text) => text.normalize("NFC").replace(/\s+/g, " ").trim() || undefined;
/** What is not a whole number goes in as it was typed, for the validator to name. @param {string} text */
const whole = (text) => (/^\s*-?\d{1,9}\s*$/.test(text) ? Number(text) : tidied(text));
/** @param {string} text */
const wholes = (text) =>
  tidied(text)
    ?.split(/[\s,]+/)
    .filter(Boolean)
    .map(whole);
/** @param {Path} path */
const idOf = (path) => `field-${path.map(plain).join(".")}`;

/** The validator's words go on from the field's name. @param {Form} form @param {Path} path */
const faultNotes = (form, path, name = "This") =>
  form.faultsAt(path).map(({ why }) => {
    const said = /^(is|has|should|needs|names|would|goes) /.test(why) ? `${name} ${why}` : why;
    return html`<p class="fault">${said[0].toUpperCase() + said.slice(1).replace(/should be some text, not ""/, "is missing")}</p>`;
  });

/** @param {Field} field @param {Form} form @param {Path} path @param {unknown} control */
const labelled = ({ label, hint }, form, path, control, wide = false) =>
  html`<div class="field ${wide ? "wide" : ""}"><label for=${idOf(path)}>${label}</label>${control}
    ${faultNotes(form, path, label)}${hint ? html`<p class="small">${hint}</p>` : nothing}</div>`;

/**
 * The box shows what was typed, letter for letter, for as long as that is what the draft holds.
 * @param {Field} field @param {Form} form @param {Path} path @param {(text: string) => unknown} understood
 */
function box(field, form, path, understood) {
  const [id, value, { typed }] = [idOf(path), read(form.draft.table, path), form.draft];
  const stands = id in typed && JSON.stringify(understood(typed[id])) === JSON.stringify(value);
  const take = (/** @type {Typing} */ { target }) => {
    typed[id] = target.value;
    form.set(path, understood(target.value));
  };
  return html`<input id=${id} .value=${stands ? typed[id] : [value ?? ""].flat().join(", ")} @input=${take}
    placeholder=${usualOf(field, form)} inputmode=${field.kind === "number" ? "numeric" : "text"}
    autocomplete="off" spellcheck="false" aria-invalid=${form.faultsAt(path, true).length > 0}>`;
}

/** What stands if it is left empty. @param {Field} field @param {Form} form */
function usualOf({ usual, sumOf }, form) {
  const terms = (sumOf ?? []).map((path) => read(form.draft.table, path));
  return terms.length && terms.every(Number.isInteger) ? `${terms.reduce((sum, term) => sum + term)}` : usual;
}

/** @type {Control} */
const text = (field, form, path) => labelled(field, form, path, box(field, form, path, tidied), true);
/** @type {Control} */
const numbers = (field, form, path) => labelled(field, form, path, box(field, form, path, wholes), true);

/** @type {Control} */
function number(field, form, path) {
  /** Below its lowest it is empty, unless empty stands for a number. @param {number} by */
  const step = (by) => {
    const usual = Number.parseInt(usualOf(field, form), 10);
    const given = Number.parseInt(read(form.draft.table, path), 10);
    const next = (Number.isNaN(given) ? usual || 0 : given) + by;
    const empty = next < field.low && by < 0 && Number.isNaN(usual);
    form.set(path, empty ? undefined : Math.max(field.low, Math.min(field.high, next)));
  };
  return labelled(field, form, path, stepper(field.label, box(field, form, path, whole), step));
}

/** @type {Control} */
function choice(field, form, path) {
  const given = read(form.draft.table, path);
  const choices = [...field.choices];
  if (!choices.some(([, label]) => label === field.usual)) choices.unshift([undefined, field.usual]);
  const isGiven = (/** @type {Field["choices"][0]} */ [value, label]) =>
    given === undefined ? label === field.usual : plain(value) === plain(given);
  if (!choices.some(isGiven)) choices.push([given, `${given}`]);
  const take = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    const [value, label] = choices[target.selectedIndex];
    form.set(path, label === field.usual ? undefined : value);
  };
  const options = choices.map((each) => html`<option .selected=${isGiven(each)}>${each[1]}</option>`);
  return labelled(field, form, path, html`<select id=${idOf(path)} @change=${take}>${options}</select>`);
}

/** There is always one empty box more, until the list is full. @type {Control} */
function texts(field, form, path) {
  const count = Math.min(field.high, (read(form.draft.table, path)?.length ?? 0) + 1);
  const row = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    text({ ...field, label: `${field.label} ${at + 1}` }, form, [...path, at]);
  return [Array.from({ length: count }, row), faultNotes(form, path)];
}

/** The fields that each item has had in sight, so that none moves while it is being filled in. */
/** @type {WeakMap<Table, string[]>} */
const inSight = new WeakMap();

/** An item shows the fields that it uses. The rest are under "More". @type {Control} */
function item(field, form, path) {
  const values = read(form.draft.table, path);
  if (!inSight.has(values)) inSight.set(values, ["name", ...Object.keys(values).map(plain)]);
  const isShown = (/** @type {Field} */ part) => inSight.get(values)?.includes(plain(part.path[0]));
  const controls = (/** @type {Field[]} */ parts) => parts.map((part) => fieldFor(part, form, path));
  const others = field.fields.filter((part) => !isShown(part));
  return html`<details class="item"><summary>${read(values, ["name"]) ?? "No name yet"}</summary>
    ${controls(field.fields.filter(isShown))}${faultNotes(form, path)}
    ${others.length ? html`<details class="more"><summary>More</summary>${controls(others)}</details>` : nothing}
    ${button("Remove", () => form.set(path, undefined), "quiet danger")}</details>`;
}

/** @type {Control} */
function list(field, form, path) {
  /** @type {Table[]} */
  const items = read(form.draft.table, path) ?? [];
  /** @param {Field["starts"][0]} start */
  const add = ({ values, shown }) => {
    const [added, place] = [structuredClone(values), [...path, items.length]];
    inSight.set(added, [...shown, ...Object.keys(values)]);
    form.set(place, added);
    afterShowing(() => {
      const name = document.getElementById(idOf([...place, "name"]));
      name?.closest("details")?.setAttribute("open", "");
      name?.focus();
    });
  };
  const adders = field.starts.map((start) => button(`+ ${start.label}`, () => add(start)));
  return html`${items.map((_, at) => item(field, form, [...path, at]))}${faultNotes(form, path)}
    <div class="words">${items.length < field.high ? adders : nothing}</div>`;
}

/**
 * Values by name: the usual ones, and the player's own. A name is in the draft from its first letter.
 * @type {Control}
 */
function named(field, form, path) {
  const { table } = form.draft;
  const usual = field.fields.map((part) => plain(part.path[0]));
  const own = Object.keys(read(table, path) ?? {}).filter((name) => !usual.includes(plain(name)));
  return [
    field.fields.map((part) => fieldFor(part, form, path)),
    [...own, ""].map((name, at) => ownRow(field, form, path, name, at)),
    faultNotes(form, path),
  ];
}

/** @param {Field} field @param {Form} form @param {Path} path @param {string} name @param {number} at */
function ownRow(field, form, path, name, at) {
  const { table, typed } = form.draft;
  const id = idOf([...path, "own", at]);
  const rename = (/** @type {Typing} */ { target }) => {
    typed[id] = target.value;
    let next = target.value.normalize("NFC").trim();
    const rows = Object.entries(read(table, path) ?? {});
    // On the way to "Lawspeaking", "Law" must not take the place of that ability.
    const taken = [
      ...rows.map(([key]) => key).filter((key) => key !== name),
      ...field.fields.map((part) => part.path[0]),
    ];
    if (taken.some((key) => plain(key) === plain(next))) next += "…";
    const renamed = name
      ? rows.map(([key, value]) => [key === name ? next : key, value])
      : [...rows, [next, field.first]];
    const kept = renamed.filter(([key]) => key);
    write(table, path, kept.length ? Object.fromEntries(kept) : undefined);
    form.changed();
  };
  /** @type {Form} */
  const keepingRow = { ...form, set: (place, value) => form.set(place, value ?? "") };
  const stands = typed[id]?.normalize("NFC").trim() === name.replace(/…$/, "");
  return html`<div class="own"><input id=${id} aria-label=${field.label} placeholder=${field.label} autocomplete="off"
      .value=${stands ? typed[id] : name} @input=${rename}>
    ${name ? fieldFor({ ...field.each, path: [name], label: name }, keepingRow, path) : nothing}</div>`;
}

const KINDS = { text, number, numbers, choice, texts, list, named };

/** @type {Control} */
export const fieldFor = (field, form, within) => KINDS[field.kind](field, form, [...within, ...field.path]);
