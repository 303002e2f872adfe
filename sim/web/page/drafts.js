// Reading and changing a sheet's table. Its order and its own spelling of each key are kept.

/** The other spellings that the validator takes. A test holds this to the validator's own list. */
const SAME = new Map([
  ["willpower", "will"],
  ["colors", "colours"],
  ["color", "colour"],
  ["speciality", "specialty"],
  ["armor", "armour"],
  ["honour", "honor"],
]);

/** @param {unknown} name */
export function plain(name) {
  const words = `${name}`
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "-");
  return SAME.get(words) ?? words;
}

/** @param {Table} table @param {string | number} step */
const spelt = (table, step) =>
  typeof step === "number" ? step : (Object.keys(table).find((key) => plain(key) === plain(step)) ?? step);

/** `rules = "w20"` is short for a table with that preset. @param {Table[string]} part */
const asTable = (part) => (typeof part === "string" ? { preset: part } : (part ?? {}));

/** @param {Table} table @param {Path} path @returns {Table[string]} */
export const read = (table, path) =>
  path.reduce((part, step) => {
    const [holder, key] = [asTable(part), spelt(asTable(part), step)];
    return Object.hasOwn(holder, key) ? holder[key] : undefined;
  }, table);

/**
 * With no value the key goes, and so does a table or a list that it leaves empty.
 * @param {Table} table @param {Path} path @param {unknown} value
 */
export function write(table, [step, ...rest], value) {
  const key = spelt(table, step);
  let kept = value;
  if (rest.length) {
    const part = asTable(read(table, [key]) ?? (typeof rest[0] === "number" ? [] : {}));
    write(part, rest, value);
    kept = Object.keys(part).length || Array.isArray(table) ? part : undefined;
  }
  if (kept !== undefined && kept !== null) table[key] = kept;
  else if (Array.isArray(table)) table.splice(Number(key), 1);
  else delete table[key];
}

/** A copy with these edits made. @param {Table} table @param {Edit[]} edits */
export function applyEdits(table, edits) {
  const copy = structuredClone(table);
  for (const [path, value] of edits) write(copy, path, value);
  return copy;
}

/** A table that the firmware gave back, with its keys in their first order again. */
/** @param {Table[string]} first @param {Table[string]} given @returns {Table[string]} */
export function inOrderOf(first, given) {
  if (Array.isArray(first)) return first.map((item, at) => inOrderOf(item, given[at]));
  if (typeof first !== "object") return given;
  return Object.fromEntries(Object.keys(first).map((key) => [key, inOrderOf(first[key], given[key])]));
}
