// What passes between the page and the Python in beadbag_phone.

/** What the firmware makes of a game, to list it by. */
interface Card {
  name: string;
  about: string;
  sealed: boolean;
}

interface Game extends Card {
  id: string;
  memory: string; // only the firmware reads it
  sheet: string; // the text of its sheet.json
  added: number;
  revision: number; // how many times it has been saved
}

interface Frame {
  lines: string[];
  headline: string;
  light: number;
  ring: number[];
  level: number;
  rows: number[]; // those that can be tapped
  numbers: [low: number, high: number, current: number] | null;
  tests: number;
}

type Input = [kind: "closed" | "opened", button: string] | [kind: "row" | "number" | "turn", value: number];

type Path = (string | number)[];

// biome-ignore lint/suspicious/noExplicitAny: a sheet holds whatever its validator takes
type Table = Record<string | number, any>;

interface Field {
  kind: "text" | "number" | "choice" | "texts" | "list" | "ratings";
  path: Path;
  label: string;
  hint: string;
  usual: string; // what stands if it is left empty
  low: number;
  high: number; // also the most letters of a text, and the most items of a list
  choices: [value: unknown, label: string][];
  fields: Field[];
  starts: { label: string; values: Table; shown: string[] }[];
}

interface Section {
  title: string;
  hint: string;
  fields: Field[];
}

interface Fault {
  path: Path;
  why: string;
}

interface Sheet {
  name: string;
  file: string;
}

interface Jobs {
  start(game: Game): null;
  step(
    events: [...Input, number][],
    calm: boolean,
  ): { toSave: Card | null; frame: Frame; rest: number | null };
  save_failed(game: Game): null;
  form(): Section[];
  draft(game: Game): Table;
  check(table: Table, when: string): { sheet: Sheet | null; faults: Fault[] };
  read_link(text: string): Sheet & { night: string; moon: string };
  same_sheet(one: string, other: string): boolean;
  take_night(game: Game, night: string, moon: string): (Card & { memory: string }) | null;
  log(game: Game, now: string): string;
  game_file(game: Game): string;
  bring_back(text: string, here: Game[]): Card & { id: string; sheet: string; memory: string };
}

declare module "*/micropython.js" {
  export function loadMicroPython(options: { url: string; heapsize: number; pystack: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
    registerJsModule(name: string, module: object): void;
    pyimport(name: string): { answer(request: string): string; memory(): string };
  }>;
}

declare module "*/qr/decode.js" {
  export { default } from "qr/decode.js";
}
