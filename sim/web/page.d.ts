// What passes between the page and the Python in beadbag_phone, and what the page stores.

// biome-ignore lint/suspicious/noExplicitAny: a sheet holds whatever its validator takes
type Table = Record<string | number, any>;
type Path = (string | number)[];
type Edit = [place: Path, value: unknown];
type Typing = { target: HTMLInputElement };

/** Only the firmware reads these. All but the salt are in hex. */
interface Journal {
  salt: number;
  setup: string;
  tally: string;
  records: string[];
}

interface Status {
  name: string;
  about: string;
  game: "beads" | "dice";
  sealed: boolean;
  seal: string; // the seal code, BROKEN, or nothing
  form: string;
  points: { code: string; label: string; left: number; most: number }[];
  wounds: { label: string; penalty: number; boxes: string[] };
  effects: { name: string; left: string; does: string; holds: boolean }[];
  frenzy: string;
  moon: string;
  fight: boolean;
  tests: number;
}

interface Kept {
  id: string;
  sheet: Table; // the whole character
  journal: Journal;
  night: string; // the last that a link began
  atTable: boolean;
  played: number;
}

/** In a saved file, with every record. */
interface SavedGame extends Kept {
  newest: string; // the game's own last record, before the copy's seal was broken
}

/** In IndexedDB, with its newest records. The others are in `pages` pages. */
interface Game extends Kept {
  status: Status;
  pages: number;
  added: number;
  backedUp: boolean;
  revision: number; // how many times it has been saved
  mark?: number; // tells one save from another
}

/** As the second release stored it. */
interface ReleasedGame {
  id: string;
  name: string;
  sheet: string;
  memory: string;
  added: number;
  revision: number;
}

interface Change {
  game: Game;
  anew: boolean; // its records replace all that were stored
}

interface Layer {
  view(): unknown;
  panel?: boolean; // it lies over a page, which stays in sight
  steps?(): (() => void)[]; // what Back undoes, one at a time, before it takes the layer off
  back?(): void; // what Back does instead of taking it off
  gone?(): boolean;
  shown?(): void;
  closed?(): void;
  opener?: Element | null;
}

interface Option {
  code: string;
  label: string;
  value: unknown;
  span?: [low: number, high: number];
  choices?: [value: unknown, label: string][];
  note?: string;
  atHand?: boolean;
}

interface Offer {
  key: string;
  label: string;
  note: string;
  draws: boolean;
  asks: Option[];
  refused: boolean;
  current: boolean; // it is so already
}

interface SheetSection {
  kind: string;
  title: string;
  note?: string;
  offers?: Offer[];
  traits?: [name: string, label: string, now: number, own: number, special: boolean][];
}

interface Picked {
  key: string;
  answers: unknown[];
  options: [code: string, value: unknown][];
  toHeal?: boolean;
}

interface Obstacle {
  needsCode?: boolean;
  refusal?: string;
  remedies?: Offer[];
}

/** One that is refused has only its pick, its title, the refusal and the remedies. */
interface Armed {
  pick: Picked;
  title: string;
  refusal?: string;
  remedies: Offer[];
  problem: string;
  verb: string;
  amount: string;
  sum: string;
  chance: string;
  cost: string;
  options: Option[];
}

interface Beads {
  name: string;
  count: number;
  colour: string;
}

interface Result {
  number: number;
  star: boolean;
  title: string;
  headline: string;
  outcome: string;
  verdict: string;
  ring: string[];
  dice: [face: number, worth: number | null][];
  beads: Beads[];
  opposing: Offer[];
}

interface HistoryRow {
  title: string;
  number?: number;
  star?: boolean;
  seal?: string;
  details?: string[];
}

interface Rated {
  trait: string;
  label: string;
  rating: number;
  note: string;
  cost: number | null;
}

interface Field {
  kind: "text" | "number" | "numbers" | "choice" | "texts" | "list" | "named";
  path: Path;
  label: string;
  hint: string;
  usual: string; // what stands if it is left empty
  sumOf?: Path[]; // or else the sum of these
  low: number;
  high: number; // also the most items of a list
  choices: [value: unknown, label: string][];
  fields: Field[];
  starts: { label: string; values: Table; shown: string[] }[];
  each: Field; // for a value that the player names
  first: unknown;
}

interface Section {
  title: string;
  hint: string;
  fields: Field[];
}

interface Fault {
  path: Path;
  why: string;
  whole: string;
}

interface Draft {
  title: string;
  id: string;
  npc: boolean;
  before: Table;
  table: Table;
  typed: Record<string, string>; // what is in each box, letter for letter
}

interface Form {
  draft: Draft;
  set(path: Path, value: unknown): void;
  changed(): void;
  faultsAt(path: Path, within?: boolean): Fault[];
}

/** Each is named by its module and its function. These need no open game. */
interface Jobs {
  "games.open_game"(id: string, journal: Journal | null): null;
  "games.close_games"(...ids: string[]): null;
  "games.unsaved"(id: string): { journal: Journal; cleared: boolean; status: Status } | null;
  "released.convert"(sheet: string, memory: string): { journal: Journal; status: Status; edits: Edit[] };
  "links.read_link"(text: string): string;
  "files.log"(id: string, journal: Journal, now: string): string;
  "files.checksum"(text: string): number;
  "files.copy_for_a_file"(journal: Journal): Journal;
  "files.bring_back"(journal: Journal, hadASeal: boolean): { journal: Journal; status: Status };
  "sheets.faults"(table: Table): Fault[];
  "sheets.name_of"(table: Table): string;
  "sheets.as_typed"(table: Table): Table;
  "sheets.differences"(old: Table, table: Table): string[];
  "form.sections"(): Section[];
  "npcs.sections"(): Section[];
  "npcs.faults"(table: Table): Fault[];
  "npcs.sheet_for"(table: Table): Table;
  "advancing.price"(table: Table, wish: Table): { said: string; cost: number | null; most: number };
  "advancing.buy"(table: Table, wish: Table): Edit[];
  "advancing.award"(table: Table, amounts: Table): Edit[];
}

/** These look at an open game. */
interface Views {
  "layout.sheet"(): SheetSection[];
  "layout.panel"(name: string): SheetSection[];
  "layout.row"(): Offer[];
  "tray.tray"(pick: Picked | null): {
    armed: Armed | null;
    next: Offer[];
    owed: boolean;
    news: string;
    undo: boolean;
  };
  "results.result"(blueOrange: boolean): Result | null;
  "results.bag"(blueOrange: boolean): { ring: string[]; beads: Beads[] };
  "results.history"(records: string[]): HistoryRow[];
  "results.tally"(): [name: string, seen: number, fair: number][];
  "sheets.changes_play"(table: Table): boolean;
  "advancing.whole_character"(table: Table): {
    facts: [string, string][];
    experience: number;
    rank: string[];
    ratings: [title: string, rows: Rated[]][];
    lists: [title: string, pairs: [string, string][]][];
    award: Option[];
    learning: Option[];
  };
}

/** These change one. */
interface Actions {
  "acting.draw"(pick: Picked): null;
  "acting.do"(key: string, answers: unknown[], code: string[] | null): Obstacle | null;
  "acting.initiative"(): number | string;
  "acting.undo"(): null;
  "acting.seal"(code: string[]): null;
  "acting.unseal"(code: string[] | null): null;
  "acting.clear_history"(): null;
  "sheets.take_sheet"(table: Table): null;
  "nights.begin_night"(night: string, moon: string): null;
}

type Act = <Job extends keyof Actions>(
  job: Job,
  ...details: Parameters<Actions[Job]>
) => ReturnType<Actions[Job]>;

interface Navigator {
  standalone?: boolean;
}

declare module "*/micropython.js" {
  export function loadMicroPython(options: { url: string; heapsize: number; pystack: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
    registerJsModule(name: string, module: object): void;
    pyimport(name: string): { answer(request: string): string };
  }>;
}

declare module "*/qr/decode.js" {
  export { default } from "qr/decode.js";
}

declare module "*/lit-html.js" {
  export * from "lit-html";
}

declare module "*/toml/index.js" {
  export * from "smol-toml";
}
